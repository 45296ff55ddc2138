/**
 * What the readers of menu files and chart files share: text as editors save it, YAML with the
 * place of every value, and noticing edits. It is not for games, and changes without notice.
 */
@NullMarked
package dev.tickstate.fsm.yaml;

import org.jspecify.annotations.NullMarked;

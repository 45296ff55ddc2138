/**
 * Stories written in Ink, played as a menu that any menu renderer draws.
 *
 * <pre>{@code
 * var menus = new MenuSystem();
 * menus.actions().function("ring_bell", bell);
 * InkDialogue keeper = InkDialogue.add(menus, "keeper", compiledJson);
 * keeper.menu().open();
 * }</pre>
 *
 * @since 0.2.0
 */
@NullMarked
package dev.tickstate.multichecker.ink;

import org.jspecify.annotations.NullMarked;

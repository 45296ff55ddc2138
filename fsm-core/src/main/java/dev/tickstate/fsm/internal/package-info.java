/** The engine. Nothing here is exported, and any of it may change. */
@NullMarked
package dev.tickstate.fsm.internal;

import org.jspecify.annotations.NullMarked;

/** Converts between Spring configurations and drafts. */
@NullMarked
package dev.tickstate.fsm.internal.read;

import org.jspecify.annotations.NullMarked;

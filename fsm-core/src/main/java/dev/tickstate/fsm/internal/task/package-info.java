/** Runs the behaviour trees of states, and picks among weighted or scored alternatives. */
@NullMarked
package dev.tickstate.fsm.internal.task;

import org.jspecify.annotations.NullMarked;

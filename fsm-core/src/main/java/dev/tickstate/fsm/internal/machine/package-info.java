/** The implementations of the public chart and machine, as thin fronts over frames. */
@NullMarked
package dev.tickstate.fsm.internal.machine;

import org.jspecify.annotations.NullMarked;

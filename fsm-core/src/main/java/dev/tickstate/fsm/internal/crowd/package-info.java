/** Many machines in shared arrays, run by the same stepper as a single one. */
@NullMarked
package dev.tickstate.fsm.internal.crowd;

import org.jspecify.annotations.NullMarked;

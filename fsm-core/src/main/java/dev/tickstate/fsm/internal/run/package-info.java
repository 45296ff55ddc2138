/**
 * The semantics of a chart, written once. A {@code Frame} is the data of one machine, and the other
 * classes are functions over it, so a single machine and a member of a crowd behave alike.
 */
@NullMarked
package dev.tickstate.fsm.internal.run;

import org.jspecify.annotations.NullMarked;

/** The stored form of a machine, and how it is fitted to a chart that has changed since. */
@NullMarked
package dev.tickstate.fsm.internal.store;

import org.jspecify.annotations.NullMarked;

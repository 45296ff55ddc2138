/** Whole games: rolling back, recording and reloading. */
@NullMarked
package dev.tickstate.benchmarks.world;

import org.jspecify.annotations.NullMarked;

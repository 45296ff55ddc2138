/** Charts from files beside the same charts in Java. */
@NullMarked
package dev.tickstate.benchmarks.files;

import org.jspecify.annotations.NullMarked;

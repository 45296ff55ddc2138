/**
 * Runs compiled Ink. A {@link dev.tickstate.multichecker.ink.internal.Program} is the story as
 * linked instructions, and a {@link dev.tickstate.multichecker.ink.internal.Playthrough} is one
 * reader's way through it. Where Ink's runtimes differ, the results are those of inkjs.
 */
@NullMarked
package dev.tickstate.multichecker.ink.internal;

import org.jspecify.annotations.NullMarked;

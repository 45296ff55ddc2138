/**
 * A debugger for running charts, served to a browser on the same computer, and charts as SVG.
 *
 * <pre>{@code
 * Debugger debugger = Debugger.attach(game);
 * URI openThis = debugger.address();
 *
 * // In the game's loop:
 * if (debugger.beginTick()) {
 *   game.tick();
 * }
 * }</pre>
 *
 * @since 0.2.0
 */
@NullMarked
package dev.tickstate.debugger;

import org.jspecify.annotations.NullMarked;

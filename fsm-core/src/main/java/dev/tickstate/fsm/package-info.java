/**
 * Runs statecharts as a game needs them: on the caller's thread, on the game's clock, the same on
 * every run, and saveable between any two events.
 *
 * <p>Define a {@link dev.tickstate.fsm.Chart} once. Start machines from it, or a
 * {@link dev.tickstate.fsm.Crowd} if you need thousands.
 *
 * <pre>{@code
 * Chart<String, String, Void> doors = Chart.define("Door", chart -> {
 *   chart.states("shut", "open");
 *   chart.from("shut").on("push").to("open");
 *   chart.from("open").after(90).to("shut");
 * });
 *
 * var door = doors.start();
 * door.send("push");
 * var loaded = doors.restore(door.snapshot());
 * loaded.tick(90); // shut again
 * }</pre>
 */
@NullMarked
package dev.tickstate.fsm;

import org.jspecify.annotations.NullMarked;

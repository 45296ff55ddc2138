/**
 * Runs statecharts as a game needs them: on the caller's thread, on the game's clock, the same on
 * every run, and saveable between any two events.
 *
 * <p>Write a {@link dev.tickstate.fsm.Statechart} or a Spring Statemachine configuration, and read
 * it once with {@code Chart.of}. Start machines from it, or a {@link dev.tickstate.fsm.Crowd} if
 * you need thousands.
 *
 * <pre>{@code
 * class Door extends Statechart<String, String, Object> {
 *   protected void define(ChartBuilder<String, String, Object> chart) {
 *     chart.states("shut", "open");
 *     chart.from("shut").on("push").to("open");
 *     chart.from("open").after(90).to("shut");
 *   }
 * }
 * }</pre>
 *
 * <pre>{@code
 * var chart = Chart.of(new Door());
 * var door = chart.start(Engine.COMPILED);
 * door.send("push");
 * var loaded = chart.restore(Engine.COMPILED, door.snapshot());
 * loaded.tick(90); // shut again
 * }</pre>
 */
@NullMarked
package dev.tickstate.fsm;

import org.jspecify.annotations.NullMarked;

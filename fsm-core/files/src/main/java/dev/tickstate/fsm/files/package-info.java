/**
 * Charts written in YAML, which a designer can change while the game runs. The game lists in a
 * {@link dev.tickstate.fsm.files.Vocabulary} what files may call, and a file reaches nothing else.
 *
 * <pre>{@code
 * Vocabulary<Wolf> words = Vocabulary.<Wolf>create()
 *     .action("stroll", Wolf::stroll)
 *     .action("play", String.class, Wolf::play)
 *     .condition("hungry", Wolf::isHungry)
 *     .number("distance", Wolf::distance)
 *     .task("chase", Wolf::chase)
 *     .events("caught")
 *     .random(wolf -> wolf.random);
 *
 * LiveCharts<Wolf> live = LiveCharts.load(folder, words);
 * Crowd<String, String, Wolf> pack = Crowd.of(live.chart("wolf"));
 *
 * if (live.reloadIfChanged()) {
 *   live.error().ifPresent(error -> notices.add(error.getMessage()));
 *   notices.addAll(live.repairs());
 * }
 * }</pre>
 *
 * <p>{@link dev.tickstate.fsm.files.ChartFile} reads one file once, and prints a chart as a file.
 *
 * @since 0.3.0
 */
@NullMarked
package dev.tickstate.fsm.files;

import org.jspecify.annotations.NullMarked;

/**
 * A whole game, saved, rewound and recorded as one. Each class lists its fields once, as a
 * {@link dev.tickstate.fsm.world.Saved}, and a {@link dev.tickstate.fsm.world.GameWorld} does the
 * rest:
 *
 * <pre>{@code
 * GameWorld world = GameWorld.create(seed);
 * var leader = world.machine("leader", WOLF, new Wolf());
 * var pack = world.crowd("wolves", WOLF, Wolf::new); // makes the contexts for a load
 * var score = world.add("score", new Score());
 * long id = pack.spawn(new Wolf());
 * world.tick(); // every part, in the order added
 *
 * var mark = world.checkpoint(); // checkpoint(mark) reuses its memory
 * world.rewind(mark); // in place: leader, pack and contexts stay valid
 * long checksum = world.checksum();
 * String text = world.toText();
 * List<String> repairs = world.load(text); // in place, all or nothing
 * }</pre>
 *
 * @since 0.3.0
 */
@NullMarked
package dev.tickstate.fsm.world;

import org.jspecify.annotations.NullMarked;

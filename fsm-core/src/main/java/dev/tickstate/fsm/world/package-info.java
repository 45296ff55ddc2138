/**
 * A whole game, saved, rewound and recorded as one. Each class lists its fields once, and a
 * {@link dev.tickstate.fsm.world.GameWorld} does the rest:
 *
 * <pre>{@code
 * final class Wolf implements Saved {
 *   int health;
 *   float x;
 *
 *   public void fields(Fields f) {
 *     health = f.of("health", health);
 *     x = f.of("x", x);
 *   }
 * }
 *
 * GameWorld world = GameWorld.create(seed);
 * var pack = world.crowd("wolves", WOLF, Wolf::new);
 * var mark = world.checkpoint();
 * world.tick();
 * world.rewind(mark);
 * String text = world.toText();
 * }</pre>
 *
 * @since 0.3.0
 */
@NullMarked
package dev.tickstate.fsm.world;

import org.jspecify.annotations.NullMarked;

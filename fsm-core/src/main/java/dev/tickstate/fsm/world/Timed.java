package dev.tickstate.fsm.world;

import java.time.Duration;

/**
 * A {@link Saved} part that {@link GameWorld#tick()} advances in its turn.
 *
 * @since 0.3.0
 */
@FunctionalInterface
public interface Timed {
  /** Advances by one tick, which stands for that much of the game's time. */
  void tick(Duration step);

  /**
   * Answers changes to the fields of other parts, for a part that follows them. It runs before and
   * after every tick and before every checkpoint, checksum, save and load, so that none of them
   * loses an answer. It must do nothing if nothing has changed.
   */
  default void catchUp() {}

  /**
   * Runs before every save and checkpoint, for a part that can be half way through a change outside
   * a tick.
   *
   * @throws IllegalStateException if its fields would not agree with those of the other parts now
   */
  default void checkSettled() {}
}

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
   * Runs once every part has ticked, for a part that follows the fields of others. It is then up to
   * date in a checkpoint, wherever it stands in the order.
   */
  default void afterTick() {}
}

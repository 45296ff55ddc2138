package dev.tickstate.fsm.world;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Ticks a world's parts in order, and counts the ticks. A part that throws does not cost the others
 * their turn: the first exception is passed on at the end.
 */
final class Turns {
  private enum Turn {
    TICK,
    CATCH_UP
  }

  Duration step = Duration.ofSeconds(1).dividedBy(60);
  long ticks;

  private final Parts parts;
  private boolean running;

  Turns(Parts parts) {
    this.parts = parts;
  }

  boolean areRunning() {
    return running;
  }

  void tick() {
    RuntimeException first = runParts(Turn.CATCH_UP, null);
    ticks++;
    first = runParts(Turn.TICK, first);
    throwIfAny(runParts(Turn.CATCH_UP, first));
  }

  void catchUp() {
    throwIfAny(runParts(Turn.CATCH_UP, null));
  }

  /** Gives every part its turn, and returns the earlier exception or else the first new one. */
  private @Nullable RuntimeException runParts(Turn turn, @Nullable RuntimeException earlier) {
    RuntimeException first = earlier;
    running = true;
    try {
      for (Part part : parts.inOrder()) {
        try {
          if (parts.has(part) && turn == Turn.TICK) {
            part.tick(step);
          } else if (parts.has(part)) {
            part.catchUp();
          }
        } catch (RuntimeException thrown) {
          first = first == null ? thrown : first;
        }
      }
    } finally {
      running = false;
    }
    return first;
  }

  private static void throwIfAny(@Nullable RuntimeException thrown) {
    if (thrown != null) {
      throw thrown;
    }
  }
}

package dev.tickstate.multichecker;

import dev.tickstate.keylock.KeySpec;
import java.time.Duration;
import java.util.Optional;

/** Counts how long a menu's line or items have been before the player, and ends a timed choice. */
final class MenuClock {
  /** Whether something else is drawn over the menu. */
  boolean covered;

  private final Multichecker menu;
  private Duration shown = Duration.ZERO;

  MenuClock(Multichecker menu) {
    this.menu = menu;
  }

  Duration shown() {
    return shown;
  }

  void set(Duration time) {
    shown = time;
  }

  void restart() {
    shown = Duration.ZERO;
  }

  Optional<Duration> timeLeft() {
    Duration limit = menu.definition().timeLimit();
    if (limit.isZero() || !menu.isOpen() || menu.conversation.isWaiting()) {
      return Optional.empty();
    }
    return Optional.of(shown.compareTo(limit) < 0 ? limit.minus(shown) : Duration.ZERO);
  }

  /** Only a choice's time is saved; a line begins again. */
  long savedNanos() {
    return timeLeft().isPresent() ? shown.toNanos() : 0;
  }

  void tick(Duration elapsed) {
    if (!covered) {
      Duration room = KeySpec.MAX_TIMER.minus(shown);
      shown = shown.plus(elapsed.compareTo(room) < 0 ? elapsed : room);
      if (isUp()) {
        menu.choices.timeOut();
      }
    }
  }

  boolean isUp() {
    return timeLeft().filter(Duration::isZero).isPresent();
  }
}

package dev.tickstate.keylock;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The running timers, by deadline and then by start order. */
final class Countdowns {
  record Countdown(Entry key, long deadline, long order) {}

  /** Deadlines are compared by their difference, so the clock may wrap around. */
  private final NavigableSet<Countdown> running = new TreeSet<>((a, b) -> a.deadline == b.deadline
      ? Long.compare(a.order, b.order)
      : Long.signum(a.deadline - b.deadline));

  private long now;
  private long started;
  private long advances;

  void start(Entry key, long nanos) {
    cancel(key);
    key.countdown = new Countdown(key, now + nanos, started++);
    running.add(key.countdown);
  }

  void cancel(Entry key) {
    if (key.countdown != null) {
      running.remove(key.countdown);
      key.countdown = null;
    }
  }

  /** Returns how often time has passed while a countdown was running. */
  long advances() {
    return advances;
  }

  void advance(Duration elapsed) {
    advances += running.isEmpty() ? 0 : 1;
    now += Comparators.min(elapsed, KeySpec.MAX_TIMER).toNanos();
  }

  /** Removes and returns the key of the first countdown that has ended, if one has. */
  @Nullable
  Entry takeEnded() {
    if (!hasEnded()) {
      return null;
    }
    Entry key = running.first().key;
    cancel(key);
    return key;
  }

  boolean hasEnded() {
    return !running.isEmpty() && running.first().deadline - now <= 0;
  }

  Duration left(Countdown countdown) {
    return Duration.ofNanos(Math.max(0, countdown.deadline - now));
  }

  void writeTo(KeySnapshot.Builder snapshot) {
    running.forEach(countdown -> snapshot.countdown(countdown.key.name, left(countdown)));
  }
}

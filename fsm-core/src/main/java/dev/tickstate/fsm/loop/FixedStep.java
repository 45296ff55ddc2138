package dev.tickstate.fsm.loop;

import static com.google.common.base.Preconditions.checkArgument;

import java.time.Duration;

/**
 * Turns the uneven times between frames into ticks at a fixed rate, for a game whose engine owns
 * the loop. After a stall, such as a return from the background, it catches up a bounded number of
 * ticks and drops the rest.
 *
 * @since 0.2.0
 */
public final class FixedStep {
  private static final long NANOS_PER_SECOND = 1_000_000_000L;

  private final int ticksPerSecond;
  private final int maxCatchUp;
  private final Duration step;

  /** Time not yet ticked, in billionths of a tick, so that no rounding builds up. */
  private long owed;

  /**
   * Creates one that gives a frame at most 5 ticks, or a twelfth of a second's if those are more.
   *
   * @throws IllegalArgumentException unless the rate is 1 to 1,000
   */
  public FixedStep(int ticksPerSecond) {
    this(ticksPerSecond, Math.max(5, (ticksPerSecond + 11) / 12));
  }

  /**
   * Creates one that gives a frame at most {@code maxCatchUp} ticks.
   *
   * @throws IllegalArgumentException unless the rate is 1 to 1,000 and the limit at least 1
   */
  public FixedStep(int ticksPerSecond, int maxCatchUp) {
    this.ticksPerSecond = checkRate(ticksPerSecond);
    this.maxCatchUp = checkCatchUp(maxCatchUp);
    this.step = Duration.ofNanos((NANOS_PER_SECOND + ticksPerSecond - 1) / ticksPerSecond);
  }

  static int checkRate(int rate) {
    checkArgument(rate >= 1 && rate <= 1000, "The tick rate must be 1 to 1000 but is %s", rate);
    return rate;
  }

  static int checkCatchUp(int ticks) {
    checkArgument(ticks >= 1, "A frame must be allowed a tick, but the limit is %s", ticks);
    return ticks;
  }

  /**
   * Lets a frame's time pass, and returns how many ticks are now due.
   *
   * @param elapsed the time since the last frame; {@link #step()} gives exactly one tick
   * @throws IllegalArgumentException if it is negative
   */
  public int advance(Duration elapsed) {
    checkArgument(!elapsed.isNegative(), "Time cannot run backward by %s", elapsed);
    Duration longest = step.multipliedBy(maxCatchUp);
    if (elapsed.equals(step)) {
      owed += NANOS_PER_SECOND;
    } else {
      owed += (elapsed.compareTo(longest) > 0 ? longest : elapsed).toNanos() * ticksPerSecond;
    }
    long due = Math.min(owed / NANOS_PER_SECOND, maxCatchUp);
    owed %= NANOS_PER_SECOND;
    return (int) due;
  }

  /** As {@link #advance(Duration)}, with the time in seconds, as most engines give it. */
  public int advance(double seconds) {
    return advance(Duration.ofNanos(Math.round(seconds * NANOS_PER_SECOND)));
  }

  /** Returns how much of the next tick has elapsed, from 0 up to 1, for smooth movement. */
  public double fraction() {
    return (double) owed / NANOS_PER_SECOND;
  }

  /** Returns the length of one tick, rounded up to a nanosecond. */
  public Duration step() {
    return step;
  }
}

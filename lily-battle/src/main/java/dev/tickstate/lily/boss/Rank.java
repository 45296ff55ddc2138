package dev.tickstate.lily.boss;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * How well a fight was won, from best to worst.
 *
 * @since 0.3.0
 */
public enum Rank {
  /** Unhurt, within the boss's {@linkplain Boss#parSeconds() par}. */
  S(0, 60),
  /** At most two hits, within one and a half times par. */
  A(2, 90),
  /** At most four hits, within two and a half times par. */
  B(4, 150),
  /** Any other win. */
  C(Integer.MAX_VALUE, 0);

  private final int hits;
  private final int ticksPerParSecond;

  Rank(int hits, int ticksPerParSecond) {
    this.hits = hits;
    this.ticksPerParSecond = ticksPerParSecond;
  }

  /**
   * Returns the rank of a win that took that many ticks, and in which Lily was hit that often.
   *
   * @throws IllegalArgumentException if either is negative
   */
  public static Rank of(Boss boss, long ticks, long hits) {
    checkArgument(ticks >= 0 && hits >= 0, "No fight takes %s ticks and %s hits", ticks, hits);
    for (Rank rank : values()) {
      if (hits <= rank.maxHits() && ticks <= rank.maxTicks(boss)) {
        return rank;
      }
    }
    return C;
  }

  /** Returns the most hits that it allows; for {@link #C}, the largest {@code int}. */
  public int maxHits() {
    return hits;
  }

  /** Returns the most ticks that it allows; for {@link #C}, the largest {@code long}. */
  public long maxTicks(Boss boss) {
    return this == C ? Long.MAX_VALUE : (long) ticksPerParSecond * boss.parSeconds();
  }

  /** Returns whether it earns the boss's {@linkplain Boss#rematch() rematch}, as S and A do. */
  public boolean opensRematch() {
    return this == S || this == A;
  }
}

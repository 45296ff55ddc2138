package dev.tickstate.demo.lily;

import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.boss.Rank;
import java.util.Locale;

/** How long some fighting took, and how often Lily was hit. Less is better for both. */
record Score(long ticks, long hits) {
  static final Score ZERO = new Score(0, 0);

  Score plus(Score other) {
    return new Score(ticks + other.ticks, hits + other.hits);
  }

  /** Returns the shorter time and the fewer hits, which need not come from one run. */
  Score best(Score other) {
    return new Score(Math.min(ticks, other.ticks), Math.min(hits, other.hits));
  }

  Rank rank(Boss boss) {
    return Rank.of(boss, ticks, hits);
  }

  /** Returns the time as minutes, seconds and tenths. */
  String time() {
    return String.format(Locale.ROOT, "%d:%02d.%d", ticks / 3600, ticks / 60 % 60, ticks % 60 / 6);
  }
}

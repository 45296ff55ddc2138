package dev.tickstate.fsm.sim;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.fsm.world.Fields;
import dev.tickstate.fsm.world.Saved;
import java.util.Collections;
import java.util.List;

/**
 * A random generator whose whole state is one {@code long}, and whose results are the same on every
 * platform and in every release. The algorithm is SplitMix64; it is not for secrets.
 */
public final class SeededRandom implements Saved {
  private long state;

  /** Starts from a seed, or continues from a {@link #state()}. */
  public SeededRandom(long seed) {
    this.state = seed;
  }

  /** Returns the seed from which a new generator gives what this one gives next. */
  public long state() {
    return state;
  }

  /**
   * Continues from a {@link #state()}, or starts again from a seed.
   *
   * @since 0.3.0
   */
  public void setState(long newState) {
    state = newState;
  }

  @Override
  public void fields(Fields f) {
    state = f.of("state", state);
  }

  /** Returns 64 random bits. */
  public long nextLong() {
    state += 0x9E3779B97F4A7C15L;
    long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }

  /**
   * Returns a number from 0 to {@code bound - 1}.
   *
   * @throws IllegalArgumentException if the bound is not positive
   */
  public int nextInt(int bound) {
    checkArgument(bound > 0, "The bound must be positive but is %s", bound);
    return between(0, bound - 1);
  }

  /**
   * Returns a number from {@code min} to {@code max}, both included, with a bias below one in 2^31.
   *
   * @throws IllegalArgumentException if {@code max} is below {@code min}
   */
  public int between(int min, int max) {
    checkArgument(min <= max, "The range from %s to %s is empty", min, max);
    return (int) (min + (nextLong() >>> 1) % ((long) max - min + 1));
  }

  /** Returns true {@code times} in {@code outOf} on average. */
  public boolean chance(int times, int outOf) {
    return nextInt(outOf) < times;
  }

  /** Returns a number from 0 up to but excluding 1. */
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1.0p-53;
  }

  /**
   * Returns one of the items.
   *
   * @throws IllegalArgumentException if there are none
   */
  public <T> T pick(List<? extends T> items) {
    return items.get(nextInt(items.size()));
  }

  /** Puts the items in a random order. */
  public void shuffle(List<?> items) {
    for (int i = items.size() - 1; i > 0; i--) {
      Collections.swap(items, i, nextInt(i + 1));
    }
  }
}

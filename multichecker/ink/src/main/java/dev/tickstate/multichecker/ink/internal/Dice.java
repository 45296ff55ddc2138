package dev.tickstate.multichecker.ink.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The generator behind {@code RANDOM} and shuffles: Park and Miller's, seeded as inkjs seeds it.
 */
record Dice(long seed, long last) {
  private static final long MODULUS = Integer.MAX_VALUE;
  private static final long MULTIPLIER = 48_271;

  static Dice seeded(long seed) {
    return new Dice(seed % MODULUS, 0);
  }

  /** Returns the generator after one roll, whose result is its {@link #last()}. */
  Dice rolled() {
    return new Dice(seed, after(start(seed + last)));
  }

  /** Returns which alternative a shuffle shows on a visit. Each pass through them is a new deal. */
  int dealt(String path, int visit, int alternatives) {
    List<Integer> deck =
        IntStream.range(0, alternatives).boxed().collect(Collectors.toCollection(ArrayList::new));
    long roll = start(seed + path.chars().sum() + visit / alternatives);
    int card = 0;
    while (deck.size() >= alternatives - visit % alternatives) {
      roll = after(roll);
      card = deck.remove((int) (roll % deck.size()));
    }
    return card;
  }

  private static long start(long from) {
    long rest = from % MODULUS;
    return rest > 0 ? rest : rest + MODULUS - 1;
  }

  private static long after(long roll) {
    return roll * MULTIPLIER % MODULUS;
  }
}

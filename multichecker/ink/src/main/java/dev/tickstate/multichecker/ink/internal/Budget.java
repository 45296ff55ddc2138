package dev.tickstate.multichecker.ink.internal;

/**
 * Stops a story that loops without a word. It counts work rather than time, so that neither a slow
 * device nor a slow function of the game changes the result.
 */
final class Budget {
  static final int MAX_TEXT = 1_000_000;

  /** The most calls, threads, operands or choices that may wait at once. */
  static final int MAX_WAITING = 10_000;

  private static final int MAX_STEPS = 20_000_000;

  private long spent;

  void spend(int steps) {
    spent += steps;
    if (spent > MAX_STEPS) {
      throw new StoryException("it keeps running without reaching a line or a choice");
    }
  }

  static void limit(int count, int most, String what) {
    if (count > most) {
      throw new StoryException("it has more than " + most + " " + what);
    }
  }
}

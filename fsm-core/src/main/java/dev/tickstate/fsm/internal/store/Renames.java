package dev.tickstate.fsm.internal.store;

import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.save.SaveException;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;

/** The new names of states, as the game gave them. A misspelt one would lose a state. */
final class Renames {
  /** Shorter names differ by one letter all the time. */
  private static final int SHORTEST_MISSPELT = 4;

  private final Model model;
  private final Map<String, String> newNames;

  Renames(Model model, Map<String, String> newNames) {
    this.model = model;
    this.newNames = newNames;
    newNames.forEach((from, to) -> {
      if (model.nodeNamed(to) == null) {
        throw new SaveException(
            "The renames turn " + from + " into " + to + ", but chart " + model.name
                + " has no state named " + to,
            null);
      }
    });
  }

  String of(String savedName) {
    return newNames.getOrDefault(savedName, savedName);
  }

  /**
   * Refuses to lose a state for which a rename seems meant. Any other rename that the snapshot does
   * not use is for a state that was not active.
   */
  void checkNotMisspelt(String lost, Collection<String> savedNames) {
    for (String from : newNames.keySet()) {
      if (!savedNames.contains(from) && model.nodeNamed(from) == null && isSlipFor(from, lost)) {
        throw new SaveException(
            "The renames have " + from + ", but the snapshot has " + lost + ", which chart "
                + model.name + " lacks. Correct the spelling, or if " + lost
                + " was removed, rename it to the state that takes its place",
            null);
      }
    }
  }

  /** Whether they differ in case, or in one letter that is added, changed or swapped. */
  private static boolean isSlipFor(String typed, String meant) {
    String one = typed.trim().toLowerCase(Locale.ROOT);
    String other = meant.trim().toLowerCase(Locale.ROOT);
    if (one.equals(other) || Math.max(one.length(), other.length()) < SHORTEST_MISSPELT) {
      return one.equals(other);
    }
    int shorter = Math.min(one.length(), other.length());
    int start = 0;
    while (start < shorter && one.charAt(start) == other.charAt(start)) {
      start++;
    }
    int end = 0;
    while (start + end < shorter
        && one.charAt(one.length() - 1 - end) == other.charAt(other.length() - 1 - end)) {
      end++;
    }
    String ours = one.substring(start, one.length() - end);
    String theirs = other.substring(start, other.length() - end);
    boolean swapped =
        ours.length() == 2 && new StringBuilder(ours).reverse().toString().equals(theirs);
    boolean numbered = (ours + theirs).chars().allMatch(Character::isDigit);
    return !numbered && (swapped || (ours.length() <= 1 && theirs.length() <= 1));
  }
}

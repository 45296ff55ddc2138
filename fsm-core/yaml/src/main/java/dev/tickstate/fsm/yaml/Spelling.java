package dev.tickstate.fsm.yaml;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the name that a misspelt one was meant to be. */
public final class Spelling {
  private static final int LONGEST_COMPARED = 64;

  private Spelling() {}

  /** Returns the known name that takes the fewest edits, if any is known. */
  public static Optional<String> nearest(String typed, Collection<String> known) {
    return known.stream().min(Comparator.comparingInt(name -> distance(typed, name)));
  }

  /** As {@link #nearest}, but only if it is within two edits. */
  public static Optional<String> near(String typed, Collection<String> known) {
    int allowed = Math.min(2, typed.length() / 3);
    return nearest(
            typed,
            known.stream()
                .filter(name -> Math.abs(name.length() - typed.length()) <= allowed)
                .toList())
        .filter(name -> distance(typed, name) <= allowed);
  }

  /** Returns the words with which a message suggests a name. */
  public static String offer(String name) {
    return "the nearest is '" + name + "'";
  }

  /** The edits from one to the other, ignoring case. Swapping two neighbours is one edit. */
  private static int distance(String first, String second) {
    String a = shortened(first);
    String b = shortened(second);
    int[] beforeLast = {};
    int[] last = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 1; i <= a.length(); i++) {
      int[] row = new int[b.length() + 1];
      row[0] = i;
      for (int j = 1; j <= b.length(); j++) {
        int replace = last[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(replace, 1 + Math.min(last[j], row[j - 1]));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          row[j] = Math.min(row[j], beforeLast[j - 2] + 1);
        }
      }
      beforeLast = last;
      last = row;
    }
    return last[b.length()];
  }

  private static String shortened(String name) {
    return name.substring(0, Math.min(name.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
  }
}

package dev.tickstate.multichecker.internal;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.fsm.text.TextPattern;
import java.util.List;

/** Refuses a text that would show its braces to the player. */
public final class Patterns {
  private Patterns() {}

  /** Returns the text if that many arguments can fill it. The owner is whose arguments they are. */
  public static String check(String text, int arguments, String owner) {
    if (TextPattern.isMeant(text)) {
      List<Integer> read;
      try {
        read = TextPattern.parse(text).arguments();
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            "a text of " + owner + " cannot work: " + e.getMessage(), e);
      }
      for (int index : read) {
        checkArgument(
            index < arguments,
            "a text reads {%s}, counted from 0, but %s has %s under 'arguments'",
            index,
            owner,
            arguments);
      }
    }
    return text;
  }
}

package dev.tickstate.pagesets;

import com.google.common.base.CharMatcher;
import dev.tickstate.fsm.text.TextLayout;
import java.util.function.IntPredicate;

/** What a text page takes, and how its text is edited. */
record TextRules(int maxLength, IntPredicate allowed) {
  private static final String PAD_CHARACTERS =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_. ";

  boolean accepts(String text) {
    return !text.isBlank()
        && text.codePointCount(0, text.length()) <= maxLength
        && text.codePoints().allMatch(this::takes);
  }

  /** Adds as much of what was typed as is allowed and fits. */
  String append(String text, String typed) {
    return TextLayout.compose(text + typed)
        .codePoints()
        .filter(this::takes)
        .limit(maxLength)
        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
        .toString();
  }

  static String withoutLast(String text) {
    return text.isEmpty() ? text : text.substring(0, text.offsetByCodePoints(text.length(), -1));
  }

  /** Adds a character for a pad to turn: a small letter after a letter, where one is allowed. */
  String extend(String text) {
    String wheel = wheel();
    boolean inWord = !text.isEmpty() && Character.isLetter(text.codePointBefore(text.length()));
    int first = inWord ? Math.max(0, wheel.indexOf('a')) : 0;
    return wheel.isEmpty() ? text : append(text, wheel.substring(first, first + 1));
  }

  String turnLast(String text, int steps) {
    String wheel = wheel();
    if (text.isEmpty() || wheel.isEmpty()) {
      return extend(text);
    }
    int place = wheel.indexOf(text.codePointBefore(text.length()));
    return withoutLast(text)
        + wheel.charAt(place < 0 ? 0 : Math.floorMod(place + steps, wheel.length()));
  }

  private String wheel() {
    return CharMatcher.forPredicate(character -> takes(character)).retainFrom(PAD_CHARACTERS);
  }

  private boolean takes(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR -> false;
      default -> allowed.test(codePoint);
    };
  }
}

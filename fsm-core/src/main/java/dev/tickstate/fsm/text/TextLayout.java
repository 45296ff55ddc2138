package dev.tickstate.fsm.text;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;

/** Measures and breaks text as a {@link Surface} shows it. */
public final class TextLayout {
  /** The pattern spells out {@code \R}, which TeaVM does not know. */
  private static final Splitter LINES = Splitter.onPattern("\r\n|[\n\u000B\f\r\u0085\u2028\u2029]");

  private TextLayout() {}

  /**
   * Returns the text with each accent joined to its letter, as Unicode's form NFC has it. Under
   * TeaVM, which lacks the tables for that, the text comes back as it is.
   *
   * @since 0.2.0
   */
  public static String compose(String text) {
    return Accents.compose(text);
  }

  /** Returns how many cells one line of text takes. */
  public static int width(String text) {
    String shown = compose(text);
    return shown.codePointCount(0, shown.length());
  }

  /** Returns the text, or as much of it as fits with an ellipsis at the end. */
  public static String truncate(String text, int width) {
    String shown = compose(text);
    if (width(shown) <= width) {
      return shown;
    }
    return width < 1 ? "" : shown.substring(0, shown.offsetByCodePoints(0, width - 1)) + "…";
  }

  /**
   * Breaks text into lines no wider than {@code width}: at line breaks, at spaces, and inside a
   * word only when it is wider than a line. Empty text gives one empty line; a width below 1 counts
   * as 1.
   */
  public static List<String> wrap(String text, int width) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : LINES.split(compose(text))) {
      wrap(paragraph.stripTrailing().codePoints().toArray(), Math.max(1, width), lines);
    }
    return List.copyOf(lines);
  }

  private static void wrap(int[] text, int width, List<String> lines) {
    int start = 0;
    while (text.length - start > width) {
      int end = start + width;
      while (end > start && text[end] != ' ') {
        end--;
      }
      if (end == start) {
        end = start + width;
      }
      lines.add(new String(text, start, end - start).stripTrailing());
      start = end;
      while (text[start] == ' ') {
        start++;
      }
    }
    lines.add(new String(text, start, text.length - start));
  }
}

package dev.tickstate.fsm.text;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;

/** Measures and breaks text as a {@link Surface} shows it. */
public final class TextLayout {
  /** The pattern spells out {@code \R}, which TeaVM does not know. */
  private static final Splitter LINES = Splitter.onPattern("\r\n|[\n\u000B\f\r\u0085\u2028\u2029]");

  /** Chinese and Japanese lines do not begin with the first of these, or end with the second. */
  private static final String CLOSING = "、。，．！？：；）」』】〉》・…";

  private static final String OPENING = "（「『【〈《";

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

  /**
   * Returns how many cells a character takes: 2 for those of Chinese, Japanese and Korean and for
   * emoji, and otherwise 1.
   *
   * @since 0.3.0
   */
  public static int cellsOf(int codePoint) {
    return WideCharacters.has(codePoint) ? 2 : 1;
  }

  /** Returns how many cells one line of text takes. */
  public static int width(String text) {
    return compose(text).codePoints().map(TextLayout::cellsOf).sum();
  }

  /** Returns the text, or as much of it as fits with an ellipsis at the end. */
  public static String truncate(String text, int width) {
    String shown = compose(text);
    if (width(shown) <= width) {
      return shown;
    }
    int[] all = shown.codePoints().toArray();
    return width < 1 ? "" : new String(all, 0, fitting(all, 0, width - 1)) + "…";
  }

  /**
   * Breaks text into lines no wider than {@code width}: at line breaks, at spaces, beside a
   * double-width character, and inside a word only when it is wider than a line. Empty text gives
   * one empty line. A line holds at least one character, however small the width.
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
    do {
      int limit = Math.min(text.length, Math.max(start + 1, fitting(text, start, width)));
      int end = limit;
      while (end > start && end < text.length && !canBreakBetween(text[end - 1], text[end])) {
        end--;
      }
      end = end == start ? limit : end;
      lines.add(new String(text, start, end - start).stripTrailing());
      start = end;
      while (start < text.length && text[start] == ' ') {
        start++;
      }
    } while (start < text.length);
  }

  /** Returns where the characters from {@code start} stop fitting. */
  private static int fitting(int[] text, int start, int width) {
    int end = start;
    for (int left = width; end < text.length && cellsOf(text[end]) <= left; end++) {
      left -= cellsOf(text[end]);
    }
    return end;
  }

  /**
   * Returns whether a line may end between two characters, for a renderer that measures text
   * itself. That is before a space, and beside a Chinese or Japanese character unless punctuation
   * forbids it.
   *
   * @since 0.3.0
   */
  public static boolean canBreakBetween(int before, int after) {
    return after == ' '
        || ((breaksAnywhere(after) || breaksAnywhere(before))
            && CLOSING.indexOf(after) < 0
            && OPENING.indexOf(before) < 0);
  }

  /** Korean is wide too, but has spaces between its words. */
  private static boolean breaksAnywhere(int codePoint) {
    return WideCharacters.has(codePoint) && (codePoint < 0xAC00 || codePoint > 0xD7A3);
  }
}

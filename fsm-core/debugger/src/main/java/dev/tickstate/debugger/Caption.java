package dev.tickstate.debugger;

import dev.tickstate.fsm.text.TextLayout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The small text of an arrow or a box. Transitions that read alike share an entry. */
final class Caption {
  static final int LINE_HEIGHT = 14;
  private static final int FONT_SIZE = 11;
  private static final int MAX_LENGTH = 160;

  /** A little over the advance of the usual monospaced fonts, as a share of their size. */
  private static final double ADVANCE = 0.61;

  private static final int FIRST_WIDE_CHARACTER = 0x2E80;

  /** The transitions of each text. */
  final Map<String, List<Integer>> entries = new LinkedHashMap<>();

  private final int columns;

  Caption(int columns) {
    this.columns = columns;
  }

  static String shorten(String text) {
    return text.length() <= MAX_LENGTH ? text : TextLayout.truncate(text, MAX_LENGTH);
  }

  /** Estimates without a font, so that a drawing is the same on every computer. */
  static double widthOf(String line, int fontSize) {
    return Math.ceil(
        line.codePoints().map(each -> each < FIRST_WIDE_CHARACTER ? 1 : 2).sum()
            * ADVANCE
            * fontSize);
  }

  /** Adds a text if it is new, and returns the list of its transitions. */
  List<Integer> add(String text) {
    return entries.computeIfAbsent(shorten(text), any -> new ArrayList<>());
  }

  /** Breaks a long text into lines, before its guard if that helps. */
  List<String> linesOf(String text) {
    if (text.isEmpty()) {
      return List.of();
    }
    return TextLayout.wrap(text.length() > columns ? text.replace(" [", "\n[") : text, columns);
  }

  boolean isEmpty() {
    return height() == 0;
  }

  double width() {
    return entries.keySet().stream()
        .flatMap(text -> linesOf(text).stream())
        .mapToDouble(line -> widthOf(line, FONT_SIZE))
        .max()
        .orElse(0);
  }

  int height() {
    return entries.keySet().stream().mapToInt(text -> linesOf(text).size()).sum() * LINE_HEIGHT
        + Math.max(0, entries.size() - 1) * gap();
  }

  /** Returns the space between entries, which shows where one of several lines ends. */
  int gap() {
    boolean wraps = entries.keySet().stream().anyMatch(text -> linesOf(text).size() > 1);
    return wraps ? LINE_HEIGHT / 2 : 0;
  }
}

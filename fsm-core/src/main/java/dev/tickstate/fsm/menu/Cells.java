package dev.tickstate.fsm.menu;

import dev.tickstate.fsm.menu.StyledText.Span;
import dev.tickstate.fsm.text.Style;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Styled text as a row of cells, for measuring, wrapping and drawing. */
record Cells(List<Cell> cells) {
  private static final int BLINK_TICKS = 30;

  /** This spells out {@code \R}, which TeaVM does not know. */
  private static final Pattern LINE_BREAK =
      Pattern.compile("\r\n|[\n\u000B\f\r\u0085\u2028\u2029]");

  record Cell(int codePoint, Span span) {}

  static Cells of(StyledText text) {
    List<Cell> cells = new ArrayList<>();
    for (Span span : text.spans()) {
      LINE_BREAK
          .matcher(TextLayout.compose(span.text()))
          .replaceAll("\n")
          .codePoints()
          .forEach(codePoint -> cells.add(new Cell(codePoint, span)));
    }
    return new Cells(cells);
  }

  static Cells of(String text, Role role) {
    return of(StyledText.of(text, role));
  }

  static Cells spaces(int count) {
    return of(" ".repeat(Math.max(0, count)), Role.BODY);
  }

  static boolean isBlinkOn(long ticks) {
    return ticks / BLINK_TICKS % 2 == 0;
  }

  int width() {
    int width = 0;
    for (Cell cell : cells) {
      width += TextLayout.cellsOf(cell.codePoint());
    }
    return width;
  }

  boolean isEmpty() {
    return cells.isEmpty();
  }

  Cells plus(Cells other) {
    return new Cells(Stream.concat(cells.stream(), other.cells.stream()).toList());
  }

  /** Returns exactly that many cells, padded or cut short with an ellipsis. */
  Cells fit(int width) {
    Cells shown = atMost(width);
    return shown.plus(spaces(width - shown.width()));
  }

  Cells atMost(int width) {
    if (width() <= width) {
      return this;
    } else if (width < 1) {
      return spaces(0);
    }
    int end = 0;
    for (int left = width - 1; TextLayout.cellsOf(cells.get(end).codePoint()) <= left; end++) {
      left -= TextLayout.cellsOf(cells.get(end).codePoint());
    }
    return part(0, end).plus(new Cells(List.of(new Cell('…', cells.get(end).span()))));
  }

  /** Returns as much of the end as fits. */
  Cells last(int width) {
    Cells shown = this;
    while (!shown.isEmpty() && shown.width() > width) {
      shown = shown.part(1, shown.cells.size());
    }
    return shown;
  }

  Cells without(Role role) {
    return new Cells(cells.stream().filter(cell -> cell.span().role() != role).toList());
  }

  /** Breaks where {@link TextLayout#wrap} breaks the plain text, keeping each cell's style. */
  List<Cells> wrap(int width) {
    List<Cells> lines = new ArrayList<>();
    int start = 0;
    for (int end = 0; end <= cells.size(); end++) {
      if (end == cells.size() || cells.get(end).codePoint() == '\n') {
        part(start, end).wrapParagraph(width, lines);
        start = end + 1;
      }
    }
    return lines;
  }

  private void wrapParagraph(int width, List<Cells> lines) {
    // One stand-in for each cell, so that composing accents again cannot shift the places.
    String shape =
        cells.stream().map(cell -> standIn(cell.codePoint())).collect(Collectors.joining());
    int start = 0;
    for (String line : TextLayout.wrap(shape, width)) {
      start = shape.indexOf(line, start);
      lines.add(part(start, start + line.length()));
      start += line.length();
    }
  }

  /** Returns one {@code char} that is as wide, and that lines break around in the same way. */
  private static String standIn(int codePoint) {
    if (codePoint > Character.MAX_VALUE) {
      return TextLayout.cellsOf(codePoint) == 2 ? "一" : "x";
    }
    boolean joins = Character.getType(codePoint) == Character.NON_SPACING_MARK;
    return codePoint == ' ' || (TextLayout.cellsOf(codePoint) == 2 && !joins)
        ? String.valueOf((char) codePoint)
        : "x";
  }

  private Cells part(int from, int to) {
    return new Cells(cells.subList(from, to));
  }

  void draw(Surface surface, int column, int row, long ticks, Function<Span, Style> styles) {
    int next = column;
    for (Cell cell : cells) {
      boolean hidden =
          Character.isISOControl(cell.codePoint()) || (cell.span().blinks() && !isBlinkOn(ticks));
      Style style = styles.apply(cell.span());
      int width = TextLayout.cellsOf(cell.codePoint());
      if (width == 2) {
        surface.put(next + 1, row, ' ', style);
      }
      boolean cut = next + width > surface.columns();
      surface.put(next, row, hidden || cut ? ' ' : cell.codePoint(), style);
      next += width;
    }
  }
}

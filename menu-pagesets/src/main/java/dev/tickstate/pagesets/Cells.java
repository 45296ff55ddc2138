package dev.tickstate.pagesets;

import dev.tickstate.fsm.text.Style;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.pagesets.PageView.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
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

  static Cells of(List<Span> spans) {
    List<Cell> cells = new ArrayList<>();
    for (Span span : spans) {
      LINE_BREAK
          .matcher(TextLayout.compose(span.text()))
          .replaceAll("\n")
          .codePoints()
          .forEach(codePoint -> cells.add(new Cell(codePoint, span)));
    }
    return new Cells(cells);
  }

  static Cells of(String text, Role role) {
    return of(List.of(new Views.OfSpan(text, role, OptionalInt.empty(), false)));
  }

  static Cells spaces(int count) {
    return of(" ".repeat(Math.max(0, count)), Role.BODY);
  }

  static boolean isBlinkOn(long ticks) {
    return ticks / BLINK_TICKS % 2 == 0;
  }

  int width() {
    return cells.size();
  }

  Cells plus(Cells other) {
    return new Cells(Stream.concat(cells.stream(), other.cells.stream()).toList());
  }

  /** Returns exactly that many cells, padded or cut short with an ellipsis. */
  Cells fit(int width) {
    if (width() <= width) {
      return plus(spaces(width - width()));
    }
    return width < 1
        ? spaces(0)
        : part(0, width - 1)
            .plus(new Cells(List.of(new Cell('…', cells.get(width - 1).span()))));
  }

  /** Breaks where {@link TextLayout#wrap} breaks the plain text, keeping each cell's style. */
  List<Cells> wrap(int width) {
    List<Cells> lines = new ArrayList<>();
    int start = 0;
    for (int end = 0; end <= width(); end++) {
      if (end == width() || cells.get(end).codePoint() == '\n') {
        part(start, end).wrapParagraph(width, lines);
        start = end + 1;
      }
    }
    return lines;
  }

  private void wrapParagraph(int width, List<Cells> lines) {
    // One stand-in for each cell, so that composing accents again cannot shift the places.
    String shape = cells.stream()
        .map(cell -> cell.codePoint() == ' ' ? " " : "x")
        .collect(Collectors.joining());
    int start = 0;
    for (String line : TextLayout.wrap(shape, width)) {
      start = shape.indexOf(line, start);
      lines.add(part(start, start + line.length()));
      start += line.length();
    }
  }

  private Cells part(int from, int to) {
    return new Cells(cells.subList(from, to));
  }

  void draw(Surface surface, int column, int row, long ticks, Function<Span, Style> styles) {
    int next = column;
    for (Cell cell : cells) {
      boolean hidden =
          Character.isISOControl(cell.codePoint()) || (cell.span().blinks() && !isBlinkOn(ticks));
      surface.put(next++, row, hidden ? ' ' : cell.codePoint(), styles.apply(cell.span()));
    }
  }
}

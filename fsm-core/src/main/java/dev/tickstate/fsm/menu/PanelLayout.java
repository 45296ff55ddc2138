package dev.tickstate.fsm.menu;

import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.menu.MenuFrame.Hint;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.List;

/** A framed panel as tall as it needs, or the one row of a prompt. */
final class PanelLayout implements CellLayout {
  private static final int MARGIN = 2;
  private static final int MAX_DETAIL_ROWS = 4;

  /** A speaker and two rows, so that the panel keeps its height through most conversations. */
  private static final int LEAST_LINE_ROWS = 3;

  private final MenuFrame frame;
  private final CellPen pen;
  private final CellRenderer.Anchor anchor;
  private final Surface surface;
  private final int width;
  private final List<Cells> text;
  private final int textBlock;
  private final int detailBlock;
  private final int capacity;

  PanelLayout(MenuFrame frame, CellPen pen, CellRoom room, CellRenderer.Anchor anchor) {
    this.frame = frame;
    this.pen = pen;
    this.anchor = anchor;
    surface = pen.surface();
    width = Math.max(1, surface.columns() - 2 * MARGIN);
    text = BodyLayout.rows(frame, width);
    for (MenuRow row : frame.rows()) {
      // Only the reason of the row with focus is known; any other takes at least a line.
      int reason = row.isFocused() ? rowsOf(frame.reason(), width) : row.isLocked() ? 1 : 0;
      room.detailRows = Math.max(room.detailRows, rowsOf(row.description(), width) + reason);
      int value = CellPen.valueOf(row).width();
      room.wholeRow =
          Math.max(room.wholeRow, 3 + label(frame, row).width() + (value == 0 ? 0 : 2 + value));
    }
    int lines = frame.isHorizontal() ? 1 : linesOf(CellRoom.rowCount(frame), frame.columns());
    int inside = surface.rows() - 2;
    int spare = inside - Math.min(3, lines);
    textBlock = block(text.size(), spare);
    detailBlock = block(Math.min(MAX_DETAIL_ROWS, room.detailRows), spare - textBlock);
    capacity = frame.isHorizontal() ? width / room.wholeRow : inside - textBlock - detailBlock;
  }

  private static int rowsOf(StyledText text, int width) {
    return text.isEmpty() ? 0 : Cells.of(text).wrap(width).size();
  }

  private static int linesOf(int rows, int columns) {
    return (rows + columns - 1) / columns;
  }

  /** Returns the rows for a text and the blank row beside it, as far as there is room. */
  private static int block(int textRows, int room) {
    return textRows == 0 || room < 2 ? 0 : Math.min(textRows + 1, room);
  }

  /** Where any row can be locked, a gutter keeps a label still when its mark comes or goes. */
  private static Cells label(MenuFrame frame, MenuRow row) {
    String mark = CellPen.switchMark(row);
    if (!mark.isEmpty()) {
      mark += row.isLocked() ? " × " : " ";
    } else {
      mark = row.isOn() ? "√ " : row.isLocked() ? "× " : frame.hasDetails() ? "  " : "";
    }
    return row.isOn() && !row.isLocked()
        ? Cells.of(mark + row.label().plain(), Role.HEADER)
        : Cells.of(mark, row.isLocked() ? Role.MUTED : Role.BODY).plus(Cells.of(row.label()));
  }

  @Override
  public int capacity() {
    return Math.max(1, capacity);
  }

  @Override
  public int paint(MenuSource source) {
    if (frame.isPrompt()) {
      frame.hints().forEach(this::paintPrompt);
      return 1;
    }
    int lines = linesOf(frame.rows().size(), frame.columns());
    int height = lines == 0
        ? Math.max(3, Math.min(2 + Math.max(text.size(), LEAST_LINE_ROWS), surface.rows()))
        : 2 + textBlock + lines + detailBlock;
    int top = anchor.rowsAbove(surface.rows() - height);
    if (lines == 0 && !frame.line().isEmpty()) {
      pen.areas().add(0, top, surface.columns(), height - 1, new Hit.Give(MenuCommand.ATTACK));
    }
    paintBorder(top, height);
    int textRows = lines == 0 ? height - 2 : textBlock - 1;
    pen.text(text, source, frame.moreLabel(), MARGIN, top + 1, width, textRows);
    int row = top + 1 + textBlock;
    paintRows(row, lines);
    row += lines;
    for (Cells line : CellPen.details(frame, width, detailBlock - 1)) {
      pen.draw(line, MARGIN, ++row);
    }
    return Math.min(height, surface.rows());
  }

  private void paintPrompt(Hint hint) {
    Cells prompt = Cells.of(" " + hint.glyph() + " ", Role.HIGHLIGHT)
        .plus(Cells.of(" " + hint.label() + " ", Role.BODY))
        .atMost(surface.columns());
    int left = (surface.columns() - prompt.width()) / 2;
    pen.clickable(prompt, left, anchor.rowsAbove(surface.rows() - 1), hint.hit());
  }

  private void paintBorder(int top, int height) {
    Surface panel = surface.area(0, top, surface.columns(), height);
    panel.fill(' ', pen.theme().style(Role.BODY));
    panel.border(pen.theme().style(Role.MUTED));
    int right = surface.columns() - MARGIN;
    int timer = frame.timeLeft().isPresent() ? CellPen.BAR + 2 : 0;
    frame
        .timeLeft()
        .ifPresent(left -> pen.draw(padded(CellPen.bar(left, Role.WARNING)), right - timer, top));
    if (!frame.heading().isEmpty()) {
      pen.draw(padded(Cells.of(frame.heading()).atMost(width - 2 - timer)), MARGIN, top);
    }

    // The last of several hints is the way out, so it gets its place first.
    List<Hint> hints = frame.hints();
    int bottom = top + height - 1;
    int end = surface.columns();
    if (hints.size() > 1) {
      Hint last = hints.get(hints.size() - 1);
      Cells cells = padded(CellPen.hint(last, Role.BODY));
      end = Math.max(0, right - cells.width());
      pen.clickable(cells, end, bottom, last.hit());
      hints = hints.subList(0, hints.size() - 1);
    }
    int column = MARGIN;
    for (Hint hint : hints) {
      Cells cells = padded(CellPen.hint(hint, Role.BODY));
      if (column + cells.width() < end) {
        pen.clickable(cells, column, bottom, hint.hit());
      }
      column += cells.width() + 1;
    }
  }

  private static Cells padded(Cells cells) {
    return Cells.spaces(1).plus(cells).plus(Cells.spaces(1));
  }

  private void paintRows(int top, int lines) {
    int columns = frame.columns();
    int cellWidth = Math.max(1, width / columns);
    for (int i = 0; i < frame.rows().size(); i++) {
      paintRow(frame.rows().get(i), MARGIN + i % columns * cellWidth, top + i / columns, cellWidth);
    }
    boolean sideways = frame.isHorizontal();
    int page = sideways ? columns : lines;
    int right = surface.columns() - MARGIN;
    if (frame.rowsBefore() > 0) {
      paintArrow(sideways ? "◄" : "▲", sideways ? 0 : right, top, -page);
    }
    if (frame.rowsAfter() > 0) {
      paintArrow(sideways ? "►" : "▼", right, top + lines - 1, page);
    }
  }

  /** The value may take the room that the label does not need, or else half. */
  private void paintRow(MenuRow row, int left, int top, int cells) {
    Cells label = label(frame, row);
    Cells whole = CellPen.valueOf(row);
    Cells value = whole.atMost(Math.min(cells - 3, Math.max(cells / 2, cells - 5 - label.width())));
    int rest = cells - 3 - value.width();
    Cells line = label.atMost(rest - (value.isEmpty() ? 0 : 1)).fit(rest).plus(value);
    pen.row(row, line.plus(Cells.spaces(1)), left, top);
    if (value.equals(whole)) {
      pen.steps(row, left + cells - 1, top);
    }
  }

  private void paintArrow(String mark, int left, int row, int lines) {
    pen.draw(Cells.of(mark, Role.ACCENT), Math.max(1, left), row);
    pen.areas().add(left, row, MARGIN, 1, new Hit.Scroll(lines));
  }
}

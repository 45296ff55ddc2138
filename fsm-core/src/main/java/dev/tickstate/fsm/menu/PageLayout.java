package dev.tickstate.fsm.menu;

import dev.tickstate.fsm.menu.MenuFrame.Hint;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.List;

/** A whole surface: the heading from the top, the foot from the bottom, and the rest between. */
final class PageLayout implements CellLayout {
  private static final int WIDEST = 76;
  private static final int ROOMY_ROWS = 20;
  private static final int SPACING = 3;
  private static final int DETAIL_ROWS = 2;
  private static final int FIELD_ROWS = 3;

  private final MenuFrame frame;
  private final CellPen pen;
  private final CellRoom room;
  private final Surface surface;
  private final int width;
  private final int left;
  private final int gap;
  private final List<Cells> heading;
  private final boolean hasRule;
  private final List<Cells> body;
  private final List<Hint> hints;
  private final List<Cells> footer;
  private final boolean hasDetails;
  private final int top;
  private final int space;
  private final int parting;
  private final int capacity;

  PageLayout(MenuFrame frame, CellPen pen, CellRoom room) {
    this.frame = frame;
    this.pen = pen;
    this.room = room;
    surface = pen.surface();
    width = Math.max(1, Math.min(WIDEST, surface.columns() - (surface.columns() >= 30 ? 4 : 0)));
    left = (surface.columns() - width) / 2;
    gap = surface.rows() >= ROOMY_ROWS ? 1 : 0;
    heading = CellPen.firstLines(frame.heading(), width, 2);
    hasRule = !heading.isEmpty() && surface.rows() >= 8;
    top = gap + heading.size() + (hasRule ? 1 + gap : 0);

    boolean hasFoot = surface.rows() - top >= 5;
    hints = hasFoot ? hintsThatFit(frame.hints(), surface.columns()) : List.of();
    footer = hasFoot ? CellPen.firstLines(frame.footer(), width, 1 + gap) : List.of();
    int between =
        surface.rows() - top - (hasFoot ? 2 * gap : 0) - (hints.isEmpty() ? 0 : 1) - footer.size();
    hasDetails = hasFoot && between > 2 * DETAIL_ROWS && frame.hasDetails();
    space = Math.max(0, between - (hasDetails ? DETAIL_ROWS + gap : 0));

    body = BodyLayout.rows(frame, width);
    parting = body.isEmpty() || wantedRows(frame) == 0 || space < 3 ? 0 : 1;
    capacity = Math.max((space + 1) / 2, space - parting - body.size());
  }

  private static int wantedRows(MenuFrame frame) {
    return frame.field().isPresent() ? FIELD_ROWS : CellRoom.rowCount(frame);
  }

  /** The first hints go first: moving and selecting are the easiest to guess. */
  private static List<Hint> hintsThatFit(List<Hint> all, int columns) {
    List<Hint> hints = all;
    while (!hints.isEmpty() && widthOf(hints) > columns) {
      hints = hints.subList(1, hints.size());
    }
    return hints;
  }

  private static int widthOf(List<Hint> hints) {
    return hints.stream()
            .mapToInt(hint -> CellPen.hint(hint, Role.MUTED).width() + SPACING)
            .sum()
        - SPACING;
  }

  @Override
  public int capacity() {
    return Math.max(1, capacity);
  }

  @Override
  public int paint(MenuSource source) {
    surface.fill(' ', pen.theme().style(Role.BODY));
    paintHeading();
    paintFoot();
    int listRows = Math.min(wantedRows(frame), capacity);
    int bodyRows = Math.min(body.size(), space - parting - listRows);
    int start = top + (isPoster() ? (space - bodyRows - parting - listRows) / 3 : 0);
    pen.text(body, source, frame.moreLabel(), left, start, width, bodyRows);
    if (frame.field().isPresent()) {
      paintField(frame.field().get(), start + bodyRows + parting, listRows);
    } else {
      paintList(start + bodyRows + parting, Math.min(listRows, frame.rows().size()));
    }
    return surface.rows();
  }

  /** A page with no left-aligned text has no edge to line up with, so it is centred. */
  private boolean isPoster() {
    return frame.text().stream()
        .allMatch(paragraph -> paragraph.isCentered() || paragraph.text().isEmpty());
  }

  private void paintHeading() {
    drawCentered(heading, gap);
    if (hasRule) {
      int row = gap + heading.size();
      pen.draw(Cells.of("─".repeat(width), Role.MUTED), left, row);
      if (frame.pageCount() > 1) {
        Cells place =
            Cells.of(" " + (frame.index() + 1) + "/" + frame.pageCount() + " ", Role.MUTED);
        pen.draw(place, left + width - place.width() - 1, row);
      }
    }
  }

  private void paintFoot() {
    int hintRow = surface.rows() - gap - 1;
    int column = (surface.columns() - widthOf(hints)) / 2;
    for (Hint hint : hints) {
      Cells cells = CellPen.hint(hint, Role.MUTED);
      pen.clickable(cells, column, hintRow, hint.hit());
      column += cells.width() + SPACING;
    }
    int row = hintRow + (hints.isEmpty() ? 1 : 0) - footer.size();
    for (Cells line : footer) {
      line.draw(
          surface,
          left + (width - line.width()) / 2,
          row++,
          pen.ticks(),
          span -> span.role() == Role.ACCENT && span.color().isEmpty()
              ? pen.theme().cycling(pen.ticks())
              : pen.style(span));
    }
    if (hasDetails) {
      drawCentered(CellPen.details(frame, width, DETAIL_ROWS + gap), top + space + gap);
    }
  }

  private void paintField(String text, int start, int rows) {
    int wanted = Math.max(frame.fieldLength(), TextLayout.width(text)) + 1;
    int cells = Math.max(1, Math.min(width - 4, wanted));
    int column = isPoster() ? left + (width - cells - 4) / 2 : left;
    if (rows == FIELD_ROWS) {
      surface.area(column, start, cells + 4, FIELD_ROWS).border(pen.theme().style(Role.MUTED));
    }
    Cells typed = Cells.of(text, frame.isFieldSelected() ? Role.HIGHLIGHT : Role.ACCENT)
        .plus(Cells.of(Cells.isBlinkOn(pen.ticks()) ? "_" : " ", Role.ACCENT));
    pen.draw(typed.last(cells), column + 2, rows == FIELD_ROWS ? start + 1 : start);
  }

  private void paintList(int start, int rows) {
    List<MenuRow> shown = frame.rows().subList(0, rows);
    for (MenuRow row : shown) {
      room.shortcut = Math.max(room.shortcut, TextLayout.width(row.shortcut()));
      room.label = Math.max(room.label, Cells.of(row.label()).width());
      room.value = Math.max(room.value, control(row).width());
    }
    boolean scrolls = rows < CellRoom.rowCount(frame);
    int shortcuts = room.shortcut == 0 ? 0 : room.shortcut + 2;
    int values = Math.min(width / 2, room.value == 0 ? 0 : room.value + SPACING);
    int fixed = shortcuts + values + (scrolls ? 7 : 5);
    int labels = Math.max(1, Math.min(room.label, width - fixed));
    int column = isPoster() ? left + Math.max(0, width - fixed - labels) / 2 : left;
    for (int i = 0; i < rows; i++) {
      MenuRow row = shown.get(i);
      Cells control = control(row);
      boolean chosen = row.isOn() && row.kind() == MenuRow.Kind.BUTTON;
      Cells line = Cells.of(row.shortcut(), CellPen.accentOf(row))
          .fit(shortcuts)
          .plus(Cells.of(row.label()).fit(labels))
          .plus(Cells.spaces(control.isEmpty() ? 0 : SPACING).plus(control).fit(values))
          .plus(Cells.of(chosen ? " • " : "   ", Role.ACCENT));
      pen.row(row, line, column, start + i);
      if (SPACING + control.width() <= values) {
        int controlLeft = column + 2 + shortcuts + labels + SPACING;
        pen.steps(row, controlLeft + control.width(), start + i);
        for (int cell = 0; hasSlider(row) && cell < CellPen.BAR; cell++) {
          Hit place = new Hit.Slide(row.id(), (cell + 1.0) / CellPen.BAR);
          pen.areas().add(controlLeft + cell, start + i, 1, 1, place);
        }
      }
      if (scrolls) {
        paintScrollBar(i, rows, column + line.width() + 3, start + i);
      }
    }
  }

  private boolean hasSlider(MenuRow row) {
    return row.fraction().isPresent()
        && SPACING + CellPen.BAR + 1 + CellPen.valueOf(row).width() <= width / 2;
  }

  private Cells control(MenuRow row) {
    Role accent = CellPen.accentOf(row);
    Cells before = hasSlider(row)
        ? CellPen.bar(row.fraction().getAsDouble(), accent)
        : Cells.of(CellPen.switchMark(row), accent);
    Cells value = CellPen.valueOf(row);
    return before
        .plus(Cells.spaces(before.isEmpty() || value.isEmpty() ? 0 : 1))
        .plus(value);
  }

  private void paintScrollBar(int place, int rows, int column, int row) {
    int before = frame.rowsBefore();
    int after = frame.rowsAfter();
    long thumb =
        before == 0 ? 0 : after == 0 ? rows - 1 : 1 + (long) before * (rows - 2) / (before + after);
    if (place == 0 && before > 0) {
      pen.clickable(Cells.of("▲", Role.MUTED), column, row, new Hit.Scroll(-rows));
    } else if (place == rows - 1 && after > 0) {
      pen.clickable(Cells.of("▼", Role.MUTED), column, row, new Hit.Scroll(rows));
    } else {
      pen.draw(Cells.of(place == thumb ? "█" : "│", Role.MUTED), column, row);
    }
  }

  private void drawCentered(List<Cells> lines, int start) {
    for (int i = 0; i < lines.size(); i++) {
      pen.draw(lines.get(i), left + (width - lines.get(i).width()) / 2, start + i);
    }
  }
}

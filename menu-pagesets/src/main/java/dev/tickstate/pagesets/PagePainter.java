package dev.tickstate.pagesets;

import com.google.common.collect.Lists;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.HitAreas;
import dev.tickstate.fsm.text.Style;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.pagesets.PageView.Option;
import dev.tickstate.pagesets.PageView.Span;
import java.util.ArrayList;
import java.util.List;

/** Draws one page: the header from the top, the foot from the bottom, and the rest between. */
final class PagePainter {
  private static final int WIDEST = 76;
  private static final int ROOMY_ROWS = 20;
  private static final int HINT_GAP = 3;
  private static final int ITEM_HINT_ROWS = 2;
  private static final int FIELD_ROWS = 3;

  private final Surface surface;
  private final Theme theme;
  private final Views.OfPage view;
  private final Cursor cursor;
  private final HitAreas areas = new HitAreas();
  private final int width;
  private final int left;
  private final int gap;
  private int top;
  private int bottom;

  PagePainter(Surface surface, Theme theme, Views.OfPage view, Cursor cursor) {
    this.surface = surface;
    this.theme = theme;
    this.view = view;
    this.cursor = cursor;
    width = Math.max(1, Math.min(WIDEST, surface.columns() - (surface.columns() >= 30 ? 4 : 0)));
    left = (surface.columns() - width) / 2;
    gap = surface.rows() >= ROOMY_ROWS ? 1 : 0;
    top = gap;
    bottom = surface.rows();
  }

  /** Returns where the pointer can act. */
  HitAreas paint() {
    surface.fill(' ', theme.style(Role.BODY));
    paintHeader();
    paintFoot();
    List<Cells> body = BodyLayout.rows(view.body(), width);
    int space = Math.max(0, bottom - top);
    int wanted = view.fieldText().isPresent() ? FIELD_ROWS : view.options().size();
    int parting = body.isEmpty() || wanted == 0 || space < 3 ? 0 : 1;
    int listRows = Math.min(wanted, Math.max((space + 1) / 2, space - parting - body.size()));
    int bodyRows = Math.min(body.size(), space - parting - listRows);
    if (isPoster()) {
      top += (space - bodyRows - parting - listRows) / 3;
    }
    paintBody(body, bodyRows);
    top += bodyRows + parting;
    if (view.fieldText().isPresent()) {
      paintField(view.fieldText().get(), listRows);
    } else {
      paintList(listRows);
    }
    return areas;
  }

  /** A page with no left-aligned text has no edge to line up with, so it is centred. */
  private boolean isPoster() {
    return view.body().stream()
        .allMatch(paragraph -> paragraph.isCentered() || paragraph.text().isEmpty());
  }

  private void paintHeader() {
    if (view.header().isEmpty()) {
      return;
    }
    Cells.of(view.header()).wrap(width).stream()
        .limit(2)
        .forEach(line -> drawCentered(line, top++));
    if (surface.rows() >= 8) {
      draw(Cells.of("─".repeat(width), Role.MUTED), left, top);
      if (view.pageCount() > 1) {
        Cells place = Cells.of(" " + (view.index() + 1) + "/" + view.pageCount() + " ", Role.MUTED);
        draw(place, left + width - place.width() - 1, top);
      }
      top += 1 + gap;
    }
  }

  private void paintFoot() {
    if (bottom - top < 5) {
      return;
    }
    bottom -= gap;
    paintHints();
    if (!view.promptLine().isEmpty()) {
      for (Cells line : Lists.reverse(firstLines(view.promptLine(), 1 + gap))) {
        line.draw(
            surface,
            left + (width - line.width()) / 2,
            --bottom,
            view.ticks(),
            span -> span.role() == Role.ACCENT && span.color().isEmpty()
                ? theme.cycling(view.ticks())
                : style(span));
      }
    }
    bottom -= gap;
    if (bottom - top > 2 * ITEM_HINT_ROWS && cursor.hasHints()) {
      bottom -= ITEM_HINT_ROWS + gap;
      view.highlight().ifPresent(index -> {
        int row = bottom + gap;
        for (Cells line : firstLines(view.options().get(index).hint(), ITEM_HINT_ROWS + gap)) {
          drawCentered(line, row++);
        }
      });
    }
  }

  private List<Cells> firstLines(List<Span> text, int most) {
    List<Cells> lines = new ArrayList<>(Cells.of(text).wrap(width));
    if (lines.size() > most) {
      lines.set(
          most - 1,
          lines.get(most - 1).plus(Cells.spaces(1)).plus(lines.get(most)).fit(width));
    }
    return lines.subList(0, Math.min(most, lines.size()));
  }

  /**
   * Where they do not all fit, the first hints go: moving and selecting are the easiest to guess.
   */
  private void paintHints() {
    List<PageView.Hint> hints = view.hints();
    while (!hints.isEmpty() && hintsWidth(hints) > surface.columns()) {
      hints = hints.subList(1, hints.size());
    }
    if (hints.isEmpty()) {
      return;
    }
    bottom--;
    int column = (surface.columns() - hintsWidth(hints)) / 2;
    for (PageView.Hint hint : hints) {
      Cells cells = cells(hint);
      draw(cells, column, bottom);
      areas.add(column, bottom, cells.width(), 1, Frames.hint(hint).hit());
      column += cells.width() + HINT_GAP;
    }
  }

  private static int hintsWidth(List<PageView.Hint> hints) {
    return hints.stream().mapToInt(hint -> cells(hint).width() + HINT_GAP).sum() - HINT_GAP;
  }

  private static Cells cells(PageView.Hint hint) {
    return Cells.of(hint.glyph(), Role.ACCENT).plus(Cells.of(" " + hint.label(), Role.MUTED));
  }

  private void paintBody(List<Cells> body, int space) {
    boolean marked = body.size() > space && space >= 3;
    int rows = marked ? space - 1 : space;
    int first = cursor.body().fit(rows, body.size());
    for (int row = 0; row < rows; row++) {
      draw(body.get(first + row), left, top + row);
    }
    if (marked) {
      boolean more = first + rows < body.size();
      Cells mark =
          Cells.of((first > 0 ? "▲" : " ") + (more ? "▼ " : "  ") + view.more(), Role.ACCENT);
      int column = left + width - mark.width();
      draw(mark, column, top + rows);
      Command scroll = more ? MenuCommand.MOVE_SOUTH_EAST : MenuCommand.MOVE_NORTH_WEST;
      areas.add(column, top + rows, mark.width(), 1, new Hit.Give(scroll));
    }
  }

  private void paintField(String text, int rows) {
    int room =
        Math.max(1, Math.min(width - 4, cursor.sheet().textRules().orElseThrow().maxLength() + 1));
    int column = isPoster() ? left + (width - room - 4) / 2 : left;
    if (rows == FIELD_ROWS) {
      surface.area(column, top++, room + 4, FIELD_ROWS).border(theme.style(Role.MUTED));
    }
    List<Cells.Cell> cells = Cells.of(
            text + (Cells.isBlinkOn(view.ticks()) ? "_" : " "), Role.ACCENT)
        .cells();
    draw(new Cells(cells.subList(Math.max(0, cells.size() - room), cells.size())), column + 2, top);
  }

  private void paintList(int rows) {
    List<Option> options = view.options();
    int first = cursor.list().fit(rows, options.size());
    boolean scrolls = rows < options.size();
    List<Option> shown = List.copyOf(options.subList(first, first + rows));
    Columns widest = cursor.columns(scrolls ? options : shown, shown);
    int glyphs = widest.glyph() == 0 ? 0 : widest.glyph() + 2;
    int values = Math.min(width / 2, widest.value() == 0 ? 0 : widest.value() + HINT_GAP);
    int margins = scrolls ? 7 : 5;
    int labels = Math.max(1, Math.min(widest.label(), width - glyphs - values - margins));
    int column =
        isPoster() ? left + Math.max(0, width - glyphs - labels - values - margins) / 2 : left;
    for (int row = 0; row < rows; row++) {
      Option option = shown.get(row);
      boolean lit = view.highlight().orElse(-1) == first + row;
      Cells line = Cells.of(lit ? "► " : "  ", Role.ACCENT)
          .plus(Cells.of(option.glyph().orElse(""), option.isEnabled() ? Role.ACCENT : Role.MUTED)
              .fit(glyphs))
          .plus(Cells.of(option.label()).fit(labels))
          .plus(Cells.spaces(option.value().isEmpty() ? 0 : HINT_GAP)
              .plus(Cells.of(option.value()))
              .fit(values))
          .plus(Cells.of(option.isChosen() ? " • " : "   ", Role.ACCENT));
      Style bar = option.isEnabled()
          ? theme.style(Role.HIGHLIGHT)
          : theme.style(Role.MUTED).inverted();
      line.draw(surface, column, top + row, view.ticks(), span -> lit ? bar : style(span));
      areas.add(column, top + row, line.width(), 1, new Hit.Row(first + row));
      if (scrolls) {
        draw(
            Cells.of(scrollBar(row, rows, first, options.size()), Role.MUTED),
            column + line.width() + 1,
            top + row);
      }
    }
  }

  private static String scrollBar(int row, int rows, int first, int total) {
    if (row == 0 && first > 0) {
      return "▲";
    } else if (row == rows - 1 && first + rows < total) {
      return "▼";
    }
    long thumb = first == 0
        ? 0
        : first + rows == total ? rows - 1 : 1 + (long) first * (rows - 2) / (total - rows);
    return row == thumb ? "█" : "│";
  }

  private void drawCentered(Cells cells, int row) {
    draw(cells, left + (width - cells.width()) / 2, row);
  }

  private void draw(Cells cells, int column, int row) {
    cells.draw(surface, column, row, view.ticks(), this::style);
  }

  private Style style(Span span) {
    Style style = theme.style(span.role());
    return span.color().isPresent() ? style.withForeground(span.color().getAsInt()) : style;
  }
}

package dev.tickstate.multichecker.ui;

import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.HitAreas;
import dev.tickstate.fsm.menu.MenuFrame.Hint;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuLayout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One drawing of an open menu: a framed panel as tall as it needs. */
final class MenuPanel {
  private static final int MARGIN = 2;
  private static final int MAX_DETAIL_ROWS = 4;
  private static final int NARROWEST_ITEM = 4;

  /** A speaker and two rows, so that the panel keeps its height through most conversations. */
  private static final int LEAST_LINE_ROWS = 3;

  /** One row of wrapped text. */
  private record Text(String words, Role role) {}

  /**
   * The most room that an item of a long menu has needed. Only the items near the focus are
   * measured, so keeping the most seen stops the panel from growing and shrinking as it scrolls.
   */
  static final class Room {
    private @Nullable MenuDefinition menu;
    private int columns;
    private int detailRows;
    private int itemWidth;
  }

  private final MulticheckerUI ui;
  private final Presenter.Picture picture;
  private final Surface surface;
  private final Theme theme;
  private final HitAreas areas;
  private final int width;
  private final boolean gutter;

  MenuPanel(
      MulticheckerUI ui, Presenter.Picture picture, Surface surface, Theme theme, HitAreas areas) {
    this.ui = ui;
    this.picture = picture;
    this.gutter = ui.presenter.outline(picture.menu).canShowMark();
    this.surface = surface;
    this.theme = theme;
    this.areas = areas;
    this.width = Math.max(1, surface.columns() - 2 * MARGIN);
  }

  /** Returns the rows that it took. */
  int draw(CellMenuRenderer.Anchor anchor, Room room) {
    MenuDefinition definition = picture.menu.definition();
    boolean horizontal = definition.layout() == MenuLayout.HORIZONTAL;
    int itemCount = picture.arrangement.ids().size();
    int itemRows = horizontal ? 1 : Math.max(1, picture.arrangement.lines());
    List<Text> above = textAbove();
    if (picture.menu.line().isPresent()) {
      return drawLine(anchor, above);
    }
    measure(room, Math.max(1, horizontal ? width / NARROWEST_ITEM : surface.rows()));
    // Room for the longest detail keeps the items still while focus moves.
    int detailRows = Math.min(MAX_DETAIL_ROWS, room.detailRows);

    int spare = surface.rows() - 2 - Math.min(3, itemRows);
    int aboveBlock = block(above.size(), spare);
    int detailBlock = block(detailRows, spare - aboveBlock);
    int rows = Math.max(1, Math.min(itemRows, surface.rows() - 2 - aboveBlock - detailBlock));
    int height = 2 + aboveBlock + rows + detailBlock;
    int top = anchor.rowsAbove(surface.rows() - height);

    int columns = switch (definition.layout()) {
      case VERTICAL -> 1;
      case GRID -> definition.columns();
      case HORIZONTAL -> Math.max(1, Math.min(itemCount, width / room.itemWidth));
    };
    MenuView view = ui.show(picture, horizontal ? columns : rows, true);

    frame(view, top, height);
    write(above, top + 1, aboveBlock - 1);
    int firstRow = top + 1 + aboveBlock;
    items(view, firstRow, columns);
    arrows(view, firstRow, rows, horizontal ? columns : rows, horizontal);
    view.focused().ifPresent(item -> detail(item, firstRow + rows + 1, detailBlock - 1));
    return Math.min(height, surface.rows());
  }

  /** A line stands alone, and a tap anywhere on its panel moves past it. */
  private int drawLine(CellMenuRenderer.Anchor anchor, List<Text> text) {
    int height = Math.max(3, Math.min(2 + Math.max(text.size(), LEAST_LINE_ROWS), surface.rows()));
    int top = anchor.rowsAbove(surface.rows() - height);
    areas.add(0, top, surface.columns(), height - 1, new Hit.Give(MenuCommand.ATTACK));
    frame(ui.show(picture, 1, false), top, height);
    write(text, top + 1, height - 2);
    return Math.min(height, surface.rows());
  }

  private List<Text> textAbove() {
    Wording wording = picture.wording;
    List<Text> text = new ArrayList<>(styled(wording.description(), Role.BODY));
    text.addAll(styled(wording.speaker(), Role.ACCENT));
    text.addAll(styled(wording.line(), Role.BODY));
    return text;
  }

  private void measure(Room room, int lines) {
    MenuDefinition definition = picture.menu.definition();
    if (lines >= picture.arrangement.lines()
        || !definition.equals(room.menu)
        || room.columns != width) {
      room.menu = definition;
      room.columns = width;
      room.detailRows = 0;
      room.itemWidth = 1;
    }
    for (ItemView item : picture.peek(lines)) {
      int detailRows =
          wrap(item.description()).size() + wrap(item.lockedReason()).size();
      room.detailRows = Math.max(room.detailRows, detailRows);
      room.itemWidth = Math.max(room.itemWidth, cells(item).width());
    }
  }

  /** Returns the rows for a text and the blank row beside it, as far as there is room. */
  private static int block(int textRows, int room) {
    return textRows == 0 || room < 2 ? 0 : Math.min(textRows + 1, room);
  }

  private void frame(MenuView view, int top, int height) {
    Surface panel = surface.area(0, top, surface.columns(), height);
    panel.fill(' ', theme.style(Role.BODY));
    panel.border(theme.style(Role.MUTED));
    if (!view.title().isEmpty()) {
      String title = " " + TextLayout.truncate(view.title(), width - 2) + " ";
      panel.write(MARGIN, 0, title, theme.style(Role.HEADER));
    }
    int bottom = top + height - 1;
    List<Hint> hints = Frames.hints(view, ui.presenter.translator);
    if (hints.size() == 1) {
      hint(MARGIN, bottom, hints.get(0));
      return;
    }
    int closeLeft = surface.columns() - MARGIN - width(hints.get(1));
    if (MARGIN + width(hints.get(0)) < closeLeft) {
      hint(MARGIN, bottom, hints.get(0));
    }
    hint(Math.max(0, closeLeft), bottom, hints.get(1));
  }

  private static int width(Hint hint) {
    return 3 + TextLayout.width(hint.glyph() + hint.label());
  }

  private void hint(int left, int row, Hint hint) {
    int next = surface.write(left, row, " " + hint.glyph(), theme.style(Role.ACCENT));
    surface.write(next, row, " " + hint.label() + " ", theme.style(Role.BODY));
    areas.add(left, row, width(hint), 1, hint.hit());
  }

  private void items(MenuView view, int firstRow, int columns) {
    int cellWidth = Math.max(1, width / columns);
    for (int i = 0; i < view.items().size(); i++) {
      int left = MARGIN + (i % columns) * cellWidth;
      cells(view.items().get(i))
          .draw(surface, left, firstRow + i / columns, cellWidth, theme, areas);
    }
  }

  private void arrows(MenuView view, int firstRow, int rows, int page, boolean horizontal) {
    int right = surface.columns() - MARGIN;
    if (view.hasMoreBefore()) {
      arrow(horizontal ? 0 : right, firstRow, horizontal ? " ◄" : "▲", -page);
    }
    if (view.hasMoreAfter()) {
      arrow(right, firstRow + rows - 1, horizontal ? "►" : "▼", page);
    }
  }

  private void arrow(int left, int row, String mark, int lines) {
    surface.write(left + mark.length() - 1, row, mark.strip(), theme.style(Role.ACCENT));
    areas.add(left, row, MARGIN, 1, new Hit.Scroll(lines));
  }

  /** The reason for a lock comes last but is the last to be cut. */
  private void detail(ItemView item, int top, int rows) {
    List<Text> reason = styled(item.lockedReason(), item.isOn() ? Role.ACCENT : Role.WARNING);
    List<Text> description = styled(item.description(), Role.MUTED);
    int described = Math.max(0, Math.min(description.size(), rows - reason.size()));
    write(description, top, described);
    write(reason, top + described, rows - described);
  }

  private void write(List<Text> lines, int top, int rows) {
    for (int i = 0; i < Math.min(rows, lines.size()); i++) {
      boolean cut = i == rows - 1 && rows < lines.size();
      String line = TextLayout.truncate(lines.get(i).words() + (cut ? "…" : ""), width);
      surface.write(MARGIN, top + i, line, theme.style(lines.get(i).role()));
    }
  }

  private List<Text> styled(String text, Role role) {
    return wrap(text).stream().map(words -> new Text(words, role)).toList();
  }

  private List<String> wrap(String text) {
    return text.isEmpty() ? List.of() : TextLayout.wrap(text, width);
  }

  private ItemCells cells(ItemView item) {
    return new ItemCells(item, ui.presenter.translator, gutter);
  }
}

package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.stage.PageSounds;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.HitAreas;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.fsm.menu.MenuSource;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.Navigator;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.PageTree;
import java.util.List;
import java.util.function.Consumer;

/** Shows one page of a page set in the pixel font, for which the cell renderer is too coarse. */
final class Choices {
  private static final int MAX_ROWS = 8;
  private static final int ROW_HEIGHT = 12;
  private static final int MIN_WIDTH = 96;
  private static final int PADDING = 4;
  private static final int VALUE_MARGIN = 7;

  private final MenuSource source;
  private final int middle;
  private final int top;
  private int age;

  /** Takes what adds the rows, which is asked again after each choice. */
  Choices(Services services, int middle, int top, Consumer<MenuPage> rows, Runnable back) {
    this.middle = middle;
    this.top = top;
    PageSet set = PageSet.builder("lily")
        .livePage(answers -> {
          MenuPage page = MenuPage.of("title.lily");
          rows.accept(page);
          return page;
        })
        .build();
    Navigator navigator = Navigator.start(PageTree.of(set), services.engine());
    navigator.addListener(new PageSounds(services.sound()));
    navigator.addListener((name, completed) -> back.run());
    this.source = navigator.source(services.translations());
  }

  void tick(Input input) {
    age++;
    List<MenuRow> rows = frame().rows();
    int width = width(rows);
    int left = left(width);
    HitAreas areas = new HitAreas();
    for (int i = 0; i < rows.size(); i++) {
      MenuRow row = rows.get(i);
      int y = top + PADDING + i * ROW_HEIGHT;
      areas.add(left, y, width, ROW_HEIGHT, new Hit.Row(row.id()));
      if (row.kind() == MenuRow.Kind.VALUE) {
        int size = Art.FONT.width(value(row));
        int arrow = left + width - VALUE_MARGIN - size;
        areas.add(arrow - size / 2.0, y, size, ROW_HEIGHT, new Hit.Step(row.id(), -1));
      }
    }
    source.tick(input, areas.under(input.pointer()));
  }

  List<String> labels() {
    return frame().rows().stream().map(Choices::line).toList();
  }

  void draw(Canvas on) {
    MenuFrame frame = frame();
    List<MenuRow> rows = frame.rows();
    int width = width(rows);
    int left = left(width);
    int height = rows.size() * ROW_HEIGHT + 2 * PADDING;
    Shapes.panel(on, left - 1, top - 1, width + 2, height + 2, Ink.BLACK, Ink.BLACK);
    Shapes.panel(on, left, top, width, height, Ink.SLATE, Ink.NIGHT);
    for (int i = 0; i < rows.size(); i++) {
      drawRow(on, rows.get(i), left, top + PADDING + i * ROW_HEIGHT, width);
    }
    int all = frame.rowsBefore() + rows.size() + frame.rowsAfter();
    if (all > rows.size()) {
      on.fill(
          left + width - 2,
          top + height * frame.rowsBefore() / all,
          2,
          height * rows.size() / all,
          Ink.PETAL);
    }
    String hint = (frame.reason().plain() + " " + frame.detail().plain()).strip();
    if (!hint.isEmpty()) {
      Tags.drawAtFoot(on, hint, Ink.CREAM);
    }
  }

  private void drawRow(Canvas on, MenuRow row, int left, int y, int width) {
    if (row.isFocused()) {
      Shapes.panel(on, left + 3, y, width - 6, ROW_HEIGHT, Ink.VIOLET, Ink.VIOLET);
      on.centre(Art.SPRITES.still("petal"), left + 10 + age / 20 % 2, y + 6);
    }
    Ink lit = row.isLocked() ? Ink.GREY : Ink.WHITE;
    Ink unlit = row.isLocked() ? Ink.SLATE : Ink.GREY;
    Art.FONT.draw(on, row.label().plain(), left + 19, y + 2, row.isFocused() ? lit : unlit);
    Art.FONT.draw(
        on,
        value(row),
        left + width - VALUE_MARGIN - Art.FONT.width(value(row)),
        y + 2,
        row.isFocused() ? Ink.CREAM : Ink.TAN);
  }

  private MenuFrame frame() {
    return source.frame(MAX_ROWS).orElseThrow();
  }

  private static String value(MenuRow row) {
    return switch (row.kind()) {
      case VALUE -> "< " + row.value().plain() + " >";
      case TOGGLE -> row.state();
      default -> row.value().plain();
    };
  }

  private static String line(MenuRow row) {
    return (row.label().plain() + " " + value(row)).strip();
  }

  private static int width(List<MenuRow> rows) {
    return Math.max(
        MIN_WIDTH,
        35 + rows.stream().map(Choices::line).mapToInt(Art.FONT::width).max().orElse(0));
  }

  /** A wide menu moves left to stay on the screen. */
  private int left(int width) {
    return Math.max(0, Math.min(middle - width / 2, Art.WIDTH - PADDING - width));
  }
}

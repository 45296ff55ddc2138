package dev.tickstate.demo.guild;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.menu.MenuFrame.Hint;
import dev.tickstate.fsm.text.Style;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.ui.ItemView;
import dev.tickstate.multichecker.ui.MenuView;
import dev.tickstate.multichecker.ui.MulticheckerUI;
import java.util.Optional;
import java.util.Set;

/**
 * A renderer of its own for a grid menu: boxes, joined by a line wherever one's lock reads another.
 */
final class TreePanel {
  private static final int LEFT = 16;
  private static final int TOP = Hud.PANEL_TOP + 22;
  private static final int BOX_WIDTH = 184;
  private static final int BOX_HEIGHT = 24;
  private static final int COLUMN_PITCH = 212;
  private static final int ROW_PITCH = 32;
  private static final int DETAIL_ROW = 8;
  private static final int ACCEPT_COLUMNS = 18;
  private static final int CLOSE_COLUMN = 60;

  private final MulticheckerUI ui;
  private final Translator texts;

  TreePanel(MulticheckerUI ui, Translator texts) {
    this.ui = ui;
    this.texts = texts;
  }

  void tick(Input input) {
    Pointer pointer = input.pointer();
    Optional<ItemView> under =
        pointer.moved() || pointer.clicked() ? itemUnder(pointer) : Optional.empty();
    boolean onHints =
        pointer.clicked() && pointer.y() >= Hud.PANEL_TOP + (DETAIL_ROW + 2) * Font.HEIGHT;
    if (pointer.clicked() && under.isPresent()) {
      ui.tap(under.get().id());
    } else if (onHints && pointer.x() >= CLOSE_COLUMN * Font.WIDTH) {
      ui.multichecker().ifPresent(Multichecker::cancel);
    } else if (onHints && pointer.x() < ACCEPT_COLUMNS * Font.WIDTH) {
      ui.multichecker().ifPresent(Multichecker::accept);
    } else {
      under.ifPresent(item -> ui.point(item.id()));
      ui.tick(input);
    }
  }

  private Optional<ItemView> itemUnder(Pointer pointer) {
    return ui.view().stream()
        .flatMap(view -> view.items().stream())
        .filter(item -> pointer.x() >= left(item) && pointer.x() < left(item) + BOX_WIDTH)
        .filter(item -> pointer.y() >= top(item) && pointer.y() < top(item) + BOX_HEIGHT)
        .findFirst();
  }

  void draw(Canvas canvas, Theme theme) {
    MenuView view = ui.view().orElseThrow();
    Surface panel = Hud.panel(canvas);
    panel.border(theme.style(Role.MUTED));
    panel.write(2, 0, " " + view.heading().plain() + " ", theme.style(Role.HEADER));
    Hint close = view.hints().get(view.hints().size() - 1);
    hint(panel, 2, view.hints().get(0), theme);
    hint(
        panel, panel.columns() - 5 - TextLayout.width(close.glyph() + close.label()), close, theme);
    for (ItemView item : view.items()) {
      Set<String> needed = item.item().availableWhen().keys();
      view.items().stream()
          .filter(other -> needed.contains(other.item().uid()))
          .forEach(other -> link(canvas, other, item, theme));
    }
    view.items().forEach(item -> box(canvas, view, item, theme));
    view.items().stream().filter(ItemView::isFocused).forEach(item -> detail(panel, item, theme));
  }

  private static void link(Canvas canvas, ItemView from, ItemView to, Theme theme) {
    int colour = theme.style(from.isOn() ? Role.HEADER : Role.MUTED).foreground();
    int start = left(from) + BOX_WIDTH;
    int bend = (start + left(to)) / 2;
    int fromY = top(from) + BOX_HEIGHT / 2 + 5 * (to.row() - from.row());
    int toY = top(to) + BOX_HEIGHT / 2 - 5 * (to.row() - from.row());
    canvas.line(start, fromY, bend, fromY, colour);
    canvas.line(bend, fromY, bend, toY, colour);
    canvas.line(bend, toY, left(to), toY, colour);
    for (int back = 1; back <= 3; back++) {
      canvas.line(left(to) - back - 1, toY - back, left(to) - back - 1, toY + back, colour);
    }
  }

  private static void box(Canvas canvas, MenuView view, ItemView item, Theme theme) {
    Style plain = theme.style(item.isOn() ? Role.HEADER : item.isLocked() ? Role.MUTED : Role.BODY);
    Style focused = item.isOn() || item.isLocked() ? plain.inverted() : theme.style(Role.HIGHLIGHT);
    Style style = item.isFocused() ? focused : plain;
    int left = left(item);
    int top = top(item);
    canvas.fillRoundRect(
        left,
        top,
        BOX_WIDTH,
        BOX_HEIGHT,
        5,
        item.isFocused() ? style.background() : style.foreground());
    canvas.fillRoundRect(left + 1, top + 1, BOX_WIDTH - 2, BOX_HEIGHT - 2, 4, style.background());
    String mark = item.isOn() ? "√ " : item.isLocked() ? "× " : "  ";
    canvas.text(
        left + 4,
        top + 4,
        (item.isFocused() ? "► " : "  ") + mark + item.label(),
        style.foreground());
    view.menu().system().keys().timeLeft(item.item().uid()).ifPresent(time -> {
      String seconds = Long.toString(Hud.seconds(time));
      canvas.text(left + BOX_WIDTH - 6 - Font.width(seconds), top + 4, seconds, style.foreground());
    });
  }

  private void detail(Surface panel, ItemView item, Theme theme) {
    boolean learned = item.isOn() && item.isLocked();
    String note = learned ? texts.translate("guild.learned") : item.note().plain();
    int next = panel.write(2, DETAIL_ROW, note + "  ", theme.style(Role.ACCENT));
    panel.write(next, DETAIL_ROW, item.description().plain(), theme.style(Role.BODY));
    panel.write(2, DETAIL_ROW + 1, learned ? "" : item.lockedReason(), theme.style(Role.WARNING));
  }

  private static void hint(Surface panel, int column, Hint hint, Theme theme) {
    int next = panel.write(column, panel.rows() - 1, " " + hint.glyph(), theme.style(Role.ACCENT));
    panel.write(next, panel.rows() - 1, " " + hint.label() + " ", theme.style(Role.BODY));
  }

  private static int left(ItemView item) {
    return LEFT + item.column() * COLUMN_PITCH;
  }

  private static int top(ItemView item) {
    return TOP + item.row() * ROW_PITCH;
  }
}

package dev.tickstate.multichecker.ui;

import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.HitAreas;
import dev.tickstate.fsm.text.Style;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.fsm.text.Translator;

/** One item in one row of cells. Every state has a mark of its own as well as a colour. */
final class ItemCells {
  private static final int ARROW_WIDTH = 2;

  private final ItemView item;
  private final String label;
  private final String tail;

  /** With a gutter, a label stays where it is when a mark comes or goes. */
  ItemCells(ItemView item, Translator translator, boolean gutter) {
    this.item = item;
    this.label = mark(item, gutter) + item.label();
    String remark = Frames.remark(item, translator);
    this.tail = item.kind() == ItemView.Kind.VALUE
        ? (remark + " ◄ " + item.valueText() + " ►").strip()
        : remark;
  }

  private static String mark(ItemView item, boolean gutter) {
    String inside = item.isLocked() ? " × " : " ";
    return switch (item.kind()) {
      case TOGGLE -> (item.isOn() ? "[√]" : "[ ]") + inside;
      case RADIO -> (item.isOn() ? "(•)" : "( )") + inside;
      case BUTTON, VALUE -> item.isOn() ? "√ " : item.isLocked() ? "× " : gutter ? "  " : "";
    };
  }

  /** Returns the cells that it needs to show in full. */
  int width() {
    return 3 + TextLayout.width(label) + (tail.isEmpty() ? 0 : 2 + TextLayout.width(tail));
  }

  void draw(Surface surface, int left, int row, int width, Theme theme, HitAreas areas) {
    Style style = style(theme, item.isOn() && !item.isLocked() ? Role.HEADER : Role.BODY);
    Surface cells = surface.area(left, row, width, 1);
    String shownTail =
        TextLayout.truncate(tail, Math.max(width / 2, width - 5 - TextLayout.width(label)));
    int tailLeft = width - 1 - TextLayout.width(shownTail);
    cells.fill(' ', style);

    cells.write(2, 0, TextLayout.truncate(label, tailLeft - (tail.isEmpty() ? 2 : 3)), style);
    cells.write(tailLeft, 0, shownTail, style(theme, Role.ACCENT));

    cells.write(0, 0, item.isFocused() ? "► " : "", style);
    int id = item.id();
    areas.add(left, row, width, 1, new Hit.Row(id));
    if (item.kind() == ItemView.Kind.VALUE && shownTail.equals(tail)) {
      int arrow = width - 1 - TextLayout.width(item.valueText()) - 2 * ARROW_WIDTH;
      areas.add(left + arrow - 1, row, ARROW_WIDTH + 1, 1, new Hit.Step(id, -1));
      areas.add(left + width - 1 - ARROW_WIDTH, row, ARROW_WIDTH + 1, 1, new Hit.Step(id, 1));
    }
  }

  private Style style(Theme theme, Role role) {
    if (item.isLocked()) {
      return item.isFocused() ? theme.style(Role.MUTED).inverted() : theme.style(Role.MUTED);
    }
    return theme.style(item.isFocused() ? Role.HIGHLIGHT : role);
  }
}

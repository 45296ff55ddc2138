package dev.tickstate.fsm.menu;

import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.menu.MenuFrame.Hint;
import dev.tickstate.fsm.menu.StyledText.Span;
import dev.tickstate.fsm.text.Style;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.ArrayList;
import java.util.List;

/** Draws the parts that pages and panels share, and notes where the pointer can act on them. */
record CellPen(Surface surface, Theme theme, long ticks, HitAreas areas) {
  /** The length of a slider, or of the bar of a time limit. */
  static final int BAR = 10;

  void draw(Cells cells, int column, int row) {
    cells.draw(surface, column, row, ticks, this::style);
  }

  Style style(Span span) {
    Style style = theme.style(span.role());
    return span.color().isPresent() ? style.withForeground(span.color().getAsInt()) : style;
  }

  static Cells bar(double fraction, Role role) {
    int filled = (int) Math.round(Math.max(0, Math.min(1, fraction)) * BAR);
    return Cells.of("■".repeat(filled), role).plus(Cells.of("─".repeat(BAR - filled), Role.MUTED));
  }

  static String switchMark(MenuRow row) {
    return switch (row.kind()) {
      case TOGGLE -> row.isOn() ? "[√]" : "[ ]";
      case RADIO -> row.isOn() ? "(•)" : "( )";
      case BUTTON, VALUE -> "";
    };
  }

  static Role accentOf(MenuRow row) {
    return row.isLocked() ? Role.MUTED : Role.ACCENT;
  }

  /** Returns a row's note and its value, which has arrows if it can be changed. */
  static Cells valueOf(MenuRow row) {
    Cells value = Cells.of(row.value());
    if (row.kind() == MenuRow.Kind.VALUE) {
      value = Cells.of("◄ ", accentOf(row)).plus(value).plus(Cells.of(" ►", accentOf(row)));
    }
    Cells gap = Cells.spaces(row.note().isEmpty() || value.isEmpty() ? 0 : 1);
    return Cells.of(row.note()).plus(gap).plus(value);
  }

  /** Draws a row of a list, after the two cells that show whether it has focus. */
  void row(MenuRow row, Cells cells, int column, int top) {
    Style bar = row.isLocked() ? theme.style(Role.MUTED).inverted() : theme.style(Role.HIGHLIGHT);
    Cells line = Cells.of(row.isFocused() ? "► " : "  ", Role.ACCENT).plus(cells);
    line.draw(surface, column, top, ticks, span -> row.isFocused() ? bar : style(span));
    areas.add(column, top, line.width(), 1, new Hit.Row(row.id()));
  }

  /** Makes the arrows of a value that ends before that column clickable, with a cell to spare. */
  void steps(MenuRow row, int end, int top) {
    if (row.kind() == MenuRow.Kind.VALUE) {
      int start = end - Cells.of(row.value()).width() - 4;
      areas.add(start - 1, top, 3, 1, new Hit.Step(row.id(), -1));
      areas.add(end - 2, top, 3, 1, new Hit.Step(row.id(), 1));
    }
  }

  static Cells hint(Hint hint, Role label) {
    return Cells.of(hint.glyph(), Role.ACCENT).plus(Cells.of(" " + hint.label(), label));
  }

  void clickable(Cells cells, int column, int row, Hit hit) {
    draw(cells, column, row);
    areas.add(column, row, cells.width(), 1, hit);
  }

  /** Draws as much of a text as fits, and below it a mark that scrolls to the rest. */
  void text(
      List<Cells> text, MenuSource source, String more, int left, int top, int width, int space) {
    boolean marked = text.size() > space && space >= 3;
    int rows = Math.max(0, Math.min(text.size(), marked ? space - 1 : space));
    int first = source.fitText(rows, text.size());
    boolean goesOn = first + rows < text.size();
    for (int row = 0; row < rows; row++) {
      boolean cut = goesOn && !marked && row == rows - 1;
      Cells line = text.get(first + row).plus(Cells.of(cut ? "…" : "", Role.BODY));
      draw(line.atMost(width), left, top + row);
    }
    if (marked) {
      Cells mark = Cells.of((first > 0 ? "▲" : " ") + (goesOn ? "▼ " : "  ") + more, Role.ACCENT);
      Command scroll = goesOn ? MenuCommand.MOVE_SOUTH_EAST : MenuCommand.MOVE_NORTH_WEST;
      clickable(mark, left + width - mark.width(), top + rows, new Hit.Give(scroll));
    }
  }

  /** Returns the first lines of a text, the last of them with an ellipsis if there are more. */
  static List<Cells> firstLines(StyledText text, int width, int most) {
    if (text.isEmpty() || most < 1) {
      return List.of();
    }
    List<Cells> lines = Cells.of(text).wrap(width);
    if (lines.size() > most) {
      lines.set(
          most - 1,
          lines.get(most - 1).plus(Cells.spaces(1)).plus(lines.get(most)).atMost(width));
    }
    return lines.subList(0, Math.min(most, lines.size()));
  }

  /** The reason for a lock comes after the description, but is the last to be cut. */
  static List<Cells> details(MenuFrame frame, int width, int most) {
    List<Cells> reason = firstLines(frame.reason(), width, most);
    List<Cells> lines = new ArrayList<>(firstLines(frame.detail(), width, most - reason.size()));
    lines.addAll(reason);
    return lines;
  }
}

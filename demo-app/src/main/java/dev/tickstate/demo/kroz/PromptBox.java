package dev.tickstate.demo.kroz;

import com.google.common.collect.Streams;
import com.google.common.math.IntMath;
import dev.tickstate.fsm.text.Style;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.kroz.KrozCommand;
import dev.tickstate.kroz.KrozView;
import dev.tickstate.kroz.Prompt;
import dev.tickstate.kroz.dungeon.Position;
import dev.tickstate.kroz.dungeon.Tile;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * Draws a prompt in the border, or in a box over the half of the field that the player is not in.
 */
final class PromptBox {
  private static final int TEXT_WIDTH = 54;

  /** A line in the border leaves room for a space at each end and the sign that more follows. */
  private static final int BORDER_WIDTH = FieldPainter.COLUMNS - 3;

  /** With its border, this many lines leave the player in sight. */
  private static final int PAGE_LINES = 9;

  private static final List<Ink> FLASHING = List.of(Ink.PINK, Ink.YELLOW, Ink.WHITE);

  /** One answer to a question, with the key that gives it. */
  record Option(String key, String label, KrozCommand command) {}

  private final Skin skin;
  private final KrozView view;
  private final Optional<Tile> tile;
  private final List<String> lines;
  private final int page;
  private final int pages;
  private final List<Option> options;
  private final String footer;
  private final boolean inBorder;
  private final int columns;
  private final int rows;
  private final int left;
  private final int top;

  /** A long text takes several pages, which count from 0. */
  PromptBox(
      Skin skin,
      KrozView view,
      Prompt prompt,
      Locale language,
      int page,
      List<Option> options,
      String footer) {
    this.skin = skin;
    this.view = view;
    this.tile = prompt
        .tile()
        .filter(cause -> cause != Tile.TEXT && !skin.look(cause).poses().isBlank());
    boolean lineByLine = skin.speaksInBorder() && options.isEmpty();
    int pageLines = lineByLine ? 1 : PAGE_LINES;
    List<String> text =
        TextLayout.wrap(prompt.text(language), lineByLine ? BORDER_WIDTH : TEXT_WIDTH);
    this.pages = IntMath.divide(text.size(), pageLines, RoundingMode.UP);
    this.page = page;
    this.lines = text.stream().skip((long) page * pageLines).limit(pageLines).toList();
    this.options = options;
    this.footer = footer;
    // At the start of a level and in a pause, the player wants to study the whole field.
    boolean studying =
        prompt.kind() == Prompt.Kind.LEVEL_START || prompt.kind() == Prompt.Kind.PAUSE;
    inBorder =
        lineByLine || (studying && lines.size() == 1 && hasRoomForFooter(lines.get(0), footer));
    int widest = Streams.concat(
            lines.stream(),
            options.stream().map(option -> "    " + option.label()),
            Stream.of(footer))
        .mapToInt(TextLayout::width)
        .max()
        .orElse(0);
    columns = (pages > 1 ? TEXT_WIDTH : Math.min(TEXT_WIDTH, widest)) + indent() + 2;
    rows = lines.size() + (options.isEmpty() ? 0 : options.size() + 1) + 2;
    left = (FieldPainter.COLUMNS - columns) / 2;
    top = view.player().y() > Position.HEIGHT / 2 ? 1 : FieldPainter.ROWS - 1 - rows;
  }

  private static boolean hasRoomForFooter(String line, String footer) {
    return TextLayout.width(line + footer) <= FieldPainter.COLUMNS - 5;
  }

  private void paintInBorder(Surface screen) {
    String line = String.join("", lines);
    if (!isLastPage()) {
      line += "…";
    } else if (!footer.isEmpty() && hasRoomForFooter(line, footer)) {
      line += " · " + footer;
    }
    Style style = skin.speaksInBorder()
        ? FLASHING.get((int) (view.frame() / 12 % FLASHING.size())).on(Ink.GROUND, skin.theme())
        : skin.theme().cycling(view.frame());
    screen
        .area(0, FieldPainter.ROWS - 1, FieldPainter.COLUMNS, 1)
        .writeCentered(0, " " + line + " ", style);
  }

  void paint(Surface screen, int highlight) {
    if (inBorder) {
      paintInBorder(screen);
      return;
    }
    Theme theme = skin.theme();
    Surface box = screen.area(left, top, columns, rows);
    box.fill(' ', theme.style(Role.BODY));
    box.border(theme.style(Role.HEADER));
    if (pages > 1) {
      box.writeCentered(0, " " + (page + 1) + "/" + pages + " ", theme.style(Role.HEADER));
    }
    tile.map(skin::look)
        .ifPresent(look -> box.put(2, 1, look.glyph(view.frame(), 0, 0), look.style(theme)));
    for (int i = 0; i < lines.size(); i++) {
      box.write(indent(), 1 + i, lines.get(i), theme.style(Role.BODY));
    }
    for (int i = 0; i < options.size(); i++) {
      Surface row = box.area(1, firstOptionRow() + i, columns - 2, 1);
      boolean lit = i == highlight;
      row.fill(' ', theme.style(lit ? Role.HIGHLIGHT : Role.BODY));
      row.write(1, 0, options.get(i).key(), theme.style(lit ? Role.HIGHLIGHT : Role.ACCENT));
      String label = TextLayout.truncate(options.get(i).label(), row.columns() - 6);
      row.write(5, 0, label, theme.style(lit ? Role.HIGHLIGHT : Role.BODY));
    }
    if (!footer.isEmpty()) {
      box.writeCentered(rows - 1, " " + footer + " ", theme.cycling(view.frame()));
    }
  }

  boolean isLastPage() {
    return page >= pages - 1;
  }

  /** Returns the option drawn at a cell of the screen. */
  OptionalInt optionAt(int column, int row) {
    int index = row - top - firstOptionRow();
    boolean hit =
        column > left && column < left + columns - 1 && index >= 0 && index < options.size();
    return hit ? OptionalInt.of(index) : OptionalInt.empty();
  }

  private int indent() {
    return tile.isPresent() ? 5 : 2;
  }

  private int firstOptionRow() {
    return lines.size() + 2;
  }
}

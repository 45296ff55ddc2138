package dev.tickstate.demo.guild;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.fsm.text.Translator;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The text around the hall: purse and time above, and below it names, journal and hints. */
final class Hud {
  static final int PANEL_TOP = 14 * Font.HEIGHT;

  /** A prompt stands a little lower than a menu, clear of the names. */
  static final int PROMPT_TOP = PANEL_TOP + 10;

  private static final int COLUMNS = 80;
  private static final int PANEL_ROWS = 11;
  private static final int JOURNAL_COLUMNS = 52;
  private static final int LEAVE_COLUMN = 60;
  private static final List<String> GEAR = List.of("lantern", "sword", "cloak", "cheese");

  private final Guild guild;
  private final Translator texts;
  private Bindings bindings = Bindings.menu();
  private Device device = Device.KEYBOARD;

  Hud(Guild guild, Translator texts) {
    this.guild = guild;
    this.texts = texts;
  }

  static Surface promptRow(Canvas canvas) {
    return canvas.cells(0, PROMPT_TOP, COLUMNS, 1);
  }

  /** Returns the cells below the hall. */
  static Surface panel(Canvas canvas) {
    return canvas.cells(0, PANEL_TOP, COLUMNS, PANEL_ROWS);
  }

  void noteDevice(Input input) {
    bindings = input.bindings();
    device = input.device();
  }

  boolean isOnLeave(Pointer pointer) {
    return pointer.x() >= LEAVE_COLUMN * Font.WIDTH
        && pointer.y() >= PANEL_TOP + (PANEL_ROWS - 1) * Font.HEIGHT;
  }

  /** Draws all that stands below the hall while no menu is open. */
  void drawJournal(Canvas canvas, Theme theme) {
    Surface panel = panel(canvas);
    whyShut(promptRow(canvas), theme);
    journal(box(panel.area(1, 2, JOURNAL_COLUMNS, 8), "guild.journal", theme), theme);
    pack(
        box(
            panel.area(JOURNAL_COLUMNS + 2, 2, COLUMNS - JOURNAL_COLUMNS - 3, 8),
            "guild.pack",
            theme),
        theme);
    hint(
        panel,
        3,
        glyph(MenuCommand.MOVE_WEST) + "/" + glyph(MenuCommand.MOVE_EAST),
        "guild.hint.walk",
        theme);
    hint(panel, LEAVE_COLUMN + 2, glyph(MenuCommand.MENU), "guild.hint.leave", theme);
  }

  void drawStatus(Canvas canvas, Theme theme) {
    Surface cells = canvas.cells();
    int at = cells.write(
        1,
        0,
        texts.translate("guild.status.gold", guild.keys.number("gold")),
        theme.style(Role.HEADER));
    at = cells.write(
        at + 2,
        0,
        texts.translate("guild.status.marks", guild.keys.number("marks")),
        theme.style(Role.ACCENT));
    Optional<Duration> fury = guild.keys.timeLeft("fury");
    if (fury.isPresent()) {
      String text =
          texts.translate("guild.status.boost", texts.translate("guild.fury"), seconds(fury.get()));
      cells.write(at + 2, 0, text, theme.style(Role.WARNING));
    }
    int minutes = (int) (guild.hour() * 60);
    String time = String.format(
        Locale.ROOT,
        "%s  %02d:%02d ",
        texts.translate("guild.status.day", guild.day()),
        minutes / 60,
        minutes % 60);
    cells.write(COLUMNS - TextLayout.width(time), 0, time, theme.style(Role.HEADER));
  }

  static long seconds(Duration left) {
    return left.plusSeconds(1).minusNanos(1).toSeconds();
  }

  void drawNames(Canvas canvas, Theme theme) {
    for (Station station : Station.values()) {
      boolean here = station == guild.place();
      String name = texts.translate("guild." + station.menuId() + ".label");
      int middle = station.x * Picture.SCALE;
      int top = PANEL_TOP - Font.HEIGHT;
      int colour = theme.style(here ? Role.HEADER : Role.MUTED).foreground();
      canvas.textCentred(middle, top, name, colour, 1);
      if (here) {
        canvas.fillRect(middle - Font.width(name) / 2, top, Font.width(name), 1, colour);
      }
    }
  }

  private void whyShut(Surface row, Theme theme) {
    if (guild
        .menuAt(guild.place())
        .filter(menu -> menu.isEnabled() && menu.isBlocked())
        .isPresent()) {
      boolean done =
          List.of(Station.CELLAR, Station.BOARD).contains(guild.place()) && guild.has("solved");
      String reason =
          texts.translate("guild." + guild.place().menuId() + (done ? ".done" : ".shut"));
      row.writeCentered(0, "× " + reason, theme.style(Role.MUTED));
    }
  }

  /** Lists the goals that are met, and the first that is not with a tip. */
  private void journal(Surface cells, Theme theme) {
    int row = 0;
    for (Map.Entry<String, String> goal : List.of(
        Map.entry("join", "member"),
        Map.entry("lantern", "has_lantern"),
        Map.entry("settle", "solved"),
        Map.entry("report", "promoted"))) {
      String text = texts.translate("guild.goal." + goal.getKey());
      if (!guild.has(goal.getValue())) {
        cells.write(0, row, "► " + text, theme.style(Role.BODY));
        String tip = texts.translate("guild.goal." + goal.getKey() + ".tip");
        for (String line : TextLayout.wrap(tip, cells.columns() - 2)) {
          cells.write(2, ++row, line, theme.style(Role.MUTED));
        }
        return;
      }
      cells.write(0, row++, "√ " + text, theme.style(Role.MUTED));
    }
    cells.write(0, row, "♥ " + texts.translate("guild.goal.done"), theme.style(Role.HEADER));
  }

  private void pack(Surface cells, Theme theme) {
    List<String> owned = GEAR.stream().filter(this::isInPack).toList();
    if (owned.isEmpty()) {
      cells.write(0, 0, texts.translate("guild.pack.empty"), theme.style(Role.MUTED));
    }
    for (int row = 0; row < owned.size(); row++) {
      cells.write(0, row, texts.translate("guild." + owned.get(row)), theme.style(Role.BODY));
    }
  }

  /** The dragon keeps the cheese or the cloak that ended the story. */
  private boolean isInPack(String gear) {
    boolean given = guild.has(gear.equals("cheese") ? "befriended" : "smuggled");
    return guild.has("has_" + gear) && !(given && List.of("cheese", "cloak").contains(gear));
  }

  /** Frames an area and returns its inside. */
  private Surface box(Surface area, String title, Theme theme) {
    area.border(theme.style(Role.MUTED));
    area.write(2, 0, " " + texts.translate(title) + " ", theme.style(Role.HEADER));
    return area.area(2, 1, area.columns() - 4, area.rows() - 2);
  }

  private void hint(Surface panel, int column, String glyph, String key, Theme theme) {
    int next = panel.write(column, PANEL_ROWS - 1, glyph, theme.style(Role.ACCENT));
    panel.write(next + 1, PANEL_ROWS - 1, texts.translate(key), theme.style(Role.BODY));
  }

  private String glyph(MenuCommand command) {
    return bindings
        .glyph(command, device)
        .or(() -> bindings.glyph(command, Device.KEYBOARD))
        .orElse("");
  }
}

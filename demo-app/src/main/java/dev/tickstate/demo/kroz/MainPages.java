package dev.tickstate.demo.kroz;

import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.kroz.dungeon.Tile;
import dev.tickstate.pagesets.Item;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.Page;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.StaticPage;
import dev.tickstate.pagesets.Text;
import java.util.List;

/** The title page and the main menu. */
final class MainPages {
  static final String TITLE = "title";
  static final String MENU = "main";

  /** The place of "Continue" in the main menu. */
  static final int CONTINUE_OPTION = 1;

  private static final List<String> LOGO = List.of(
      "██    ██   ███████      ██████    ████████",
      "██  ███    ██    ██    ██    ██       ███ ",
      "█████      ███████     ██    ██     ███   ",
      "██  ███    ██   ██     ██    ██   ███     ",
      "██    ██   ██    ██     ██████    ████████");
  private static final List<Ink> LOGO_INKS =
      List.of(Ink.WHITE, Ink.YELLOW, Ink.YELLOW, Ink.RED, Ink.RED);
  private static final List<Tile> CHASE = List.of(
      Tile.FAST_MONSTER,
      Tile.SLOW_MONSTER,
      Tile.MEDIUM_MONSTER,
      Tile.SLOW_MONSTER,
      Tile.BLOCK,
      Tile.FLOOR,
      Tile.PLAYER,
      Tile.FLOOR,
      Tile.GEM,
      Tile.GEM,
      Tile.WHIP,
      Tile.KEY,
      Tile.STAIRS);

  private MainPages() {}

  static PageSet title(Archive archive) {
    return PageSet.builder(TITLE).livePage(answers -> poster(archive.theme())).build();
  }

  static PageSet menu(Archive archive) {
    return PageSet.builder(MENU).livePage(answers -> choices(archive)).build();
  }

  /** Returns a line of tiles in a theme's colours: the game in miniature. */
  static Text chase(Theme theme) {
    return Names.glyphs(CHASE, theme);
  }

  private static MenuPage choices(Archive archive) {
    MenuPage page =
        withLogo(MenuPage.of(Text.literal("")).blank(), archive.theme()).numbered();
    for (String set : List.of(
        StartPages.BEGIN,
        StartPages.CONTINUE,
        ReplayPages.SINGLE,
        InstructionPages.NAME,
        HistoryPages.HISTORY,
        EndingPages.SCORES,
        HistoryPages.CREDITS)) {
      boolean waiting = set.equals(StartPages.CONTINUE) && !archive.kept().all().isEmpty();
      page.item(
          waiting ? item(set).withHint("kroz.menu.continue.kept") : item(set), PageEvent.sub(set));
    }
    return page.item(item("leave"), PageEvent.HOME);
  }

  static <P extends Page<P>> P withLogo(P page, Theme theme) {
    for (int row = 0; row < LOGO.size(); row++) {
      // A page drops the spaces at the end of a line, which would push that row off centre.
      page.centered(Text.literal(LOGO.get(row).replace(' ', '\u00A0'))
          .withColor(LOGO_INKS.get(row).rgb(theme)));
    }
    return page;
  }

  private static Item item(String name) {
    return Item.of("kroz.menu." + name).withHint("kroz.menu." + name + ".hint");
  }

  private static StaticPage poster(Theme theme) {
    StaticPage page = withLogo(StaticPage.of(Text.literal("")).blank().blank(), theme);
    return page.blank()
        .centered(chase(theme))
        .blank()
        .centered(Text.of("kroz.title.tagline"))
        .blank()
        .centered(Text.of("kroz.title.tribute").withRole(Role.MUTED));
  }
}

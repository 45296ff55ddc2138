package dev.tickstate.demo.kroz;

import com.google.common.base.Strings;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.kroz.KrozView;
import dev.tickstate.kroz.Outcome;
import dev.tickstate.kroz.SavedGame;
import dev.tickstate.kroz.Stock;
import dev.tickstate.kroz.dungeon.DungeonSet;
import dev.tickstate.kroz.dungeon.Tile;
import dev.tickstate.kroz.progress.HighScore;
import dev.tickstate.pagesets.Answers;
import dev.tickstate.pagesets.Item;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.Page;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.Question;
import dev.tickstate.pagesets.StaticPage;
import dev.tickstate.pagesets.Text;
import dev.tickstate.pagesets.TextPage;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What follows a game: the tally and epilogue of a win, the high scores, and the offer of another.
 */
final class EndingPages {
  static final String SCORES = "scores";
  static final String RESULT = "result";
  static final String SIGN = "sign";

  private static final String AFTERWARDS = "afterwards";
  private static final String TABLE = "table";
  private static final int NEIGHBOURS = 5;
  private static final List<Tile> HOARD = List.of(
      Tile.GEM,
      Tile.NUGGET,
      Tile.GEM,
      Tile.AMULET,
      Tile.TREASURE,
      Tile.AMULET,
      Tile.GEM,
      Tile.NUGGET,
      Tile.GEM);
  private static final Question<KrozView> GAME = Question.of("game");
  private static final Question<SavedGame> LEVEL_START = Question.of("level start");
  private static final Question<DungeonSet> SET = Question.of("set");
  private static final Question<String> NAME = Question.of("name");

  private final Services services;
  private final Archive archive;
  private final Launcher launcher;
  private Answers lastGame = Answers.none();
  private OptionalInt place = OptionalInt.empty();
  private @Nullable KrozView unsigned;
  private String name;

  EndingPages(Services services, Archive archive, Launcher launcher) {
    this.services = services;
    this.archive = archive;
    this.launcher = launcher;
    this.name = new HighScore(services.preferences().name(), 0, 1).name();
  }

  List<PageSet> sets() {
    return List.of(
        askingName(RESULT).livePages(answers -> victoryPages(answers.get(GAME))).build(),
        askingName(SIGN).livePage(answers -> namePage(answers.get(GAME))).build(),
        PageSet.builder(AFTERWARDS)
            .livePage(answers -> offer(answers.get(GAME), answers.get(LEVEL_START)))
            .build(),
        PageSet.builder(SCORES).livePage(answers -> setMenu()).build(),
        PageSet.builder(TABLE).livePage(answers -> table(answers.get(SET))).build());
  }

  private PageSet.Builder askingName(String set) {
    return PageSet.builder(set)
        .input(given -> name.isEmpty() ? given : given.with(NAME, name))
        .output(answers -> name = answers.find(NAME).orElse(name));
  }

  /** Returns the event that shows how a game ended. Only a win has pages before the offer. */
  PageEvent after(KrozView game, SavedGame levelStart) {
    lastGame = Answers.of(GAME, game).with(LEVEL_START, levelStart);
    place = isRanked(game)
        ? archive.scores().placeOf(game.settings().set(), game.stock().score())
        : OptionalInt.empty();
    unsigned = place.isPresent() ? game : null;
    return PageEvent.switchTo(
        game.outcome().orElseThrow() == Outcome.WON ? RESULT : AFTERWARDS, lastGame);
  }

  /** Returns the event that follows the result or the name, however the player left it. */
  PageEvent afterResult() {
    return PageEvent.switchTo(AFTERWARDS, lastGame);
  }

  /**
   * Enters the last game's score if that is still due, so that skipping the name does not lose it.
   */
  void enterScore() {
    if (unsigned != null) {
      archive.addScore(unsigned.settings().set(), scoreOf(unsigned));
      unsigned = null;
    }
  }

  /** A single level starts with another game's score, so only whole games enter the table. */
  private static boolean isRanked(KrozView game) {
    return game.settings().singleLevel().isEmpty() && game.outcome().orElseThrow() != Outcome.QUIT;
  }

  private HighScore scoreOf(KrozView game) {
    String signature =
        name.isBlank() ? services.translations().translate("kroz.end.nameless") : name;
    return new HighScore(signature, game.stock().score(), game.level().number());
  }

  private List<Page<?>> victoryPages(KrozView game) {
    return place.isPresent() ? List.of(victory(game), namePage(game)) : List.of(victory(game));
  }

  private TextPage namePage(KrozView game) {
    return TextPage.of(NAME, "kroz.end.name")
        .maxLength(HighScore.MAX_NAME)
        .allow(Font::has)
        .line(summary(game))
        .blank()
        .line(Text.of("kroz.end.name.skip", Text.glyph(MenuCommand.MENU)).withRole(Role.MUTED));
  }

  private StaticPage victory(KrozView game) {
    Stock stock = game.stock();
    StaticPage page = StaticPage.of("kroz.end.won")
        .centered(Names.glyphs(HOARD, archive.theme()))
        .blank();
    game.settings()
        .set()
        .epilogue(services.translations().language())
        .forEach(text -> page.line(Text.literal(text)).blank());
    tally(page, "gems", stock.gems(), new Stock(0, stock.gems(), 0, 0, 0, 0));
    tally(page, "whips", stock.whips(), new Stock(0, 0, stock.whips(), 0, 0, 0));
    tally(page, "teleports", stock.teleports(), new Stock(0, 0, 0, stock.teleports(), 0, 0));
    tally(page, "keys", stock.keys(), new Stock(0, 0, 0, 0, stock.keys(), 0));
    return page.row(
        Text.of("kroz.end.tally.total").withRole(Role.HEADER),
        points("", stock.score()).withRole(Role.HEADER));
  }

  private static void tally(StaticPage page, String item, int amount, Stock alone) {
    page.row(Text.of("kroz.end.tally." + item, amount), points("+", alone.victoryBonus()));
  }

  private static Text points(String sign, int points) {
    return Text.literal(Strings.padStart(sign + points, 10, ' '));
  }

  /** The score is shown in its place, and entered only when the player moves on. */
  private MenuPage offer(KrozView game, SavedGame levelStart) {
    MenuPage offer = MenuPage.of(Keys.of("kroz.end", game.outcome().orElseThrow()))
        .line(summary(game))
        .numbered();
    boolean died = game.outcome().orElseThrow() == Outcome.DIED;
    boolean retries =
        died && levelStart.level() > 1 && game.settings().singleLevel().isEmpty();
    if (retries) {
      offer.action(
          Item.of(Text.of("kroz.end.retry", levelStart.level()))
              .withValue(Names.stock(levelStart.stock())),
          () -> {
            // The descent goes on, so its score is not final.
            unsigned = null;
            archive
                .kept()
                .find(game.settings())
                .filter(kept -> kept.levelStart().equals(levelStart))
                .ifPresentOrElse(launcher::resume, () -> launcher.resume(levelStart));
          });
    }
    offer.action(
        retries ? "kroz.end.restart" : "kroz.end.again", () -> launcher.start(game.settings()));
    if (unsigned != null) {
      DungeonSet set = game.settings().set();
      List<HighScore> lines = archive.scores().with(set, scoreOf(game)).table(set);
      int last = Math.min(lines.size(), Math.max(NEIGHBOURS, place.orElse(0) + 1 + NEIGHBOURS / 2));
      addScores(offer.blank(), lines.subList(0, last), Math.max(0, last - NEIGHBOURS), place);
      offer.item(Item.of("kroz.end.sign"), PageEvent.switchTo(SIGN, lastGame));
    }
    if (died && archive.hasSavedGame()) {
      offer.sub("kroz.menu.continue", StartPages.CONTINUE);
    }
    return offer.switchTo("kroz.end.menu", MainPages.MENU);
  }

  private Text summary(KrozView game) {
    return Text.of(
        "kroz.end.summary",
        game.settings().set().title(services.translations().language()),
        game.level().number(),
        Integer.toString(game.stock().score()));
  }

  private MenuPage setMenu() {
    MenuPage menu = MenuPage.of("kroz.menu.scores");
    for (DungeonSet set : archive.sets()) {
      String best = archive.scores().table(set).stream()
          .findFirst()
          .map(top -> top.name() + "  " + top.score())
          .orElse("");
      menu.item(
          Item.of(Text.literal(set.title(services.translations().language())))
              .withValue(Text.literal(best)),
          PageEvent.sub(TABLE, Answers.of(SET, set)));
    }
    return menu;
  }

  private StaticPage table(DungeonSet set) {
    Translations texts = services.translations();
    StaticPage page = StaticPage.of(Text.of("kroz.scores.header", set.title(texts.language())));
    List<HighScore> lines = archive.scores().table(set);
    if (lines.isEmpty()) {
      return page.line("kroz.scores.none");
    }
    addScores(page, lines, 0, OptionalInt.empty());
    return page;
  }

  private void addScores(Page<?> page, List<HighScore> lines, int first, OptionalInt marked) {
    Translations texts = services.translations();
    page.centered(line(
            "",
            texts.translate("kroz.scores.name"),
            texts.translate("kroz.panel.score"),
            texts.translate("kroz.panel.level"))
        .withRole(Role.MUTED));
    for (int i = first; i < lines.size(); i++) {
      HighScore each = lines.get(i);
      Text line = line((i + 1) + ".", each.name(), each.score(), each.level());
      page.centered(marked.equals(OptionalInt.of(i)) ? line.withRole(Role.HEADER) : line);
    }
  }

  private static Text line(String rank, String name, Object score, Object level) {
    String padding = " ".repeat(Math.max(0, HighScore.MAX_NAME - TextLayout.width(name)));
    return Text.literal(
        String.format(Locale.ROOT, "%3s %s%s %10s %6s", rank, name, padding, score, level));
  }
}

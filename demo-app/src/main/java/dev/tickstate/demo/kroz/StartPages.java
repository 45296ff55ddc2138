package dev.tickstate.demo.kroz;

import com.google.common.base.Ascii;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.kroz.Difficulty;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.Pace;
import dev.tickstate.kroz.SavedGame;
import dev.tickstate.kroz.Slot;
import dev.tickstate.kroz.dungeon.ClassicHistory;
import dev.tickstate.kroz.dungeon.DungeonException;
import dev.tickstate.kroz.dungeon.DungeonSet;
import dev.tickstate.pagesets.Answers;
import dev.tickstate.pagesets.Item;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.PageView;
import dev.tickstate.pagesets.PromptPage;
import dev.tickstate.pagesets.Question;
import dev.tickstate.pagesets.StaticPage;
import dev.tickstate.pagesets.Text;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The pages that begin a game, or continue a saved one. */
final class StartPages {
  static final String BEGIN = "begin";
  static final String CONTINUE = "continue";
  private static final String OPENING = "opening";
  private static final Question<KrozSettings> GAME = Question.of("game");

  /** By name, so that the choice outlasts an edit of the file. */
  private static final Question<String> SET = Question.of("set");

  private static final Question<Challenge> CHALLENGE = Question.of("difficulty");
  private static final Question<Appearance> LOOK = Question.of("look");
  static final Question<Pace> PACE = Question.of("pace");

  /** The difficulties, and mix-up mode, which brings its own stock. */
  private enum Challenge {
    NOVICE(Difficulty.NOVICE),
    EXPERIENCED(Difficulty.EXPERIENCED),
    ADVANCED(Difficulty.ADVANCED),
    SECRET(Difficulty.SECRET),
    MIX_UP(Difficulty.NOVICE);

    final Difficulty difficulty;

    Challenge(Difficulty difficulty) {
      this.difficulty = difficulty;
    }

    KrozSettings in(DungeonSet set) {
      return KrozSettings.of(set).withDifficulty(difficulty).withMixUp(this == MIX_UP);
    }
  }

  private final Services services;
  private final Archive archive;
  private final Launcher launcher;
  private final Consumer<PageEvent> pages;
  private Answers lastChosen = Answers.none();

  StartPages(Services services, Archive archive, Launcher launcher, Consumer<PageEvent> pages) {
    this.pages = pages;
    this.services = services;
    this.archive = archive;
    this.launcher = launcher;
  }

  List<PageSet> sets() {
    return List.of(
        PageSet.builder(BEGIN)
            .input(given -> {
              archive.rescan();
              return lastChosen;
            })
            .livePage(answers -> setPage())
            .livePage(answers -> challengePage(chosenSet(answers)))
            .page(pacePage())
            .livePage(answers -> lookPage(chosenSet(answers)))
            .output(this::begin)
            .build(),
        PageSet.builder(OPENING)
            .livePages(answers -> opening(Classic.of(answers.get(GAME).set()).orElseThrow()))
            .output(answers -> launcher.start(answers.get(GAME)))
            .build(),
        PageSet.builder(CONTINUE).livePage(answers -> slotPage()).build());
  }

  /** Returns the theme under the cursor while that is the question, so that it can be tried on. */
  static Optional<Theme> highlightedTheme(PageView page) {
    boolean asking = page.set().equals(BEGIN) && page.index() == page.pageCount() - 1;
    // An imported game's own look comes before the themes.
    int first = page.options().size() - Theme.builtIn().size();
    return page.highlight().stream()
        .filter(any -> asking)
        .mapToObj(option -> option < first ? Theme.CLASSIC : Theme.builtIn().get(option - first))
        .findFirst();
  }

  private PromptPage<Appearance> lookPage(DungeonSet set) {
    PromptPage<Appearance> page = PromptPage.of(LOOK, "kroz.theme.header").line("kroz.theme.text");
    Appearance now = archive.appearance();
    boolean imported = Classic.of(set).isPresent();
    // Choosing the demo's own theme means following it, should it change.
    Function<Theme, Appearance> themed = theme -> new Appearance(
        Optional.of(theme).filter(own -> !own.equals(services.theme())),
        now.original() && !imported);
    if (imported) {
      page.choice(
          Item.of("kroz.theme.original").withHint("kroz.theme.original.hint"),
          new Appearance(now.theme(), true));
    }
    for (Theme theme : Theme.builtIn()) {
      page.choice(
          Item.of("kroz.theme." + theme.name()).withHint(MainPages.chase(theme)),
          themed.apply(theme));
    }
    return page.byDefault(imported && now.original() ? now : themed.apply(archive.theme()))
        .clearOnBack();
  }

  static PromptPage<Pace> pacePage() {
    PromptPage<Pace> page = PromptPage.of(PACE, "kroz.pace.header").line("kroz.pace.text");
    Arrays.stream(Pace.values()).forEach(pace -> page.choice(explained("kroz.pace", pace), pace));
    return page.byDefault(Pace.FAST).clearOnBack();
  }

  private static PromptPage<Challenge> challengePage(DungeonSet set) {
    PromptPage<Challenge> page =
        PromptPage.of(CHALLENGE, "kroz.difficulty.header").line("kroz.difficulty.text");
    Arrays.stream(Challenge.values())
        .forEach(each -> page.choice(
            explained("kroz.difficulty", each)
                .withValue(Names.stock(each.in(set).startingStock())),
            each));
    return page.byDefault(Challenge.NOVICE).clearOnBack();
  }

  private static Item explained(String prefix, Enum<?> constant) {
    return Item.of(Keys.of(prefix, constant)).withHint(Keys.of(prefix, constant) + ".hint");
  }

  private PromptPage<String> setPage() {
    Locale language = services.translations().language();
    PromptPage<String> page = PromptPage.of(SET, "kroz.set.header")
        .line(Text.of("kroz.set.folder", archive.dungeonFolder().toString()).withRole(Role.MUTED))
        .line(Text.of("kroz.set.import").withRole(Role.MUTED));
    for (DungeonSet set : archive.sets()) {
      page.choice(
          Item.of(Text.literal(set.title(language)))
              .withValue(Text.of("kroz.set.levels", set.levels().size()))
              .withHint(archive
                  .kept()
                  .find(KrozSettings.of(set))
                  .map(kept ->
                      Text.of("kroz.set.kept", kept.moment().level()).withRole(Role.WARNING))
                  .orElse(Text.literal(set.about(language).stream().findFirst().orElse("")))),
          set.name());
    }
    for (DungeonException problem : archive.brokenSets()) {
      // Path.of would refuse a name that the system's encoding cannot spell.
      String file = new File(problem.file()).getName();
      Text reason = problem.line() == 0
          ? Text.literal(problem.problem())
          : Text.of(
              "kroz.set.problem",
              Integer.toString(problem.line()),
              Integer.toString(problem.column()),
              problem.problem());
      page.choice(
          Item.of(Text.literal(file))
              .withValue(Text.of("kroz.set.broken"))
              .withHint(reason)
              .withEnabled(false),
          problem.file());
    }
    return page.byDefault(archive.sets().get(0).name());
  }

  private void begin(Answers answers) {
    lastChosen = Answers.of(SET, answers.get(SET))
        .with(CHALLENGE, answers.get(CHALLENGE))
        .with(PACE, answers.get(PACE));
    archive.changeAppearance(answers.get(LOOK));
    KrozSettings game = answers.get(CHALLENGE).in(chosenSet(answers)).withPace(answers.get(PACE));
    if (Classic.of(game.set()).isPresent()) {
      pages.accept(PageEvent.sub(OPENING, Answers.of(GAME, game)));
    } else {
      launcher.start(game);
    }
  }

  /** Returns an imported game's title, and the story that its own program began with. */
  private List<StaticPage> opening(Classic game) {
    StaticPage title = StaticPage.of(Text.literal("")).blank().blank();
    int name = game.title.indexOf("Kroz");
    title.centered(spaced(game.title.substring(0, name))).blank();
    MainPages.withLogo(title, archive.theme())
        .blank()
        .centered(spaced(game.title.substring(name + "Kroz".length())))
        .blank()
        .centered(Text.of("kroz.opening.author", game.levels).withRole(Role.MUTED));
    List<String> paragraphs = archive.history(game).map(ClassicHistory::opening).orElse(List.of());
    StaticPage story = StaticPage.of(Text.literal(game.title));
    paragraphs.forEach(paragraph -> story.line(Text.literal(paragraph)).blank());
    return paragraphs.isEmpty() ? List.of(title) : List.of(title, story);
  }

  private static Text spaced(String words) {
    return Text.literal(Ascii.toUpperCase(words.strip()).replace("", "\u00A0"))
        .withRole(Role.HEADER);
  }

  private DungeonSet chosenSet(Answers answers) {
    return archive.sets().stream()
        .filter(each -> each.name().equals(answers.get(SET)))
        .findFirst()
        .orElse(archive.sets().get(0));
  }

  private MenuPage slotPage() {
    MenuPage page = MenuPage.of("kroz.menu.continue").line("kroz.menu.continue.hint");
    for (KeptGame game : archive.kept().all()) {
      boolean single = game.moment().settings().singleLevel().isPresent();
      page.action(
          Item.of(Text.literal("»  " + Names.saved(game.moment(), services.translations())))
              .withHint(single ? "kroz.slot.kept.single" : "kroz.slot.kept"),
          () -> launcher.resume(game));
    }
    for (Slot slot : Slot.values()) {
      Item item = Item.of(Text.literal(slot + "  " + archive.describe(slot)));
      try {
        Optional<SavedGame> saved = archive.slots().load(slot);
        page.action(item.withEnabled(saved.isPresent()), () -> saved.ifPresent(launcher::resume));
      } catch (SaveException e) {
        page.action(
            item.withEnabled(false).withHint(Text.literal(String.valueOf(e.getMessage()))),
            () -> {});
      }
    }
    return page;
  }
}

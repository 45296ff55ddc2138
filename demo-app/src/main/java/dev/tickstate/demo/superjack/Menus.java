package dev.tickstate.demo.superjack;

import dev.tickstate.demo.stage.PageSounds;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.superjack.Screens.Event;
import dev.tickstate.demo.superjack.table.Words;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.pagesets.Item;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.Page;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.PageTree;
import dev.tickstate.pagesets.PromptPage;
import dev.tickstate.pagesets.Question;
import dev.tickstate.pagesets.StaticPage;
import dev.tickstate.pagesets.Text;
import java.util.stream.IntStream;

/** The pages around the table. */
record Menus(SuperjackScene scene, Profile profile, Services services) {
  static final String TITLE = "title";
  static final String WELCOME = "welcome";
  static final String PAUSE = "pause";
  static final String RULES = "rules";
  static final int RULE_PAGES = 10;
  static final String NEW_GAME = "new game";
  static final String LESSONS = "lessons";
  static final String LADDER = "ladder";

  /** The menus' own commands number only eight items. */
  private enum Shortcut implements Command {
    NINTH_LESSON
  }

  static final Bindings BINDINGS = Bindings.menu().with(Shortcut.NINTH_LESSON, Key.DIGIT_9);

  private static final Question<Opponent> OPPONENT = Question.of("opponent");
  private static final int ROWS_FOR_CARDS = 9;
  private static final int ROWS_FOR_RIVALS = 5;

  PageTree tree() {
    return PageTree.of(
        PageSet.builder(TITLE).livePage(any -> title()).build(),
        PageSet.of(WELCOME, welcome()),
        PageSet.builder(PAUSE).livePage(any -> pause()).build(),
        ladder(),
        newGame(),
        PageSet.builder(LESSONS).livePage(any -> lessons()).build(),
        PageSet.of(
            RULES,
            IntStream.rangeClosed(1, RULE_PAGES)
                .mapToObj(Menus::rulePage)
                .toArray(Page<?>[]::new)));
  }

  private MenuPage title() {
    MenuPage page = MenuPage.of(Text.literal(""));
    IntStream.range(0, ROWS_FOR_CARDS).forEach(row -> page.blank());
    page.centered(text("unofficial").withRole(Role.MUTED));
    profile
        .unfinished()
        .ifPresent(duel -> page.action(
            item("continue")
                .withHint(text(
                    "menu.continue.hint",
                    name(duel.opponent()),
                    Math.max(1, duel.game().view().turn()))),
            () -> scene.send(Event.CONTINUE)));
    Career career = profile.career();
    career
        .nextLesson()
        .filter(any -> career.hasSolved(Lesson.ATTACK))
        .ifPresent(next -> page.action(
            item("next_lesson").withHint(text("lesson." + Words.key(next))),
            () -> scene.begin(next)));
    return page.item(hinted("ladder"), PageEvent.sub(LADDER))
        .item(hinted("new"), PageEvent.sub(NEW_GAME))
        .item(hinted("lessons"), PageEvent.sub(LESSONS))
        .item(hinted("rules"), PageEvent.sub(RULES))
        .item(item("leave"), PageEvent.HOME);
  }

  private MenuPage welcome() {
    return MenuPage.of("superjack.menu.welcome")
        .centered(text("menu.welcome.text"))
        .action(hinted("learn"), () -> scene.begin(Lesson.ATTACK))
        .item(hinted("rules"), PageEvent.sub(RULES))
        .item(hinted("skip"), PageEvent.HOME);
  }

  private MenuPage pause() {
    boolean everywhere = profile.career().stopsEverywhere();
    MenuPage page = MenuPage.of("superjack.menu.pause").item(item("resume"), PageEvent.HOME);
    scene.lesson().ifPresent(lesson -> page.action(item("restart"), () -> scene.begin(lesson)));
    if (scene.lesson().isPresent() && profile.unfinished().isPresent()) {
      page.action(item("unfinished"), () -> scene.send(Event.CONTINUE));
    }
    page.item(hinted("rules"), PageEvent.sub(RULES))
        .item(hinted("lessons"), PageEvent.sub(LESSONS))
        .action(
            item("stops")
                .withValue(text("menu.stops." + everywhere))
                .withHint(text("menu.stops." + everywhere + ".hint")),
            () -> profile.keep(profile.career().withStopsToggled()));
    PageSounds.addVolume(page, services);
    return page.item(hinted("ladder"), PageEvent.sub(LADDER))
        .item(hinted("new"), PageEvent.sub(NEW_GAME))
        .action(hinted("quit"), scene::leave);
  }

  private PageSet ladder() {
    return PageSet.builder(LADDER)
        .livePage(any -> {
          Career career = profile.career();
          boolean isChampion = career.rivalsBeaten() == Opponent.LADDER.size();
          PromptPage<Opponent> page =
              opponentPage(isChampion ? "champion" : "ladder", career.nextRival());
          IntStream.range(0, ROWS_FOR_RIVALS).forEach(row -> page.blank());
          for (Opponent rival : Opponent.LADDER) {
            page.choice(
                career.mayChallenge(rival)
                    ? opponentItem(rival)
                    : hinted("unknown").withEnabled(false),
                rival);
          }
          return page;
        })
        .output(answers -> scene.begin(answers.get(OPPONENT)))
        .build();
  }

  private PageSet newGame() {
    Question<Boolean> quick = Question.of("quick");
    return PageSet.builder(NEW_GAME)
        .livePage(any -> {
          PromptPage<Opponent> page = opponentPage(
              "opponent",
              profile
                  .career()
                  .nextAmong(Opponent.PLAIN.stream().filter(Opponent::isBot).toList()));
          Opponent.PLAIN.forEach(each -> page.choice(opponentItem(each), each));
          return page;
        })
        .livePage(any -> PromptPage.of(quick, "superjack.menu.opening")
            .choice(hinted("opening.usual"), false)
            .choice(hinted("opening.quick"), true)
            .byDefault(profile.career().opensQuickly()))
        .output(answers -> {
          profile.keep(profile.career().withQuickOpening(answers.get(quick)));
          scene.begin(answers.get(OPPONENT));
        })
        .build();
  }

  private PromptPage<Opponent> opponentPage(String header, Opponent next) {
    return PromptPage.of(OPPONENT, "superjack.menu." + header)
        .byDefault(next)
        .promptLine(
            profile.unfinished().isPresent()
                ? text("menu.replaces").withRole(Role.WARNING)
                : Text.literal(""));
  }

  private Item opponentItem(Opponent opponent) {
    int won = profile.career().games(opponent, true);
    int lost = profile.career().games(opponent, false);
    Item item = Item.of(text("opponent." + opponent.key() + ".label"))
        .withHint(text("opponent." + opponent.key() + ".hint"));
    return won == 0 && lost == 0 ? item : item.withValue(text("menu.tally", won, lost));
  }

  private MenuPage lessons() {
    MenuPage page = MenuPage.of("superjack.menu.lessons")
        .centered(text("menu.lessons.hint").withRole(Role.MUTED))
        .numbered();
    for (Lesson lesson : Lesson.values()) {
      Item item = Item.of(text("lesson." + Words.key(lesson)));
      if (lesson.next().isEmpty()) {
        item = item.withCommand(Shortcut.NINTH_LESSON);
      }
      page.action(
          profile.career().hasSolved(lesson) ? item.withValue(text("menu.solved")) : item,
          () -> scene.begin(lesson));
    }
    return page;
  }

  private static StaticPage rulePage(int number) {
    return StaticPage.of(text("help." + number + ".title"))
        .line(text("help." + number + ".text"))
        .bind(MenuCommand.MOVE_EAST, PageEvent.NEXT);
  }

  private static Text name(Opponent opponent) {
    return text("opponent." + opponent.key());
  }

  private static Item hinted(String key) {
    return item(key).withHint(text("menu." + key + ".hint"));
  }

  private static Item item(String key) {
    return Item.of(text("menu." + key));
  }

  private static Text text(String key, Object... arguments) {
    return Text.of("superjack." + key, arguments);
  }
}

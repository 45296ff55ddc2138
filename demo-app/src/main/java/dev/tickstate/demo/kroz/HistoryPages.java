package dev.tickstate.demo.kroz;

import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.title.Credits;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.kroz.dungeon.ClassicHistory;
import dev.tickstate.kroz.dungeon.DungeonSet;
import dev.tickstate.pagesets.Answers;
import dev.tickstate.pagesets.Item;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.Question;
import dev.tickstate.pagesets.StaticPage;
import dev.tickstate.pagesets.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The history of each classic game, the story of each dungeon at hand, and the credits. */
final class HistoryPages {
  static final String HISTORY = "history";
  static final String CREDITS = "credits";

  private static final String CHAPTER = "chapter";
  private static final Question<Chapter> CHOSEN = Question.of("chapter");

  /** The pages behind one entry of the contents, which are made only when it is opened. */
  private interface Chapter {
    List<StaticPage> pages();
  }

  private final Services services;
  private final Archive archive;

  HistoryPages(Services services, Archive archive) {
    this.services = services;
    this.archive = archive;
  }

  List<PageSet> sets() {
    StaticPage credits = paragraphs(
        Text.of("kroz.menu.credits"),
        Stream.of("kroz.credits.1", "kroz.credits.2", "title.credits.font").map(Text::of));
    return List.of(
        PageSet.builder(HISTORY).livePage(answers -> contents()).build(),
        PageSet.builder(CHAPTER)
            .livePages(answers -> answers.get(CHOSEN).pages())
            .build(),
        PageSet.of(CREDITS, credits, Credits.librariesPage()));
  }

  private MenuPage contents() {
    Locale language = services.translations().language();
    MenuPage menu = MenuPage.of("kroz.menu.history");
    for (String topic : List.of("kroz.history.series", "kroz.history.shareware")) {
      add(
          menu,
          Item.of(topic),
          () -> List.of(paragraphs(
              Text.of(topic), Stream.of(1, 2, 3).map(part -> Text.of(topic + "." + part)))));
    }
    for (Classic game : Classic.values()) {
      add(menu, item(Text.literal(game.title), game.levels), () -> pagesOf(game));
    }
    for (DungeonSet set : archive.sets()) {
      if (Classic.of(set).isEmpty()) {
        Text title = Text.literal(set.title(language));
        List<String> about = set.about(language);
        List<Text> story = about.isEmpty()
            ? List.of(Text.of("kroz.history.untold"))
            : about.stream().map(Text::literal).toList();
        add(
            menu,
            item(title, set.levels().size()),
            () -> List.of(paragraphs(title, story.stream())));
      }
    }
    return menu;
  }

  /** Our own note on a game comes first, and then what the player's copy of it says. */
  private List<StaticPage> pagesOf(Classic game) {
    Optional<ClassicHistory> history = archive.history(game);
    StaticPage first =
        paragraphs(Text.literal(game.title), Stream.of(Text.of(Keys.of("kroz.history", game))));
    first.line(Text.of(history.isPresent() ? "kroz.history.own" : "kroz.history.import")
        .withRole(Role.MUTED));
    List<StaticPage> pages = new ArrayList<>(List.of(first));
    history.ifPresent(own -> {
      own.opening()
          .forEach(paragraph -> first.blank().line(Text.literal(paragraph).withRole(Role.ACCENT)));
      own.chapters()
          .forEach(chapter -> pages.add(paragraphs(
              Text.literal(chapter.heading()), chapter.paragraphs().stream().map(Text::literal))));
    });
    return pages;
  }

  private static Item item(Text title, int levels) {
    return Item.of(title).withValue(Text.of("kroz.set.levels", levels));
  }

  private static void add(MenuPage menu, Item item, Chapter chapter) {
    menu.item(item, PageEvent.sub(CHAPTER, Answers.of(CHOSEN, chapter)));
  }

  private static StaticPage paragraphs(Text header, Stream<Text> paragraphs) {
    StaticPage page = StaticPage.of(header);
    paragraphs.forEach(paragraph -> page.line(paragraph).blank());
    return page;
  }
}

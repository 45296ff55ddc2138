package dev.tickstate.demo.title;

import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.pagesets.Item;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.StaticPage;
import dev.tickstate.pagesets.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The help pages: the demo's own, and those that each attraction keeps in its texts. */
final class HowToPlay {
  static final String NAME = "help";

  private HowToPlay() {}

  static List<PageSet> sets(Translator texts) {
    List<PageSet> sets = new ArrayList<>(List.of(PageSet.of("help-demo", controls())));
    MenuPage topics = MenuPage.of("title.help").promptLine(Text.of("title.help.topic"));
    for (Destination place : Destination.values()) {
      String set = setOf(place);
      topics.sub(place.key(), set);
      sets.add(PageSet.builder(set).livePages(answers -> pages(place, texts)).build());
    }
    topics.sub("title.help.demo", "help-demo");
    sets.add(PageSet.of(NAME, topics.item(Item.of("title.back"), PageEvent.HOME)));
    return sets;
  }

  static String setOf(Destination place) {
    return "help-" + place.attraction();
  }

  private static StaticPage controls() {
    return StaticPage.of("title.help.demo")
        .line("title.help.devices")
        .blank()
        .row(
            Text.join(
                Text.glyph(MenuCommand.MOVE_NORTH),
                Text.literal(" "),
                Text.glyph(MenuCommand.MOVE_SOUTH)),
            Text.of("title.help.move"))
        .row(Text.glyph(MenuCommand.ATTACK), Text.of("title.help.accept"))
        .row(Text.glyph(MenuCommand.BACK), Text.of("title.help.back"))
        .row(Text.glyph(MenuCommand.MENU), Text.of("title.help.menu"))
        .row(Text.literal("F1").withRole(Theme.Role.ACCENT), Text.of("title.help.f1"))
        .row(Text.literal("F11, Alt+Enter").withRole(Theme.Role.ACCENT), Text.of("title.help.f11"))
        .blank()
        .line("title.help.pause");
  }

  private static List<StaticPage> pages(Destination place, Translator texts) {
    List<StaticPage> pages = IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> place.attraction() + ".help." + number)
        .takeWhile(key -> !texts.translate(key + ".title").equals(key + ".title"))
        .map(key -> StaticPage.of(key + ".title").line(key + ".text"))
        .toList();
    return pages.isEmpty()
        ? List.of(StaticPage.of(place.key()).line(place.key() + ".hint"))
        : pages;
  }
}

package dev.tickstate.demo.superjack;

import com.google.common.base.Splitter;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.superjack.art.Gallery;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.Player;
import java.util.ArrayList;
import java.util.List;

/** The examples at the foot of the rule pages: groups of cards, each with a caption. */
final class RuleCards {
  /**
   * The groups of each page. Page 2's first caption is the text {@code superjack.help.2.cards.1}.
   */
  private static final List<List<String>> PAGES = List.of(
      List.of("3H 6S", "JD QC KH AS"),
      List.of("2H 5D 7H", "3S 4C"),
      List.of("JH", "QS", "KD", "AC"),
      List.of("KH", "QS JC"),
      List.of("4H 5D", "JH"),
      List.of("2H 3S", "4D 5C", "6H 7S"),
      List.of("3S 4C 5S", "6H 6D"),
      List.of("JH JD JS JC", "JS QC KS"),
      List.of("AH", "AS", "AD"),
      List.of());

  // These are pixels of a screen that is 640 wide.
  private static final int CARD_WIDTH = 48;
  private static final int PITCH = 52;
  private static final int GAP = 28;
  private static final int TOP = 246;

  private RuleCards() {}

  /** Draws a page's cards, counting pages from 0, on a screen of 640x400 or a multiple of that. */
  static void draw(Canvas canvas, Gallery gallery, int page, Translator texts, Theme theme) {
    int scale = canvas.width() / 640;
    List<Group> groups = new ArrayList<>();
    for (String names : PAGES.get(page)) {
      String key = "superjack.help." + (page + 1) + ".cards." + (groups.size() + 1);
      groups.add(new Group(Splitter.on(' ').splitToList(names), texts.translate(key)));
    }
    int left = (640 - groups.stream().mapToInt(Group::width).sum()) / 2;
    for (Group group : groups) {
      int middle = left + group.width() / 2;
      for (int i = 0; i < group.cards.size(); i++) {
        int x = middle - group.cards.size() * PITCH / 2 + i * PITCH + (PITCH - CARD_WIDTH) / 2;
        canvas.draw(
            gallery.face(Card.of(Player.ONE, group.cards.get(i)), CARD_WIDTH * scale),
            x * scale,
            TOP * scale);
      }
      canvas.textCentred(
          middle * scale,
          (TOP + Gallery.heightOf(CARD_WIDTH) + 3) * scale,
          group.caption,
          theme.style(Theme.Role.ACCENT).foreground(),
          scale);
      left += group.width();
    }
  }

  private record Group(List<String> cards, String caption) {
    int width() {
      return Math.max(cards.size() * PITCH, Font.width(caption)) + GAP;
    }
  }
}

package dev.tickstate.pagesets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.text.Style;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrawingTest {
  private final Question<Integer> number = Question.of("number");

  @Test
  void aPageHasAHeaderAWrappedBodyAndAPromptLine() {
    var player = Player.on(
        StaticPage.of("Caves")
            .line("Dig down until you find the lantern.")
            .line(4, Text.of("Indented text wraps under itself."))
            .row(Text.literal("♦"), Text.of("A gem, which keeps you alive"))
            .row(Text.literal("Lava"), Text.of("Hot")),
        StaticPage.of("More"));
    assertThat(player.resize(32, 12).shown()).isEqualTo("""
                     Caves
          ────────────────────── 1/2 ─
          Dig down until you find the
          lantern.
              Indented text wraps
              under itself.
            ♦     A gem, which keeps
                  you alive
            Lava  Hot


           Press any key to continue\
        """);
  }

  @Test
  void blinkingAndCyclingFollowTicksAndNotDrawings() {
    var player = Player.on(StaticPage.of("Page")
        .line(Text.join(Text.of("Mind the "), Text.of("stairs").withBlink())));
    Style first = player.styleOf("Press any key");
    IntStream.range(0, 40).forEach(any -> player.draw());
    assertThat(player.styleOf("Press any key")).isEqualTo(first);
    assertThat(player.ticks(29).shown()).contains("Mind the stairs");
    assertThat(player.ticks(1).shown()).contains("Mind the").doesNotContain("stairs");
    assertThat(player.styleOf("Press any key")).isNotEqualTo(first);
  }

  @Test
  void aStyledArgumentKeepsItsStyleWhereverTheTranslationPutsIt() {
    var player = Player.on(StaticPage.of("Page")
        .line(Text.of("beware", Text.of("lava").withColor(0xFF0000)).withRole(Role.MUTED)));
    player.texts.add(Locale.ENGLISH, Map.of("beware", "The {0} burns"));
    assertThat(player.draw().styleOf("lava").foreground()).isEqualTo(0xFF0000);
    assertThat(player.styleOf("burns")).isEqualTo(Theme.MIDNIGHT.style(Role.MUTED));
  }

  @Test
  void aChangeOfLanguageShowsAtOnceAndAMissingTextShowsItsKey() {
    var player = Player.on(PromptPage.of(number, "ask")
        .choice("one", 1)
        .choice("two", 2)
        .choice(Item.of(Text.literal("one")), 3)
        .byDefault(2));
    player
        .texts
        .add(Locale.GERMAN, PageTexts.of(Locale.GERMANY))
        .add(Locale.GERMAN, Map.of("ask", "Wie viele?", "one", "eins"));
    player.texts.setLanguage(Locale.GERMAN);
    assertThat(player.draw().shown())
        .contains("Wie viele?", "1  eins", "► 2  two", "3  one", "Enter Wählen");
  }

  @Test
  void glyphsFollowTheDeviceAndTheBindings() {
    var player = Player.on(PromptPage.of(number, "Ask")
        .line(Text.of("Hit {0}", Text.glyph(MenuCommand.ATTACK)))
        .choice("one", 1));
    assertThat(player.tap(PadControl.DPAD_DOWN).shown()).contains("(X)  one", "Hit (A)");
    player.bindings = Bindings.menu().with(MenuCommand.ACTION_1, Key.Q);
    assertThat(player.tap(Key.DOWN).shown()).contains("Q  one", "Hit Enter");
  }

  @Test
  void liveTextIsAskedAtEveryDrawing() {
    var volume = new AtomicInteger(3);
    var player = Player.on(MenuPage.of("Sound")
        .action(
            Item.of("Volume").withValue(Text.live(() -> Text.of("{0}/10", volume.get()))),
            volume::incrementAndGet));
    assertThat(player.tap(Key.ENTER).shown()).contains("Volume   4/10");
  }

  @Test
  void everyLineOfALongBodyCanBeReached() {
    StaticPage credits = StaticPage.of("Credits");
    IntStream.rangeClosed(1, 60).forEach(line -> credits.line("Line " + line + "."));
    var player = Player.on(credits, StaticPage.of("End"));
    assertThat(player.shown()).contains("Line 1.", "▼ more");
    assertThat(player.tap(Key.DOWN).shown()).contains("Line 2.").doesNotContain("Line 1.");
    assertThat(player.click("more").shown()).contains("Line 30.");
    assertThat(player.tap(Key.END).shown()).contains("Line 60.").doesNotContain("▼");
    assertThat(player.send(new InputEvent.Scrolled(-99)).shown()).contains("Line 1.");
  }

  @Test
  void aLongBodyLeavesRoomForTheListAndScrollsSideways() {
    MenuPage terms = MenuPage.of("Terms").action("Agree", () -> {});
    IntStream.rangeClosed(1, 25).forEach(line -> terms.line("Clause " + line + "."));
    assertThat(Player.on(terms).tap(PadControl.DPAD_RIGHT).shown())
        .contains("Clause 25.", "► Agree");
  }

  @Test
  void controlCharactersNeverReachTheSurface() {
    assertThat(Player.on(MenuPage.of(Text.literal("a\033[2Jb"))
                .action(Item.of(Text.literal("c\nd")), () -> {}))
            .shown())
        .contains("a [2Jb", "c d");
  }

  @Test
  void anyPageFitsAnySurfaceAndKeepsItsHighlightInSight() {
    var random = new Random(5);
    for (int round = 0; round < 400; round++) {
      MenuPage menu = MenuPage.of(noise(random))
          .numbered()
          .line(random.nextInt(90), noise(random))
          .row(noise(random), noise(random))
          .centered(noise(random))
          .promptLine(noise(random));
      for (int i = random.nextInt(30); i >= 0; i--) {
        menu.item(
            Item.of(noise(random)).withValue(noise(random)).withHint(noise(random)),
            PageEvent.NEXT);
      }
      var player =
          Player.on(menu, TextPage.of(Question.of("name"), noise(random)).line(noise(random)));
      player.resize(1 + random.nextInt(90), 1 + random.nextInt(30)).tap(Key.UP);
      if (player.screen.rows() >= 10) {
        assertThat(player.shown()).as("round %s", round).contains("►");
      }
      assertThat(player.tap(Key.ENTER).type("abc").view().fieldText()).contains("abc");
    }
  }

  private static Text noise(Random random) {
    List<String> pieces = List.of(
        "word", " ", "  ", "\n", "\r\n", "e\u0301", "\u0301", "😀", "{0}", "'", "x".repeat(50));
    return Text.of(
        random
            .ints(random.nextInt(12), 0, pieces.size())
            .mapToObj(pieces::get)
            .collect(Collectors.joining()),
        Text.literal("\u0301"));
  }

  @Test
  void acceptReadsALongPageToItsEndBeforeItTurnsIt() {
    StaticPage story = StaticPage.of("Story");
    IntStream.rangeClosed(1, 25).forEach(line -> story.line("Line " + line + "."));
    var player = Player.on(story, StaticPage.of("End"));
    assertThat(player.tap(Key.ENTER).shown()).contains("Line 25.");
    assertThat(player.tap(Key.ENTER).header()).isEqualTo("End");
  }

  @Test
  void typingReplacesASuggestionUnlessItWasEdited() {
    TextPage page = TextPage.of(Question.of("name"), "Name").byDefault("Player");
    assertThat(Player.on(page).type("A").type("da").view().field()).contains("Ada");
    assertThat(Player.on(page).tap(Key.BACKSPACE).type("d").view().field()).contains("Played");
  }

  @Test
  void doubleWidthTextLinesUpAndWraps() {
    var player = Player.on(MenuPage.of("設定")
        .line("音の大きさを選んでください。")
        .action(Item.of("音量").withValue(Text.literal("3")), () -> {})
        .action(Item.of("Speed").withValue(Text.literal("4")), () -> {}));
    assertThat(player.resize(20, 12).shown())
        .contains("音の大きさを選んでく\nださい。", "► 音量    3\n  Speed   4");
  }
}

package dev.tickstate.demo.guild;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.DemoDriver;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Key;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each ending, reached from a new game with nothing but input. */
class GuildStoryTest {
  @TempDir
  Path dataDir;

  private Visitor visit() {
    return new Visitor(dataDir, Engine.COMPILED, false);
  }

  /** Takes no risk, and reaches noon of the last day with 95 gold, 4 marks and one lesson. */
  private static Visitor workTwoDays(Visitor visitor, String lesson) {
    return visitor
        .join("gold")
        .work("letters")
        .learn(lesson)
        .work("watch", "escort", "letters", "watch");
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void furyAndASwordDriveTheDragonOutUnlessYouDawdle(Engine engine) {
    try (var visitor = new Visitor(dataDir, engine, false)) {
      workTwoDays(visitor, "firm_grip").buy("lantern", "sword").learn("heavy_blow", "fury");
      visitor.closeMenus().pass(Duration.ofSeconds(9)).use(Station.CELLAR).choose("cellar.fight");
      assertThat(visitor.demo.text()).contains("Needs: Fury");

      visitor.learn("fury").use(Station.CELLAR).choose("cellar.fight");
      report(visitor, 3, "coal chute", "The Hero");
    }
  }

  @Test
  void aCloakCarriesItOffButOnlyAtNight() {
    try (var visitor = visit()) {
      workTwoDays(visitor, "light_step").buy("lantern", "cloak").learn("shadow_walk");
      visitor.use(Station.CELLAR).choose("cellar.sneak");
      assertThat(visitor.guild.has("solved")).isFalse();

      visitor
          .use(Station.DOOR)
          .choose("door.until_night")
          .use(Station.CELLAR)
          .choose("cellar.sneak");
      report(visitor, 3, "tax office", "The Smuggler");
    }
  }

  @Test
  void cheeseAndTheCatWinItOverByTappingAlone() {
    try (var visitor = new Visitor(dataDir, Engine.COMPILED, true)) {
      visitor.use(Station.MASTER).choose("master.noise", "noise.missing");
      visitor
          .join("learning")
          .learn("haggling")
          .work("letters")
          .learn("light_step")
          .work("watch");
      visitor.work("letters").learn("beast_speech", "dragon_tongue");
      assertThat(visitor.demo.text()).contains("Needs: a word with the cat");

      visitor.use(Station.CAT).choose("cat.ask").learn("dragon_tongue");
      visitor
          .use(Station.DOOR)
          .choose("door.until_morning")
          .buy("lantern", "smith.lunch", "cheese");
      assertThat(visitor.number("gold")).isEqualTo(40 - 15 - 9);

      visitor.use(Station.CELLAR).choose("cellar.talk");
      report(visitor, 3, "wants to join", "The Diplomat");
    }
  }

  @Test
  void everyHourWellSpentJustPaysItToLeave() {
    try (var visitor = visit()) {
      visitor.join("learning").learn("light_step").work("escort", "sweep", "watch", "letters");
      visitor
          .learn("shadow_walk", "second_wind")
          .work("watch")
          .buy("lantern")
          .work("letters", "escort");
      visitor.use(Station.CELLAR).choose("cellar.pay");

      assertThat(visitor.number("gold")).isEqualTo(4);
      report(visitor, 2, "bought it a house", "The Landlord");
    }
  }

  @Test
  void aRousedDragonLeavesFourSecondsToRun() {
    try (var visitor = visit()) {
      visitor.join("gold").work("letters").buy("lantern");
      visitor.use(Station.CELLAR).choose("cellar.prod", "roused.run");
      assertThat(visitor.number("hour")).isEqualTo(17);

      visitor.use(Station.CELLAR).choose("cellar.prod").listen();
      visitor.demo.frames(230);
      assertThat(visitor.guild.has("burnt")).isFalse();
      visitor.demo.frames(20);
      watch(visitor, 2);
      assertThat(visitor.demo.text()).contains("The Bonfire");
    }
  }

  @Test
  void misreadGeeseOrSlowWitsCostMostOfThePay() {
    try (var visitor = visit()) {
      visitor.join("learning").learn("firm_grip").use(Station.BOARD).choose("job.escort");
      visitor.choose(visitor.guild.has("charging") ? "geese.stand" : "geese.dodge");
      assertThat(visitor.number("gold")).isEqualTo(5 + 10);

      visitor.work("watch").use(Station.BOARD).choose("job.escort").listen();
      visitor.pass(Duration.ofSeconds(5));
      assertThat(visitor.listen()).contains("The geese think faster");
      assertThat(visitor.number("gold")).isEqualTo(5 + 10 + 15 + 10);
    }
  }

  @Test
  void theWizardsSecondHexLasts() {
    try (var visitor = visit()) {
      for (int day = 0; !visitor.guild.has("frog"); day++) {
        assertThat(day).as("days tried").isLessThan(30);
        if (visitor.guild.has("evicted")) {
          visitor.choose("card.again");
        }
        if (!visitor.guild.has("member")) {
          visitor.join("gold");
        }
        double gold = visitor.number("gold");
        visitor.work("debt");
        assertThat(visitor.number("gold") - gold).isEqualTo(visitor.guild.has("hexed") ? 0 : 40);
        if (!visitor.guild.has("frog")) {
          visitor
              .use(Station.DOOR)
              .choose(visitor.number("day") < 3 ? "door.until_morning" : "door.give_up");
        }
      }
      assertThat(visitor.demo.text()).contains("The Frog");
    }
  }

  @Test
  void theInspectorComesAfterThreeDaysAndOnlyTheEndingsOutlastAStory() {
    try (var visitor = visit()) {
      Map<String, Double> numbers = visitor.guild.keys.snapshot().numbers();
      workTwoDays(visitor, "firm_grip").buy("lantern").use(Station.DOOR).choose("door.give_up");
      watch(visitor, 2);
      assertThat(visitor.demo.text()).contains("Closing Time", "1 of the 7 endings");

      visitor.choose("card.again").listen();
      assertThat(visitor.guild.keys.snapshot().numbers())
          .containsAllEntriesOf(Map.of(
              "gold", numbers.get("gold"), "day", 1.0, "hour", numbers.get("hour"), "marks", 0.0));
      assertThat(visitor.demo.text()).contains("Ask Odile", "Lint");

      visitor.join("gold").work("letters").buy("lantern").use(Station.CELLAR);
      visitor.choose("cellar.prod", "roused.stay").listen();
      assertThat(visitor.demo.text()).contains("The Bonfire", "2 of the 7 endings");
    }
    try (DemoDriver title = DemoDriver.start("menu", dataDir)) {
      assertThat(title.tap(Key.DOWN, Key.DOWN, Key.DOWN).text())
          .contains("Endings found: 2/7")
          .doesNotContain("Continue");
    }
  }

  private static int pictureOf(DemoDriver demo) {
    return Arrays.hashCode(
        Arrays.copyOfRange(demo.canvas().pixels(), 640 * Picture.TOP, 640 * Hud.PANEL_TOP));
  }

  private static void watch(Visitor visitor, int shots) {
    Set<Integer> pictures = new TreeSet<>();
    for (int line = 0; line < shots; line++) {
      pictures.add(pictureOf(visitor.demo.frames(2)));
      pictures.add(pictureOf(visitor.demo.tap(Key.ESCAPE).frames(55)));
      visitor.demo.tap(Key.ENTER);
    }
    assertThat(pictures).as("each shot moves").hasSize(2 * shots);
  }

  private static void report(Visitor visitor, int shots, String reply, String ending) {
    double gold = visitor.number("gold");
    watch(visitor, shots);

    assertThat(visitor.use(Station.MASTER).choose("master.report").listen()).contains(reply);
    assertThat(visitor.number("gold")).isEqualTo(gold + 100);
    assertThat(visitor.demo.text()).contains(ending, "1 of the 7 endings");
  }
}

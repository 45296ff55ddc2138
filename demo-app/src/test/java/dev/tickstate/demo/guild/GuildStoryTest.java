package dev.tickstate.demo.guild;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.DemoDriver;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Key;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each ending, reached from a new game with nothing but input and waiting. */
class GuildStoryTest {
  @TempDir
  Path dataDir;

  @ParameterizedTest
  @EnumSource(Engine.class)
  void furyAndASwordDriveTheDragonOutUnlessYouDawdle(Engine engine) {
    try (var visitor = new Visitor(dataDir, engine, false)) {
      visitor.earn(80, 3).waitUntil(false).use(Station.SMITH).choose("lantern", "sword");
      visitor.use(Station.TUTOR).choose("firm_grip", "heavy_blow", "fury");
      visitor.closeMenus().pass(Duration.ofSeconds(9)).use(Station.CELLAR).choose("cellar.fight");
      assertThat(visitor.demo.text()).contains("Needs: Fury");

      visitor.use(Station.TUTOR).choose("fury").use(Station.CELLAR).choose("cellar.fight");
      report(visitor, "coal chute");
    }
  }

  @Test
  void aCloakCarriesItOffButOnlyAtNight() {
    try (var visitor = new Visitor(dataDir, Engine.COMPILED, false)) {
      visitor.earn(60, 3).waitUntil(false).use(Station.SMITH).choose("lantern", "cloak");
      visitor.use(Station.TUTOR).choose("light_step", "shadow_walk");
      visitor.use(Station.CELLAR).choose("cellar.sneak");
      assertThat(visitor.guild.has("solved")).isFalse();

      visitor.waitUntil(true).use(Station.CELLAR).choose("cellar.sneak");
      report(visitor, "tax office");
    }
  }

  @Test
  void cheeseAndTheCatWinItOverByTappingAlone() {
    try (var visitor = new Visitor(dataDir, Engine.COMPILED, true)) {
      visitor.use(Station.MASTER).choose("master.noise", "noise.missing");
      visitor
          .earn(24, 4)
          .use(Station.TUTOR)
          .choose("haggling", "light_step", "beast_speech", "dragon_tongue");
      assertThat(visitor.demo.text()).contains("Needs: a word with the cat");
      visitor.use(Station.CAT).choose("cat.ask").use(Station.TUTOR).choose("dragon_tongue");

      double gold = visitor.number("gold");
      visitor.waitUntil(false).use(Station.SMITH).choose("lantern", "smith.lunch", "cheese");
      assertThat(visitor.number("gold")).isEqualTo(gold - 15 - 9);

      visitor.use(Station.CELLAR).choose("cellar.talk");
      report(visitor, "wants to join");
    }
  }

  private static int pictureOf(DemoDriver demo) {
    return Arrays.hashCode(Arrays.copyOf(demo.canvas().pixels(), 640 * Hud.PANEL_TOP));
  }

  private static void report(Visitor visitor, String reply) {
    double gold = visitor.number("gold");
    Set<Integer> pictures = new TreeSet<>();
    for (int line = 0; line < 3; line++) {
      pictures.add(pictureOf(visitor.demo.frames(2)));
      pictures.add(pictureOf(visitor.demo.tap(Key.ESCAPE).frames(55)));
      visitor.demo.tap(Key.ENTER);
    }
    assertThat(pictures).as("each of three shots moves").hasSize(6);
    assertThat(visitor.use(Station.MASTER).choose("master.report").listen()).contains(reply);
    assertThat(visitor.number("gold")).isEqualTo(gold + 100);
    assertThat(visitor.closeMenus().demo.text()).contains("Journeyman!");
  }
}

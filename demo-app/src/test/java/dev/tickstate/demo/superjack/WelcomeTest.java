package dev.tickstate.demo.superjack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.app.Launch;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Key;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WelcomeTest {
  @TempDir
  Path dataDir;

  private DemoDriver fromTheTitleMenu() {
    DemoDriver demo = DemoDriver.start("menu", new Launch(Engine.COMPILED, 1, dataDir));
    demo.demo().open("superjack");
    return demo.frames(2);
  }

  @Test
  void aNewcomerIsLedFromOneLessonToTheNextAcrossVisits() {
    try (DemoDriver demo = fromTheTitleMenu()) {
      assertThat(demo.text()).contains("Welcome to Superjack");
      assertThat(new TablePlayer(demo.tap(Key.ENTER)).attackWithEveryone().text())
          .contains("Solved!");
    }
    try (DemoDriver demo = fromTheTitleMenu()) {
      assertThat(demo.text()).contains("Next lesson", "Block").doesNotContain("Welcome");
      assertThat(demo.tap(Key.ENTER).text()).contains("Survive this turn.");
    }
  }

  @Test
  void decliningLeadsToWhatWasAskedFor() {
    try (DemoDriver demo = fromTheTitleMenu()) {
      assertThat(demo.tap(Key.UP, Key.ENTER).text()).contains("The ladder", "Leave");
    }
    try (DemoDriver demo = DemoDriver.start("superjack", dataDir)) {
      assertThat(demo.text()).contains("Start the first lesson");
      assertThat(demo.tap(Key.UP, Key.ENTER).text()).contains("Keep this hand");
    }
  }

  @Test
  void everyRulePageCaptionsItsCardsInBothLanguages() {
    for (Locale language : List.of(Locale.ENGLISH, Locale.GERMAN)) {
      try (DemoDriver demo = fromTheTitleMenu()) {
        demo.demo().changePreferences(now -> now.withLanguage(language));
        demo.tap(Key.DOWN, Key.ENTER);
        for (int page = 1; page < Menus.RULE_PAGES; page++) {
          assertThat(demo.text())
              .contains(demo.demo().translations().translate("superjack.help." + page + ".cards.1"))
              .doesNotContain("superjack.");
          demo.tap(Key.RIGHT);
        }
      }
    }
  }
}

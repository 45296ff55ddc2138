package dev.tickstate.demo.title;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.InputLog;
import dev.tickstate.demo.app.Launch;
import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.text.Theme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TitleSceneTest {
  @TempDir
  Path dataDir;

  private static DemoDriver choose(DemoDriver driver, String label) {
    for (int i = 0;
        i < 12 && !Pattern.compile("► (\\d  )?" + label).matcher(driver.text()).find();
        i++) {
      driver.tap(Key.DOWN);
    }
    assertThat(driver.text()).containsPattern("► (\\d  )?" + label);
    return driver.tap(Key.ENTER);
  }

  @ParameterizedTest
  @CsvSource({
    "Lily Quest,lily",
    "Kroz,kroz",
    "Superjack,superjack",
    "The Guild,guild",
    "Settings,settings"
  })
  void eachItemOpensItsScene(String label, String name) {
    InputLog scene = new InputLog();
    Attraction only = new Attraction() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public DemoScene open(Services services) {
        return scene;
      }
    };
    try (DemoDriver driver =
        DemoDriver.start("menu", new Launch(Engine.COMPILED, 1, dataDir), List.of(only))) {
      assertThat(choose(driver, label).scene()).isSameAs(scene);
      assertThat(driver.heardSound()).isTrue();
    }
  }

  @Test
  void aGamesTabCanBePointedAtAndClicked() {
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      assertThat(driver.point(580, 170).text()).contains("► The Guild");
      assertThat(driver.click(440, 170).isInMenu()).isFalse();
    }
  }

  @Test
  void escapeOnlyMovesToQuit() {
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      assertThat(driver.tap(Key.ESCAPE, Key.ESCAPE).text()).contains("► Quit");
      assertThat(driver.demo().loop().isRunning()).isTrue();
      assertThat(driver.tap(PadControl.SOUTH).demo().loop().isRunning()).isFalse();
    }
  }

  @Test
  void theWizardsAnswersAreThereAfterARestart() {
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      choose(choose(driver, "Quick setup"), "Deutsch");
      assertThat(driver.text()).contains("Wie sollen dich die Spiele nennen?");
      "Player".chars().forEach(letter -> driver.tap(Key.BACKSPACE));
      driver.type("Zoë").tap(Key.ENTER);
      choose(choose(choose(driver, "Papier"), "Stumm"), "Nein");
    }
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      assertThat(driver.demo().preferences())
          .isEqualTo(
              new Preferences("Zoë", Locale.GERMAN, Theme.PAPER, 0, 0, false, false, false, false));
      assertThat(driver.text()).contains("heute, Zoë?", "Einstellungen");
    }
  }

  @Test
  void theWizardTriesOutTheHighlightedLanguageColoursAndVolume() {
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      assertThat(choose(driver, "Quick setup").tap(Key.DOWN).text()).contains("Sprache");

      driver.tap(Key.UP, Key.ENTER, Key.ENTER, Key.END);
      assertThat(driver.canvas().get(0, 0))
          .isEqualTo(Theme.PAPER.style(Theme.Role.BODY).background());

      assertThat(driver.tap(Key.ENTER, Key.HOME).heardSound()).isFalse();
      assertThat(driver.tap(Key.ESCAPE).heardSound()).isTrue();
    }
  }

  @Test
  void anAbandonedWizardChangesNothing() {
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      choose(choose(driver, "Quick setup"), "Deutsch").tap(Key.ESCAPE);

      assertThat(driver.text()).contains("► Quick setup");
      assertThat(dataDir).isEmptyDirectory();
    }
  }

  @Test
  void acceptingEveryAnswerKeepsFinerSettings() {
    Preferences fine =
        Preferences.DEFAULT.withName("Ada").withVolume(6).withMusicVolume(1).withShake(false);
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      driver.demo().changePreferences(now -> fine);
      choose(driver, "Quick setup").tap(Key.ENTER, Key.ENTER, Key.ENTER, Key.ENTER, Key.ENTER);

      assertThat(driver.text()).contains("► Quick setup");
      assertThat(driver.demo().preferences()).isEqualTo(fine);
    }
  }

  @Test
  void helpShowsEachGamesOwnPages() {
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      driver
          .demo()
          .translations()
          .add(
              Locale.ENGLISH,
              Map.of(
                  "kroz.help.1.title",
                  "Goal",
                  "kroz.help.1.text",
                  "Find the stairs",
                  "kroz.help.2.title",
                  "Whips",
                  "kroz.help.2.text",
                  "Break walls"));

      assertThat(choose(choose(driver, "How to play"), "Kroz").text())
          .contains("Goal", "Find the stairs");
      assertThat(driver.tap(Key.ENTER).text()).contains("Whips", "Break walls");
    }
  }

  @Test
  void theCreditsAndTheirPageInTheDocsNameTheFontAndEveryLibrary() throws IOException {
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      assertThat(choose(driver, "Credits").text()).contains("Terminus Font", "unofficial");
      assertThat(driver.tap(Key.ENTER).text()).contains(Credits.LIBRARIES.keySet());
    }
    assertThat(Files.readString(Path.of("../docs/credits.md")))
        .contains(Credits.LIBRARIES.keySet())
        .contains("Terminus Font");
  }
}

package dev.tickstate.demo.settings;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.menus.MenuResources;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.multichecker.ItemValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsSceneTest {
  @TempDir
  Path dataDir;

  @Test
  void everySettingAppliesAtOnceAndSurvivesARestart() {
    var changed = new Preferences("", Locale.GERMAN, Theme.PAPER, 6, 6, true, true, false, false);
    try (DemoDriver demo = DemoDriver.start("settings", dataDir)) {
      demo.tap(Key.LEFT, Key.DOWN, Key.RIGHT, Key.DOWN, Key.RIGHT, Key.DOWN, Key.LEFT);
      for (int toggle = 0; toggle < 4; toggle++) {
        demo.tap(Key.DOWN, Key.ENTER);
      }
      assertThat(demo.demo().preferences()).isEqualTo(changed);
      assertThat(demo.text()).contains("Einstellungen", "► [ ] Blitze", "Schließen");
    }
    try (DemoDriver demo = DemoDriver.start("settings", dataDir)) {
      assertThat(demo.demo().preferences()).isEqualTo(changed);
      assertThat(demo.text()).contains("◄ Papier ►", "[√] Vollbild");

      demo.tap(Key.UP, Key.UP, Key.ENTER);
      assertThat(demo.demo().preferences())
          .isEqualTo(Preferences.DEFAULT.withLanguage(Locale.GERMAN));
      assertThat(demo.text()).contains("◄ Mitternacht ►", "[ ] Vollbild");
    }
  }

  @Test
  void aChangeMadeElsewhereShows() {
    try (DemoDriver demo = DemoDriver.start("settings", dataDir)) {
      assertThat(demo.tap(Key.F11).text()).contains("[√] Fullscreen");
    }
  }

  @Test
  void thePagesOfControlsOpenAboveTheSettingsAndLeadBackToThem() {
    try (DemoDriver demo = DemoDriver.start("settings", dataDir)) {
      demo.tap(Key.UP, Key.UP, Key.UP, Key.ENTER);
      assertThat(demo.text()).contains("Kroz").doesNotContain("Fullscreen");
      assertThat(demo.tap(Key.ENTER, Key.ENTER).text()).contains("Press the new key");
      assertThat(demo.tap(Key.F5).text()).contains("F5");
      assertThat(demo.tap(Key.ESCAPE, Key.ESCAPE).text()).containsPattern("► +Controls");
      assertThat(demo.tap(Key.ESCAPE).isInMenu()).isTrue();
    }
  }

  @Test
  void tappingAloneChangesAValueAndLeaves() {
    try (DemoDriver demo = DemoDriver.start("settings", dataDir)) {
      demo.clickCell(64, 8).clickCell(20, 14);
      assertThat(demo.demo().preferences())
          .isEqualTo(Preferences.DEFAULT.withVolume(6).withShake(false));
      assertThat(demo.clickCell(14, 18).isInMenu()).isTrue();
    }
  }

  @Test
  void theOptionsAreThoseOfThePreferencesInOrder() {
    List<List<String>> options =
        MenuResources.read(SettingsScene.class, "settings.yaml").menu().items().stream()
            .flatMap(item -> item.value().stream())
            .map(ItemValue::options)
            .toList();
    assertThat(options)
        .contains(
            Lists.transform(Preferences.LANGUAGES, language -> "title.language." + language),
            Lists.transform(Theme.builtIn(), theme -> "title.theme." + theme.name()));
  }
}

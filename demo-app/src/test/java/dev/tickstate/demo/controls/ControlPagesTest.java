package dev.tickstate.demo.controls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.app.Attractions;
import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.lily.LilyCommand;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ControlPagesTest {
  @TempDir
  Path dataDir;

  private DemoDriver openLilysCommands() {
    DemoDriver driver = DemoDriver.start("menu", dataDir);
    return driver.tap(Key.END, Key.UP, Key.UP, Key.ENTER, Key.ENTER);
  }

  private List<Control> upInTheNextRun() {
    try (DemoDriver driver = DemoDriver.start("lily", dataDir)) {
      return driver.scene().bindings().controlsOf(LilyCommand.MOVE_UP);
    }
  }

  @Test
  void aNewKeyIsShownAndReachesTheGameAfterARestart() {
    try (DemoDriver driver = openLilysCommands()) {
      assertThat(driver.tap(Key.ENTER).text()).contains("Walk up", "Press the new key");
      assertThat(driver.tap(Key.Z).text()).containsPattern("► Walk up +Z  ↑");
    }

    assertThat(upInTheNextRun()).contains(Key.Z, Key.UP).doesNotContain(Key.W);
  }

  @Test
  void aKeyThatDrivesMenusIsTakenWithoutActingOnThem() {
    try (DemoDriver driver = openLilysCommands()) {
      driver.tap(Key.ENTER).hold(Key.DOWN).frames(60);
      assertThat(driver.text()).contains("↓ is in use for:", "Walk down", "► Exchange them");
      driver.tap(Key.ENTER);

      assertThat(driver.text())
          .containsPattern("► Walk up +↓  ↑")
          .containsPattern("Walk down +S  W");
    }
  }

  @Test
  void escapeChangesNothing() {
    try (DemoDriver driver = openLilysCommands()) {
      assertThat(driver.tap(Key.ENTER, Key.ESCAPE).text()).containsPattern("► Walk up +W  ↑");
    }

    assertThat(dataDir).isEmptyDirectory();
  }

  @Test
  void theLastItemRestoresTheUsualControls() {
    try (DemoDriver driver = openLilysCommands()) {
      driver.tap(Key.ENTER, Key.Z, Key.END, Key.ENTER);
    }

    assertThat(upInTheNextRun())
        .isEqualTo(LilyCommand.defaultBindings().controlsOf(LilyCommand.MOVE_UP));
  }

  @Test
  void everyCommandOfEveryGameHasALabel() {
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      for (Attraction game : Attractions.all()) {
        for (Command command : game.defaultBindings().commands()) {
          String key = "controls." + game.name() + "." + command.name();
          assertThat(driver.demo().translations().translate(key)).isNotEqualTo(key);
        }
      }
    }
  }
}

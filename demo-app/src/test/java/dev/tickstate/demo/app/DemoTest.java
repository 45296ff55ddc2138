package dev.tickstate.demo.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.InputLog;
import dev.tickstate.demo.gfx.Frame;
import dev.tickstate.demo.gfx.Viewport;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.loop.HostEvents;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DemoTest {
  @TempDir
  Path dataDir;

  private DemoDriver start(DemoScene scene) {
    DemoDriver driver = DemoDriver.start("menu", dataDir);
    driver.demo().play(scene);
    return driver.frames(1);
  }

  @Test
  void f11SwitchesFullscreenForGoodAndIsNotAKeyForTheScene() {
    InputLog scene = new InputLog();
    try (DemoDriver first = start(scene)) {
      first.tap(Key.F11, Key.F1, Key.F2);
    }
    try (DemoDriver second = DemoDriver.start("menu", dataDir)) {
      assertThat(second.demo().preferences().fullscreen()).isTrue();
    }
    assertThat(scene.pressed()).containsExactly(Key.F2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"menu", "lily", "kroz", "superjack", "guild", "settings"})
  void f1ShowsTheRunningChartsOfAnySceneUntilPressedAgain(String scene) {
    try (DemoDriver driver = DemoDriver.start(scene, dataDir)) {
      assertThat(driver.frame().overlays()).isEmpty();

      String panel = overlayText(driver.tap(Key.F1));

      assertThat(panel)
          .contains("Running charts", "Core", scene.equals("menu") ? "MENU_TREE" : "GAMEPLAY");
      for (MachineView<?, ?> machine : driver.scene().machines()) {
        assertThat(panel).contains(machine.state().toString());
      }
      assertThat(driver.frame().layers(1280, 800, true).get(0).place())
          .as("the scene is clear of the panel")
          .satisfies(place -> assertThat(place.x() + place.width()).isLessThanOrEqualTo(912));
      assertThat(driver.tap(Key.F1).frame().overlays()).isEmpty();
    }
  }

  @Test
  void theSceneMovesAsideForTheInspectorOnlyWhereThereIsRoom() {
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      Frame frame = driver.tap(Key.F1).frame();
      assertThat(frame.layers(1280, 800, true).get(0).place().width()).isEqualTo(912);

      frame.setWindowSize(640, 400);
      driver.frames(1);

      assertThat(frame.layers(640, 400, true))
          .extracting(Frame.Layer::place)
          .containsExactly(new Viewport(0, 0, 640, 400, 1), new Viewport(0, 0, 640, 400, 1));
    }
  }

  @ParameterizedTest
  @CsvSource({"guild,Locks of", "menu,Answers"})
  void theInspectorShowsTheValuesOfAScene(String scene, String value) {
    try (DemoDriver driver = DemoDriver.start(scene, dataDir)) {
      assertThat(overlayText(driver.tap(Key.F1))).contains(value);
    }
  }

  @Test
  void theInspectorListsTransitionsAsTheyHappen() {
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      assertThat(overlayText(driver.tap(Key.F1))).doesNotContain("PLAY ", "on PLAY");
      driver.demo().play(new InputLog());

      assertThat(overlayText(driver.frames(1))).contains("RUNNING -> GAMEPLAY on PLAY");
    }
  }

  @Test
  void losingFocusPausesAGameAndSaysSo() {
    InputLog scene = new InputLog();
    try (DemoDriver driver = start(scene)) {
      driver.post(HostEvents::focusLost).frames(3);

      assertThat(scene.pausedTicks).isEqualTo(3);
      assertThat(overlayText(driver)).contains("Paused");
      assertThat(driver.post(HostEvents::focusGained).frames(1).frame().overlays())
          .isEmpty();
    }
  }

  @Test
  void noticesShowOneAfterAnotherAndOnlyOnce() {
    try (DemoDriver driver = start(new InputLog())) {
      Stream.of("first", "second", "first").forEach(driver.demo()::notice);

      assertThat(overlayText(driver.frames(1))).isEqualTo("first");
      assertThat(overlayText(driver.frames(150))).isEqualTo("second");
      assertThat(driver.frames(150).frame().overlays()).isEmpty();
    }
  }

  @Test
  void aBindingsFileChangesOnlyTheCommandsThatItNames() throws IOException {
    try (InputStream sample = getClass().getResourceAsStream("bindings-v1.json")) {
      Files.copy(sample, Files.createDirectory(dataDir.resolve("bindings")).resolve("menu.json"));
    }
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      assertThat(driver.demo().notices()).isEmpty();
      assertThat(driver.tap(Key.J, Key.J, Key.DOWN, Key.UP).text()).contains("► Kroz");
    }
  }

  private static String overlayText(DemoDriver driver) {
    return Iterables.getOnlyElement(driver.frame().overlays())
        .transcribe(() -> driver.demo().loop().frame(Duration.ZERO));
  }
}

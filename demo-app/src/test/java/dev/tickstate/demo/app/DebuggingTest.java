package dev.tickstate.demo.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.debugger.Debugger;
import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.InputLog;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.loop.HostEvents;
import dev.tickstate.fsm.sim.Replay;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DebuggingTest {
  @TempDir
  Path dataDir;

  private static String view(URI address) throws IOException {
    String token = address.getQuery().replace("token=", "");
    try (InputStream reply = address.resolve("/" + token + "/view").toURL().openStream()) {
      return new String(reply.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  /** Opens a scene and presses Enter, which soon starts a game. */
  private DemoDriver play(String scene, DemoDriver driver) {
    driver.demo().openDirectly(scene);
    for (int i = 0; i < 12; i++) {
      driver.tap(Key.ENTER).frames(20);
    }
    return driver;
  }

  @Test
  void aDebuggedGamePlaysOnWithoutTheFocus() {
    InputLog scene = new InputLog();
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      Debugger debugger = Debugger.attach(driver.demo().loop());
      driver.demo().play(scene);

      driver.post(HostEvents::focusLost).frames(3);

      assertThat(scene.pausedTicks).isZero();
      debugger.close();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"kroz", "lily", "superjack"})
  void aWatchedGameIsRecordedAlikeAndTakesNoEvents(String scene) throws IOException {
    String unwatched;
    try (DemoDriver driver = DemoDriver.start("menu", dataDir.resolve("unwatched"))) {
      unwatched =
          play(scene, driver).demo().recordings().replay().map(Replay::toText).orElseThrow();
    }
    try (DemoDriver driver = DemoDriver.start("menu", dataDir.resolve("watched"))) {
      Debugger debugger = Debugger.attach(driver.demo().loop());

      assertThat(play(scene, driver).demo().recordings().replay().map(Replay::toText))
          .contains(unwatched);
      assertThat(view(debugger.address())).contains("\"recorded\":true");
      debugger.close();
    }
  }

  @ParameterizedTest
  @CsvSource({"kroz,next idle tick", "lily,position", "superjack,life", "guild,Locks of"})
  void anUnrecordedSceneShowsItsValuesAndTakesEvents(String scene, String shown)
      throws IOException {
    try (DemoDriver driver = DemoDriver.start("menu", dataDir)) {
      driver.demo().recordings().keepNone();
      Debugger debugger = Debugger.attach(driver.demo().loop());

      play(scene, driver);

      assertThat(view(debugger.address())).contains(shown, "\"recorded\":false");
      debugger.close();
    }
  }
}

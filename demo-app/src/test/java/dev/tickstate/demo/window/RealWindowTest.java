package dev.tickstate.demo.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tickstate.demo.InputLog;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.Pointer;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
@Timeout(120)
class RealWindowTest {
  @TempDir
  Path dataDir;

  @Test
  void keysAndTypedTextDriveTheMenu() {
    try (RealWindow window = new RealWindow(dataDir)) {
      window
          .keys("Down", "s", "KP_2", "Down", "Down", "Return", "Return")
          .xdotool("type", "Red Two");

      assertThat(window.text())
          .contains("What should the games call you?", "Red Two")
          .doesNotContain("Player");
    }
  }

  @Test
  void aPointerThatRestsWhereTheWindowOpensMovesNoHighlight() {
    try (RealWindow earlier = new RealWindow(dataDir)) {
      earlier.moveTo(396, 340).moveTo(400, 340);
      assertThat(earlier.text()).doesNotContain("► Lily");
    }
    try (RealWindow window = new RealWindow(dataDir)) {
      assertThat(window.text()).contains("► Lily");
    }
  }

  @Test
  void aClickLandsOnTheScenesPixelAfterAResize() {
    InputLog scene = new InputLog();
    try (RealWindow window = new RealWindow(dataDir)) {
      window.demo().play(scene);
      window.resize(640, 500).click(2 * 100, 70 + 2 * 50);

      assertThat(scene.inputs.stream().map(Input::pointer).filter(Pointer::clicked))
          .extracting(Pointer::column, Pointer::row)
          .containsExactly(tuple(100, 50));
    }
  }
}

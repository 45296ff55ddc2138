package dev.tickstate.demo.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.Main;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlatformsTest {
  private static final Path HOME = Path.of("home");

  @Test
  void eachSystemHasItsUsualDataFolder() {
    assertThat(Platforms.dataDir("Linux", Map.of(), HOME))
        .isEqualTo(Path.of("home/.local/share/tickstate"));
    assertThat(Platforms.dataDir("Linux", Map.of("XDG_DATA_HOME", "/data"), HOME))
        .isEqualTo(Path.of("/data/tickstate"));
    assertThat(Platforms.dataDir("Windows 11", Map.of("APPDATA", "roaming"), HOME))
        .isEqualTo(Path.of("roaming/Tickstate"));
    assertThat(Platforms.dataDir("Mac OS X", Map.of(), HOME))
        .isEqualTo(Path.of("home/Library/Application Support/Tickstate"));
  }

  @Test
  void aRelativeDataHomeIsIgnoredAndTheHomeVariableIsNot() {
    assertThat(Platforms.dataDir("Linux", Map.of("XDG_DATA_HOME", "data", "HOME", "/ada"), HOME))
        .isEqualTo(Path.of("/ada/.local/share/tickstate"));
  }

  @Test
  void theWindowOpensAsLargeAsTheScreenAndItsScaleCallFor() {
    assertThat(OpeningSize.in(1280, 800, 1)).isEqualTo(new OpeningSize(1280, 800));
    assertThat(OpeningSize.in(1366, 700, 1)).isEqualTo(new OpeningSize(1120, 700));
    assertThat(OpeningSize.in(1920, 1080, 1)).isEqualTo(new OpeningSize(1280, 800));
    assertThat(OpeningSize.in(2560, 1440, 1.5)).isEqualTo(new OpeningSize(1920, 1200));
    assertThat(OpeningSize.in(3840, 2160, 1)).isEqualTo(new OpeningSize(2560, 1600));
  }

  @Test
  void onlyLinuxNeedsAVariableToHaveADisplay() {
    assertThat(Platforms.lacksDisplay("Linux", Map.of("DISPLAY", ""))).isTrue();
    assertThat(Platforms.lacksDisplay("Linux", Map.of("WAYLAND_DISPLAY", "wayland-0")))
        .isFalse();
    assertThat(Platforms.lacksDisplay("Windows 11", Map.of())).isFalse();
    assertThat(Platforms.lacksDisplay("Mac OS X", Map.of())).isFalse();
  }

  @Test
  void macOsRunsAgainOnTheFirstThreadWithTheSameOptionsAndArguments() {
    assertThat(Platforms.needsFirstThread(
            "Mac OS X", Map.of("JAVA_STARTED_ON_FIRST_THREAD_6", "1"), 7))
        .isTrue();
    assertThat(Platforms.needsFirstThread(
            "Mac OS X", Map.of("JAVA_STARTED_ON_FIRST_THREAD_7", "1"), 7))
        .isFalse();
    assertThat(Platforms.needsFirstThread("Linux", Map.of(), 7)).isFalse();
    assertThat(Platforms.relaunchCommand(
            List.of("-Xmx256m"), Main.class, List.of("play", "--data-dir", "my saves")))
        .containsSubsequence("-Xmx256m", "-XstartOnFirstThread", "-cp")
        .endsWith(Main.class.getName(), "play", "--data-dir", "my saves");
  }
}

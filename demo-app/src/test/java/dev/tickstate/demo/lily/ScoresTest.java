package dev.tickstate.demo.lily;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.app.Launch;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.save.SaveFile;
import dev.tickstate.lily.GameConfiguration;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoresTest {
  @TempDir
  Path dataDir;

  private Bests saved() {
    return SaveFile.of(dataDir.resolve("lily/bests.json"), Bests.FORMAT).load().orElseThrow();
  }

  @Test
  void aWinKeepsTheShorterTimeAndTheFewerHits() throws IOException {
    Files.createDirectory(dataDir.resolve("lily"));
    Files.write(
        dataDir.resolve("lily/bests.json"),
        Resources.toByteArray(Resources.getResource(getClass(), "bests-v1.json")));
    try (DemoDriver demo = DemoDriver.start("lily", new Launch(Engine.COMPILED, 1, dataDir))) {
      Player player = new Player(demo);
      demo.until(() -> player.battle().health() < player.battle().maxHealth(), 2000);
      player.playUntil(() -> player.view().isIn(GameConfiguration.State.VICTORY));
      int hits = player.battle().maxHealth() - player.battle().health();

      assertThat(hits).isBetween(1, 4);
      assertThat(saved().scores())
          .isEqualTo(Map.of("hunter", new Score(61, hits), "ogre", new Score(3725, 1)));
      demo.frames(120).tap(Key.ENTER).until(player::isAtTitle, 5).tap(Key.DOWN, Key.ENTER);
      assertThat(player.menu().get(0)).startsWith("The Hunter 0:01.0, " + hits + " hit");
    }
  }

  @Test
  void theClockStandsStillInAPause() {
    try (DemoDriver demo = DemoDriver.start("lily", new Launch(Engine.COMPILED, 1, dataDir))) {
      demo.frames(30).tap(Key.ESCAPE).frames(100).tap(Key.ESCAPE).frames(10);
      PlayScreen playing = (PlayScreen) Player.screen(demo.scene());

      assertThat(playing.stopwatch().fight().ticks())
          .isEqualTo(playing.view().tick())
          .isLessThan(50);
    }
  }

  @Test
  void aRushEndsWithItsSplitsAndKeepsTheirSum() {
    try (DemoDriver demo = DemoDriver.start("menu", new Launch(Engine.COMPILED, 1, dataDir))) {
      demo.demo().open("lily");
      demo.frames(1).tap(Key.UP, Key.UP, Key.ENTER);
      Player player = new Player(demo);
      for (int boss = 0; boss < 3; boss++) {
        player.playUntil(() -> player.view().isIn(GameConfiguration.State.VICTORY));
        demo.until(() -> player.view().isIn(GameConfiguration.State.FIGHT), 300);
      }
      player.playUntil(() -> Player.screen(demo.scene()) instanceof EndingScreen);

      Bests bests = saved();
      assertThat(bests.of(Bests.RUSH))
          .isEqualTo(LilyAttraction.BOSSES.stream()
              .map(boss -> bests.of(boss).orElseThrow())
              .reduce(Score::plus));
      demo.frames(100).tap(Key.ENTER);
      assertThat(player.menu())
          .anyMatch(line -> line.matches("Boss rush \\d:\\d\\d\\.\\d, .* hits?"));
      assertThat(dataDir.resolve("lily/progress.json")).doesNotExist();
    }
  }
}

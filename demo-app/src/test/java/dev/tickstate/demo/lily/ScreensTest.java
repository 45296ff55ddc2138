package dev.tickstate.demo.lily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.app.Launch;
import dev.tickstate.demo.lily.Screens.Event;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.tools.Coverage;
import dev.tickstate.lily.GameConfiguration;
import dev.tickstate.lily.LilyProgress;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScreensTest {
  @TempDir
  Path dataDir;

  @Test
  void everyTransitionCanBeTakenAndLeavesAScreenThatRuns() {
    var coverage = Coverage.of(LilyScene.CHART);
    try (DemoDriver demo = DemoDriver.start("lily", new Launch(Engine.COMPILED, 1, dataDir))) {
      LilyScene scene = (LilyScene) demo.scene();
      Player player = new Player(demo);
      coverage.watchAll(scene);
      scene.profile.keep(LilyProgress.none().withOpeningSeen().withBeaten("witch"));

      send(
          demo,
          Event.RETRY,
          Event.GAME_OVER,
          Event.CHOOSE_BOSS,
          Event.CHOOSE_REMATCH,
          Event.BACK,
          Event.BACK,
          Event.FIGHT,
          Event.AGAIN,
          Event.FIGHT,
          Event.GARDEN);
      player.playUntil(() -> player.view().isIn(GameConfiguration.State.FIGHT));
      player.playUntil(() -> player.view().isIn(GameConfiguration.State.VICTORY));
      send(demo, Event.AGAIN);
      send(demo, Event.RETRY, Event.GAME_OVER, Event.BACK, Event.CONTINUE, Event.BACK);
      send(demo, Event.NEW_QUEST, Event.BACK, Event.NEW_QUEST, Event.NEW_QUEST, Event.BACK);
      send(demo, Event.RUSH, Event.RETRY);
      player.playUntil(() -> player.view().isIn(GameConfiguration.State.VICTORY));
      player.playUntil(() -> scene.screen() instanceof EndingScreen);
      send(demo, Event.BACK, Event.BACK);

      assertThat(demo.isInMenu()).isTrue();
    }
    assertThat(coverage.untaken()).isEmpty();
  }

  private static void send(DemoDriver demo, Event... events) {
    for (Event event : events) {
      ((LilyScene) demo.scene()).send(event);
      demo.frames(1);
    }
  }
}

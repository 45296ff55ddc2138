package dev.tickstate.demo.superjack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.app.Launch;
import dev.tickstate.demo.superjack.Screens.Event;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.tools.Coverage;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScreensTest {
  @TempDir
  Path dataDir;

  @Test
  void everyTransitionCanBeTakenAndLeavesAScreenThatRuns() {
    var coverage = Coverage.of(SuperjackScene.CHART);
    try (DemoDriver demo = DemoDriver.start("menu", new Launch(Engine.COMPILED, 1, dataDir))) {
      demo.demo().open("superjack");
      SuperjackScene scene = (SuperjackScene) demo.frames(1).scene();
      coverage.watchAll(scene);

      send(demo, Event.BACK, Event.ARRIVE);
      scene.begin(Opponent.CASUAL);
      send(demo, Event.ARRIVE, Event.BACK, Event.SAVE, Event.RULES);
      scene.begin(Lesson.ATTACK);
      scene.begin(Lesson.BLOCK);
      send(demo, Event.MENU, Event.BACK);
      assertThat(demo.text()).contains("2. Block");
      send(demo, Event.CHOOSE_OPPONENT, Event.CONTINUE);
      scene.begin(Opponent.HUMAN);
      send(demo, Event.GET_UP, Event.BACK);

      assertThat(demo.isInMenu()).isTrue();
    }
    assertThat(coverage.untaken()).isEmpty();
  }

  private static void send(DemoDriver demo, Event... events) {
    for (Event event : events) {
      ((SuperjackScene) demo.scene()).send(event);
      demo.frames(1);
    }
  }
}

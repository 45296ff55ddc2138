package dev.tickstate.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.save.SaveData;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TasksTest {
  private final WolfGame game = new WolfGame();
  private final Debugger debugger = Debugger.attach(game);
  private final Page page = new Page(debugger);

  @AfterEach
  void close() {
    debugger.close();
  }

  private String marksAt(long tick) {
    return page.json("view?at=" + tick).getData("machine").getData("tasks").getString("0");
  }

  @Test
  void eachTickKeepsTheRunningPathAndTheLatestOutcomes() {
    for (int tick = 1; debugger.beginTick() && tick <= 3; tick++) {
      game.hurt = tick >= 2;
      game.machine.tick();
      if (tick == 3) {
        game.machine.send("dusk");
      }
    }

    // The steps are priority, sequence, howl, flee, selector, near and stalk.
    assertThat(marksAt(0)).isEqualTo("-------");
    assertThat(marksAt(1)).isEqualTo("r---rfr");
    assertThat(marksAt(2)).isEqualTo("rrsrcfc");
    assertThat(marksAt(3)).isEqualTo("ccsccfc");
  }

  @Test
  void aMemberOfACrowdHasItsOwnOutcomes() {
    var pack = Crowd.of(game.machine.chart());
    WolfGame other = new WolfGame();
    other.hurt = true;
    pack.spawn(other);
    var member = pack.member(pack.spawn(game));
    try (Debugger own = Debugger.attach(() -> List.of(member))) {
      own.beginTick();
      pack.tick();
      own.beginTick();

      SaveData machine = new Page(own).json("view").getData("machine");
      assertThat(machine.getData("tasks").getString("0")).isEqualTo("r---rfr");
    }
  }

  @Test
  void theChartNamesItsActionsAndWhereItWasWritten() {
    String id = page.json("view").getData("machine").getString("chart");
    SaveData chart = page.json("chart?id=" + id);

    assertThat(chart.getString("svg")).contains("curl up", "yawn");
    SaveData row = chart.getData("outline").getDataList("transitions").get(0);
    assertThat(row.getData("place").getString("file")).isEqualTo("WolfGame.java");
  }
}

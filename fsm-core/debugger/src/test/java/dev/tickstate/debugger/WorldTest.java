package dev.tickstate.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.world.Fields;
import dev.tickstate.fsm.world.GameWorld;
import dev.tickstate.fsm.world.Saved;
import java.io.IOException;
import java.net.Socket;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class WorldTest {
  private static final class Bat implements Saved {
    int flaps;

    @Override
    public void fields(Fields f) {
      flaps = f.of("flaps", flaps);
    }
  }

  private static final Chart<String, String, Bat> BAT = Chart.define("Bat", chart -> {
    chart.states("flying", "hanging");
    chart.state("flying").onTick(bat -> bat.flaps++);
    chart.from("flying").after(3).to("hanging");
  });

  private final GameWorld world = GameWorld.create(1);
  private final Bat queen = world.machine("queen", BAT, new Bat()).context();
  private final Crowd<String, String, Bat> swarm = world.crowd("swarm", BAT, Bat::new);
  private final Debugger debugger = Debugger.attach(world);
  private final Page page = new Page(debugger);

  @AfterEach
  void close() {
    debugger.close();
  }

  private List<String> values() {
    return page.json("view").getDataList("values").stream()
        .map(value -> (value.getString("name") + " " + value.getString("text")).strip())
        .toList();
  }

  @Test
  void aWorldIsPausedSteppedAndShownWithNoFurtherCall() throws IOException {
    try (Socket open = page.open()) {
      page.post("step?ticks=2");
      for (int i = 0; i < 5; i++) {
        world.tick();
      }

      assertThat(queen.flaps).isEqualTo(2);
      assertThat(values()).containsSubsequence("queen", "flaps 2");
    }
  }

  @Test
  void aGameThatAsksBeforeItsOwnStepIsNotAskedTwice() {
    for (int i = 0; debugger.beginTick() && i < 2; i++) {
      world.tick();
    }

    assertThat(page.json("view").getLong("tick")).isEqualTo(world.ticks()).isEqualTo(2);
  }

  @Test
  void aFollowedMemberShowsItsFields() throws IOException {
    Bat member = new Bat();
    member.flaps = 40;
    long id = swarm.spawn(member);

    page.whilePaused(
        debugger::beginTick, () -> page.post("follow?on=true&machine=swarm&member=" + id));

    assertThat(values()).startsWith("swarm #" + id, "flaps 40");
  }

  @Test
  void aRewindIsALineInTheLog() {
    GameWorld.Checkpoint start = world.checkpoint();
    for (int i = 0; i < 4; i++) {
      world.tick();
    }

    world.rewind(start);
    world.tick();

    assertThat(page.statesAt(4)).isEqualTo("flying");
    assertThat(page.log("").get(0).getString("words")).contains("rewind");
  }
}

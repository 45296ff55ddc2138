package dev.tickstate.fsm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.world.GameWorld;
import dev.tickstate.fsm.world.WorldGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReloadableChartTest {
  private final ReloadableChart<String, String, Void> door = ReloadableChart.of(door("open", 50));

  private static Chart<String, String, Void> door(String open, int delay) {
    return Chart.define("Door", chart -> {
      chart.states("shut", open);
      chart.state(open).defer("push");
      chart.from("shut").on("push").to(open);
      chart.from(open).after(delay).to("shut");
    });
  }

  @Test
  void aStoppedMachineKeepsItsVariables() {
    var machine = door.current().start();
    machine.variables().put("knocks", 3);
    machine.stop();
    door.reload(door("open", 3), Map.of());
    assertThat(machine.variables()).containsEntry("knocks", 3);
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void aMachineMovesInPlaceWithItsListenersAndWaitingEvents(Engine engine) {
    var first = door.current();
    var machine = first.start(engine);
    List<String> entered = new ArrayList<>();
    machine.addListener(row -> entered.add(row.toString()));
    machine.send("push");
    machine.send("push", new Object());
    machine.tick(4);

    assertThat(door.reload(door("ajar", 3), Map.of("open", "ajar")))
        .containsExactly(
            "Door: Renamed the state open to ajar",
            "Door: Shortened the timer to shut of ajar to its new delay");
    assertThat(machine.chart()).isSameAs(door.current());
    assertThat(machine.ticksIn("ajar")).isEqualTo(4);
    assertThat(machine.engine()).isEqualTo(engine);
    machine.tick(3);
    assertThat(entered).hasSize(3);
    assertThat(first.start().chart()).isSameAs(door.current());
  }

  @Test
  void aCrowdKeepsItsIdsViewsAndPosts() {
    var first = door.current();
    var crowd = Crowd.of(first);
    List<Long> ids = Stream.generate(() -> crowd.spawn(null)).limit(20).toList();
    var view = crowd.member(ids.get(9));
    ids.subList(0, 10).forEach(id -> crowd.send(id, "push"));
    crowd.post(ids.get(19), "push", 4);
    var mark = crowd.checkpoint();

    assertThat(door.reload(door("ajar", 3), Map.of("open", "ajar")))
        .contains("Door: Shortened the timer to shut of ajar to its new delay (10 times)");
    assertThat(view.state()).isEqualTo("ajar");
    assertThat(crowd.count("ajar")).isEqualTo(10);
    assertThatThrownBy(() -> crowd.rewind(mark)).hasMessageContaining("before it was reloaded");
    var fresh = crowd.checkpoint(mark);
    for (int tick = 0; tick < 4; tick++) {
      crowd.tick();
    }
    assertThat(crowd.count("ajar")).isEqualTo(1);
    assertThat(crowd.isIn(ids.get(19), "ajar")).isTrue();
    crowd.rewind(fresh);
    assertThat(crowd.count("ajar")).isEqualTo(10);
    assertThat(Crowd.of(first).chart()).isSameAs(door.current());
  }

  @Test
  void aMachineWhoseStatesAreAllGoneStartsOver() {
    var machine = door.current().start();
    machine.send("push");
    assertThat(door.reload(door("ajar", 3), Map.of()))
        .containsExactly(
            "Door: Entered the initial states, because the chart no longer has [open]");
    assertThat(machine.state()).isEqualTo("shut");
  }

  @Test
  void ifOneChangeFailsNoneIsMade() {
    var gate = ReloadableChart.of(door("open", 9));
    var before = door.current();
    var machine = before.start();
    machine.send("push");
    var changes = List.of(
        door.changeTo(door("open", 3), Map.of()),
        gate.changeTo(door("ajar", 3), Map.of("opne", "ajar")));

    assertThatThrownBy(() -> ReloadableChart.apply(changes))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("opne");
    assertThat(door.current()).isSameAs(before);
    assertThat(machine.ticksLeft("open")).isEqualTo(50);
  }

  @Test
  void aReloadFromAListenerIsRefused() {
    var machine = door.current().start();
    machine.addListener(row -> door.reload(door("open", 3), Map.of()));
    assertThatThrownBy(() -> machine.send("push")).hasMessageContaining("A reload cannot happen");
    door.reload(door("open", 3), Map.of());
    assertThatThrownBy(machine::tick).hasMessageContaining("failed earlier");
  }

  @Test
  void aWorldsCheckpointAndRecordingSayThatTheySpanAReload() {
    WorldGame<GameWorld, Engine> game = WorldGame.of(
        "doors",
        1,
        world -> {
          world.machine("front", door.current()).send("push");
          world.crowd("cells", door.current()).spawn(null);
          return world;
        },
        (world, input) -> world.tick(),
        Codec.ofEnum(Engine.class));
    var recorder = game.record(0);
    GameWorld world = recorder.view();
    recorder.step(Engine.COMPILED);
    var mark = world.checkpoint();

    door.reload(door("open", 3), Map.of());
    long checksum = world.checksum();
    assertThat(world.canRewind(mark)).isFalse();
    assertThatThrownBy(() -> world.rewind(mark))
        .hasMessageContaining("chart of front was reloaded");
    assertThat(world.checksum()).isEqualTo(checksum);
    assertThat(world.canRewind(world.checkpoint(mark))).isTrue();

    recorder.step(Engine.COMPILED);
    assertThat(recorder.replay().notice().orElseThrow()).contains("was reloaded");
    assertThat(recorder.replay().verify(game, Engine.COMPILED)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void aRewindRevivesAFailedMachine(Engine engine) {
    var machine = door("open", 2).start(engine);
    var mark = machine.checkpoint();
    var trap = machine.addListener(row -> {
      throw new IllegalStateException("trap");
    });
    assertThatThrownBy(() -> machine.send("push")).isInstanceOf(MachineException.class);
    trap.close();
    machine.rewind(mark);
    assertThat(machine.send("push")).isTrue();
    machine.tick(2);
    assertThat(machine.state()).isEqualTo("shut");
  }
}

package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.built;
import static dev.tickstate.fsm.TestCharts.chart;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.save.SaveException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class MigrationTest {
  private final List<String> log = new ArrayList<>();

  /** A machine that has spent 10 ticks in A, which had a timer of 30. */
  private static Snapshot saved() {
    var machine =
        built(c -> c.states("A", "B").state("A").after(30, "done")).start(Engine.COMPILED);
    machine.tick(10);
    return machine.snapshot();
  }

  @OnBothEngines
  void aLeafThatGainedChildrenEntersTheDefaultOneWithoutItsActions(Engine engine) {
    var chart = built(c -> {
      c.states("A").state("A").children("PICK", "X", "Y").after(30, "done");
      c.state("PICK").as(StateKind.CHOICE);
      c.state("Y").onEntry(seen -> seen.add("entered"));
      c.from("PICK").when("x", seen -> false).to("X");
      c.from("PICK").run(seen -> seen.add("picked")).to("Y");
      c.from("Y").after(4).to("X");
    });
    assertThatThrownBy(() -> chart.restore(engine, saved(), log))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("migrate");
    var migration = chart.migrate(engine, saved(), log);
    assertThat(migration.repairs())
        .containsExactly("Entered PICK, the default of state A", "Started the timer to X of Y");
    assertThat(migration.machine().activeStates()).containsExactly("A", "Y");
    assertThat(migration.machine().ticksLeft("A")).isEqualTo(20);
    assertThat(log).isEmpty();
    migration.machine().tick(4);
    assertThat(migration.machine().state()).isEqualTo("X");
  }

  @OnBothEngines
  void aRenamedTimerIsDroppedAndTheNewOneStarts(Engine engine) {
    var chart = built(c -> {
      c.states("NEW", "B").state("NEW").after(5, "over");
      c.from("NEW").on("over").to("B");
    });
    var migration = chart.migrate(engine, saved(), null, Map.of("A", "NEW"));
    assertThat(migration.repairs())
        .containsExactly(
            "Renamed the state A to NEW",
            "Dropped the timer done, which NEW does not have",
            "Started the timer over of NEW");
    migration.machine().tick(5);
    assertThat(migration.machine().state()).isEqualTo("B");
  }

  @OnBothEngines
  void aNewEventlessWayOutIsTakenByTheNextTickEvenAfterAnotherSave(Engine engine) {
    var chart = built(c -> {
      c.states("A", "B").state("A").after(30, "done");
      c.from("A").run(seen -> seen.add("left")).to("B");
    });
    var migration = chart.migrate(engine, saved(), log);
    assertThat(migration.repairs()).containsExactly("The next tick will take A -> B");
    assertThat(log).isEmpty();
    var machine = chart.restore(engine, migration.machine().snapshot(), log);
    machine.tick();
    assertThat(machine.state()).isEqualTo("B");
  }

  @OnBothEngines
  void anUnchangedChartNeedsNoRepairAndItsSpentTimersStaySpent(Engine engine) {
    var chart = built(c -> {
      c.states("A", "B").state("A").after(2, "gift");
      c.from("A").on("gift").run(seen -> seen.add("gift")).stay();
      c.from("A").after(3).when("never", seen -> false).to("B");
    });
    var machine = chart.start(engine, log);
    machine.tick(10);
    var migration = chart.migrate(engine, machine.snapshot(), log);
    assertThat(migration.repairs()).isEmpty();
    assertThat(migration.machine().snapshot()).isEqualTo(machine.snapshot());
  }

  @OnBothEngines
  void aRowsTimerFollowsItsRenamedTargetAndAMovedStateItsNewParent(Engine engine) {
    var old = built(c -> {
          c.states("P", "Q").state("P").children("A", "B");
          c.from("A").after(30).to("B");
        })
        .start(engine);
    old.tick(10);
    var chart = built(c -> {
      c.states("P", "Q").state("Q").children("C", "A");
      c.from("A").after(45).to("C");
    });
    var machine = chart.migrate(engine, old.snapshot(), null, Map.of("B", "C")).machine();
    assertThat(machine.activeStates()).containsExactly("Q", "A");
    assertThat(machine.ticksLeft("A")).isEqualTo(20);
  }

  @Test
  void aSnapshotWithNoKnownStateIsRefused() {
    assertThatThrownBy(() -> built(c -> c.states("X")).migrate(Engine.COMPILED, saved(), null))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("none of the states [A]");
  }

  @OnBothEngines
  void restoreRefusesAStateThatGainedARowWithItsOwnTimer(Engine engine) {
    var chart = built(c -> {
      c.states("A", "B").state("A").after(4, "done");
      c.from("A").after(3).to("B");
    });
    assertThatThrownBy(() -> chart.restore(engine, saved()))
        .hasMessageContainingAll("A has gained the timer to B", "migrate");
    assertThat(chart.migrate(engine, saved(), null).machine().timers("A"))
        .isEqualTo(Map.of("done", 4, "to B", 3));
  }

  @Test
  void timersFollowAChainOfRenames() {
    BiFunction<String, String, Chart<String, String, List<String>>> leadingTo =
        (first, second) -> built(c -> {
          c.states("A", first, second);
          c.from("A").after(10).to(first);
          c.from("A").after(50).to(second);
        });
    var old = leadingTo.apply("P1", "P2").start(Engine.COMPILED);
    old.tick(3);
    var migration = leadingTo
        .apply("P2", "P3")
        .migrate(Engine.COMPILED, old.snapshot(), null, Map.of("P1", "P2", "P2", "P3"));
    assertThat(migration.machine().timers("A")).isEqualTo(Map.of("to P2", 7, "to P3", 47));
  }

  @OnBothEngines
  void anEventThatIsNoLongerDeferredIsSentByTheNextTick(Engine engine) {
    var old = built(c -> c.states("A").state("A").defer("go")).start(engine);
    old.send("go");
    var chart = built(c -> {
      c.states("A", "B").from("A").on("go").to("B");
      c.from("A").when("asked too early", seen -> !seen.add("asked")).to("B");
    });
    var machine = chart.migrate(engine, old.snapshot(), log).machine();
    assertThat(log).isEmpty();
    machine.tick();
    assertThat(machine.state()).isEqualTo("B");
  }
}

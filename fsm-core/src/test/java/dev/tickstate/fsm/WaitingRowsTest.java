package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.built;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.List;

/** Rows that wait: for nested final states, for a condition, or behind a higher priority. */
class WaitingRowsTest {
  private final List<String> log = new ArrayList<>();

  @OnBothEngines
  void onDoneWaitsForTheFinalStatesInsideEachRegionsComposite(Engine engine) {
    var machine = built(c -> {
          c.states("BOTH", "AFTER").state("BOTH").region("left").region("right");
          for (String side : List.of("left", "right")) {
            c.state(side).children(side + " busy", side + " done");
            c.state(side + " done").as(StateKind.FINAL);
            c.from(side + " busy").on(side).to(side + " done");
          }
          c.from("BOTH").onDone().to("AFTER");
        })
        .start(engine);
    machine.send("right");
    assertThat(machine.state()).isEqualTo("BOTH");
    machine.send("left");
    assertThat(machine.state()).isEqualTo("AFTER");
  }

  @OnBothEngines
  void localPolledRowsAreAListOfPriorities(Engine engine) {
    var machine = built(c -> {
          c.states("alive").state("alive").children("roam", "flee", "hunt");
          c.state("flee").onEntry(seen -> seen.add("ran"));
          c.from("alive").when("low", seen -> seen.contains("low")).local().to("flee");
          c.from("alive").when("prey", seen -> seen.contains("prey")).local().to("hunt");
        })
        .start(engine, log);
    log.addAll(List.of("prey", "low"));
    machine.tick(5);
    assertThat(machine.state()).isEqualTo("flee");
    assertThat(log).containsOnlyOnce("ran");
    log.remove("low");
    machine.tick(5);
    assertThat(machine.state()).isEqualTo("hunt");
  }

  @OnBothEngines
  void withoutLocalTheErrorNamesTheRepair(Engine engine) {
    var chart = built(c -> {
      c.states("alive").state("alive").children("roam", "flee");
      c.from("alive").when("low", seen -> true).to("flee");
    });
    assertThatThrownBy(() -> chart.start(engine, log))
        .hasMessageContainingAll("alive -> flee [low]", "Add local()");
  }

  @OnBothEngines
  void asSoonAsWaitsForItsDelayAndThenForItsConditionAcrossASave(Engine engine) {
    var chart = built(c -> c.states("A", "B")
        .from("A")
        .after(10)
        .asSoonAs("open", seen -> seen.contains("open"))
        .to("B"));
    var early = chart.start(engine, List.of("open"));
    early.tick(9);
    assertThat(early.state()).isEqualTo("A");
    early.tick();
    assertThat(early.state()).isEqualTo("B");

    var late = chart.start(engine, log);
    late.tick(50);
    late = chart.restore(engine, late.snapshot(), log);
    log.add("open");
    assertThat(late.state()).isEqualTo("A");
    late.tick();
    assertThat(late.state()).isEqualTo("B");
  }

  @OnBothEngines
  void explainLeavesOutARegionThatAnEarlierRowHasLeft(Engine engine) {
    var machine = built(c -> {
          c.states("P", "OUT").state("P").region("A").region("B", "C");
          c.from("A").on("go").to("OUT");
          c.from("B").on("go").to("C");
        })
        .start(engine);
    assertThat(machine.explain("go")).hasToString("go fires: A -> OUT on go");
  }

  @OnBothEngines
  void explainDrawsNothingFromTheGamesGenerator(Engine engine) {
    Chart<String, String, SeededRandom> chart = Chart.define("Boss", c -> {
      c.random(random -> random).states("P");
      c.state("P").region("A", "PICK", "B").region("C");
      c.state("PICK").as(StateKind.CHOICE);
      c.from("A").on("go").to("PICK");
      c.from("PICK").weight(1).to("A");
      c.from("PICK").weight(1).to("B");
    });
    var machine = chart.start(engine, new SeededRandom(4));
    assertThat(machine.explain("go").reason()).isEqualTo(Explanation.Reason.FIRES);
    assertThat(machine.context().nextLong()).isEqualTo(new SeededRandom(4).nextLong());
  }

  @OnBothEngines
  void aFailureNamesTheActionThatThrew(Engine engine) {
    var chart = built(c -> {
      c.states("A").state("A").onTick("stroll", seen -> {}).onTick("trip", seen -> seen.get(9));
      c.from("A").on("go").run("slip", seen -> seen.get(9)).stay();
    });
    assertThatThrownBy(chart.start(engine, log)::tick)
        .hasMessageContaining("the action \"trip\" threw");
    assertThatThrownBy(() -> chart.start(engine, log).send("go"))
        .hasMessageContaining("the action \"slip\" threw");
  }
}

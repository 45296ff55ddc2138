package dev.tickstate.fsm.tools;

import static dev.tickstate.fsm.TestCharts.built;
import static dev.tickstate.fsm.TestCharts.chart;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.OnBothEngines;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.oracle.RandomCharts;
import dev.tickstate.fsm.task.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class WalksTest {
  private static final Chart<String, String, List<String>> DOOR = built(c -> {
    c.states("SHUT", "TRY", "OPEN", "JAMMED", "GONE", "LOST").state("TRY").as(StateKind.CHOICE);
    c.from("SHUT").on("push").to("TRY");
    c.from("TRY").when("has key", has -> has.contains("has key")).to("OPEN");
    c.from("TRY").to("SHUT");
    c.from("OPEN").after(90).send("slam").to("SHUT");
    c.from("OPEN").when("windy", has -> has.contains("windy")).to("GONE");
    c.from("SHUT")
        .on("slam")
        .whileIn("SHUT")
        .when("old", has -> has.contains("old"))
        .to("JAMMED");
  });

  @Test
  void theShortestWalkListsItsEventsAndTheGuardsThatItAssumes() {
    Walk<String, String> walk = Walks.to(DOOR, "OPEN").orElseThrow();
    assertThat(walk.events()).containsExactly("push");
    assertThat(walk).hasToString("start, push [has key, not windy]");
    assertThat(Walks.to(DOOR, "SHUT").orElseThrow().events()).isEmpty();
    assertThat(Walks.to(DOOR, "LOST")).isEmpty();
  }

  @OnBothEngines
  void coveringWalksTakeEveryTransitionOfARealMachine(Engine engine) {
    var coverage = Coverage.of(DOOR);
    for (Walk<String, String> walk : Walks.covering(DOOR)) {
      List<String> facts = new ArrayList<>();
      var machine = DOOR.start(engine, facts, coverage.listener());
      for (Walk.Step<String, String> step : walk.steps()) {
        facts.clear();
        step.assumptions().stream()
            .filter(Walk.Assumption::holds)
            .forEach(fact -> facts.add(fact.guard()));
        step.play(machine);
      }
    }
    assertThat(coverage.untaken()).isEmpty();
  }

  @OnBothEngines
  void aStepSaysWhichPayloadItNeedsEvenBehindAChoiceOrADeferral(Engine engine) {
    var chart = built(c -> {
      c.states("A", "B", "PICK", "C", "D").state("PICK").as(StateKind.CHOICE);
      c.state("A").defer("hit");
      c.from("A").on("say").when("polite", String.class, (log, text) -> true).to("B");
      c.from("B").on("hit").to("PICK");
      c.from("PICK").run(Integer.class, (log, damage) -> log.add("" + damage)).to("C");
      c.from("C").on("rest").to("D");
    });
    Walk<String, String> walk = Walks.to(chart, "D").orElseThrow();
    assertThat(walk.toString()).contains("say(String) [polite]", "hit(Integer)", "rest");

    var machine = chart.start(engine, new ArrayList<>());
    assertThatThrownBy(() -> walk.steps().get(1).play(machine))
        .hasMessageContaining("needs a payload of type");
    for (Walk.Step<String, String> step : walk.steps()) {
      step.play(machine, step.payloadType().equals(Optional.of(Integer.class)) ? 3 : "please");
    }
    assertThat(machine.state()).isEqualTo("D");
  }

  @OnBothEngines
  void aStepWaitsForATaskToEnd(Engine engine) {
    var chart = built(c -> {
      c.states("A", "B", "C").state("B").does(Tasks.pause(30));
      c.from("A").on("go").to("B");
      c.from("B").onSuccess().to("C");
    });
    Walk<String, String> walk = Walks.to(chart, "C").orElseThrow();
    assertThat(walk).hasToString("start, go, tick [the task of B succeeded]");

    var machine = chart.start(engine, new ArrayList<>());
    walk.steps().forEach(step -> step.play(machine));
    assertThat(machine.state()).isEqualTo("C");
  }

  @Test
  void aWalkThroughRegionsWaitsForTheStateThatARowNeeds() {
    var chart = built(c -> {
      c.region("GROUND", "AIR").region("READY", "DIVE");
      c.from("GROUND").after(40).to("AIR");
      c.from("READY").on("swing").whileIn("AIR").to("DIVE");
    });
    assertThat(Walks.to(chart, "DIVE").orElseThrow()).hasToString("start, wait in GROUND, swing");
  }

  @Test
  void aWalkWaitsOutALongTimerBesideAShortRepeatingOneAndUsesDeferredEvents() {
    var chart = built(c -> {
      c.states("A", "B", "C", "D").state("A").defer("early");
      c.from("A").every(5).stay();
      c.from("A").after(30).to("B");
      c.from("B").on("early").to("C");
    });
    assertThat(Walks.to(chart, "B").orElseThrow().steps()).hasSize(7);
    assertThat(Walks.covering(chart)).flatMap(Walk::transitions).containsAll(chart.transitions());
    assertThat(Walks.to(chart, "D")).isEmpty();
  }

  @Test
  void aWalkThroughARandomChartNamesTheGuardsOfEveryTransitionThatItTakes() {
    int guarded = 0;
    for (int seed = 0; seed < 40; seed++) {
      var chart = RandomCharts.of(seed);
      if (chart.states().size() < 8) {
        for (Walk<String, String> walk : Walks.covering(chart)) {
          for (var transition : walk.transitions()) {
            String name = transition.guardName().orElse("").replaceAll("in \\w+( and )?", "");
            if (!name.isEmpty()) {
              guarded++;
              assertThat(walk.assumptions()).contains(new Walk.Assumption(name, true));
            }
          }
        }
      }
    }
    assertThat(guarded).isPositive();
  }
}

package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.arrow;
import static dev.tickstate.fsm.TestCharts.built;
import static dev.tickstate.fsm.TestCharts.chart;
import static dev.tickstate.fsm.TestCharts.level;
import static dev.tickstate.fsm.TestCharts.trace;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RegionsTest {
  private static final Chart<String, String, List<String>> NESTED = built(c -> {
    c.states("PLAY", "PAUSE", "WON", "BOTH");
    c.state("PLAY").children("HERO", "H");
    c.state("H").as(StateKind.DEEP_HISTORY);
    c.state("BOTH").as(StateKind.JOIN);
    c.state("HERO").region("GROUND", "AIR").region("READY", "ATTACK");
    c.state("AIR").children("RISE", "FALL");
    c.state("ATTACK").region("WINDUP", "STRIKE").region("SILENT", "SHOUT");
    c.from("GROUND").on("jump", "all").to("AIR");
    c.from("READY").on("swing", "all").to("ATTACK");
    c.from("RISE").after(3).to("FALL");
    c.from("WINDUP").on("strike").to("STRIKE");
    c.from("SILENT").on("strike").to("SHOUT");
    c.from("PLAY").on("pause").to("PAUSE");
    c.from("PAUSE").on("resume").to("H");
    c.join("BOTH", "FALL", "STRIKE");
    c.from("BOTH").to("WON");
  });

  @OnBothEngines
  void regionsAreEnteredAndLeftInDeclarationOrderAtEveryDepth(Engine engine) {
    var machine = NESTED.start(engine);
    List<String> trace = trace(machine);
    machine.send("all");
    machine.send("pause");
    assertThat(String.join(" ", trace))
        .isEqualTo("-GROUND +AIR +RISE -READY +ATTACK +WINDUP +SILENT"
            + " -RISE -AIR -WINDUP -SILENT -ATTACK -HERO -PLAY +PAUSE");
  }

  @OnBothEngines
  void deepHistoryResumesNestedRegionsAcrossASave(Engine engine) {
    var machine = NESTED.start(engine);
    List.of("all", "strike", "pause").forEach(machine::send);
    assertThat(machine.history())
        .containsExactly("HERO", "AIR", "RISE", "ATTACK", "STRIKE", "SHOUT");
    var loaded = NESTED.restore(engine, Snapshot.fromText(machine.snapshot().toText()));
    loaded.send("resume");
    assertThat(loaded.activeStates())
        .containsExactly("PLAY", "HERO", "AIR", "RISE", "ATTACK", "STRIKE", "SHOUT");
  }

  @OnBothEngines
  void aJoinWaitsForStatesAtDifferentDepths(Engine engine) {
    var machine = NESTED.start(engine);
    List.of("all", "strike").forEach(machine::send);
    machine.tick(2);
    assertThat(machine.state()).isEqualTo("HERO");
    machine.tick();
    assertThat(machine.state()).isEqualTo("WON");
  }

  @OnBothEngines
  void completionPassesFromTheInsideOut(Engine engine) {
    var machine = built(c -> {
          c.states("JOB", "REST").state("JOB").region("L", "L_END").region("R", "R_END");
          c.state("L").children("WORK", "WORKED");
          List.of("L_END", "R_END", "WORKED").forEach(end -> c.state(end).as(StateKind.FINAL));
          c.from("WORK").on("left").to("WORKED");
          c.from("L").to("L_END");
          c.from("R").on("right").to("R_END");
          c.from("JOB").to("REST");
        })
        .start(engine);
    machine.send("right");
    List<String> trace = trace(machine);
    machine.send("left");
    assertThat(String.join(" ", trace))
        .isEqualTo("-WORK +WORKED -WORKED -L +L_END -L_END -R_END -JOB +REST");
  }

  @OnBothEngines
  void topLevelRegionsRunInOrderAndFinishTogether(Engine engine) {
    var machine = chart(
            s -> {
              level(s, null, "A1").end("A2");
              level(s, null, "B1", "B2").end("B3");
            },
            t -> {
              arrow(t, "B1", "go", "B2");
              arrow(t, "B2", "go", "B3");
              arrow(t, "A1", "go", "A2");
            })
        .start(engine);
    List<String> trace = trace(machine);
    machine.send("go");
    assertThat(trace).containsExactly("-A1", "+A2", "-B1", "+B2");
    assertThat(machine.isFinished()).isFalse();
    machine.send("go");
    assertThat(machine.isFinished()).isTrue();
  }

  @OnBothEngines
  void aForkMayBeTheParentOfItsRegions(Engine engine) {
    var machine = chart(
            s -> {
              level(s, null, "START").fork("SPLIT");
              level(s, "SPLIT", "L1", "L2");
              level(s, "SPLIT", "R1", "R2");
            },
            t -> {
              arrow(t, "START", "go", "SPLIT");
              t.withFork().source("SPLIT").target("L2").target("R2");
            })
        .start(engine);
    machine.send("go");
    assertThat(machine.activeStates()).containsExactly("SPLIT", "L2", "R2");
  }

  @OnBothEngines
  void aJoinTakesItsTrueExitAndFailsByNameIfThereIsNone(Engine engine) {
    var chart = built(c -> {
      c.states("P", "MET", "YES", "NO").state("P").region("L1", "L2").region("R");
      c.state("MET").as(StateKind.JOIN);
      c.from("L1").on("go").to("L2");
      c.join("MET", "L2", "R");
      c.from("MET").when("yes", log -> log.contains("yes")).to("YES");
      c.from("MET").when("no", log -> log.contains("no")).to("NO");
    });
    var machine = chart.start(engine, List.of("no"));
    machine.send("go");
    assertThat(machine.state()).isEqualTo("NO");
    assertThatThrownBy(() -> chart.start(engine, List.of()).send("go"))
        .isInstanceOf(MachineException.class)
        .hasMessageContaining("every way out of the join MET has a false guard");
  }

  @Test
  void springsOwnMachineShowsTheStatesOfFlatRegions() {
    var machine = built(c -> c.states("P").state("P").region("L").region("R")).start(Engine.SPRING);
    assertThat(machine.springMachine().orElseThrow().getState().getIds())
        .containsExactlyInAnyOrder("P", "L", "R");
  }

  @Test
  void aChartTellsItsTree() {
    assertThat(NESTED.parent("RISE")).contains("AIR");
    assertThat(NESTED.parent("PLAY")).isEmpty();
    assertThat(NESTED.children("HERO")).containsExactly("GROUND", "AIR", "READY", "ATTACK");
    assertThat(NESTED.regions("HERO"))
        .containsExactly(List.of("GROUND", "AIR"), List.of("READY", "ATTACK"));
    assertThat(NESTED.regions()).containsExactly(List.of("PLAY", "PAUSE", "WON", "BOTH"));
    assertThat(NESTED.states())
        .filteredOn(id -> NESTED.definition().state(id).region().initial().id().equals(id))
        .contains("READY")
        .doesNotContain("AIR");
    assertThat(NESTED.kind("H")).isEqualTo(StateKind.DEEP_HISTORY);
    assertThat(NESTED.transitions())
        .map(ChartTransition::sources)
        .contains(List.of("FALL", "STRIKE"));
  }

  @OnBothEngines
  void aMachineCanStartInGivenStatesWithOrWithoutTheirActions(Engine engine) {
    var chart = built(c -> {
      c.states("MENU", "PLAY").state("PLAY").region("L1", "L2").region("R1", "R2");
      c.state("L2").onEntry(log -> log.add("entered"));
      c.from("L2").after(4).to("L1");
    });
    var started = chart.startIn(engine, new ArrayList<>(), List.of("L2"));
    var placed = chart.restoreIn(engine, new ArrayList<>(), List.of("L2"));
    assertThat(started.activeStates()).containsExactly("PLAY", "L2", "R1");
    assertThat(placed.snapshot()).isEqualTo(started.snapshot());
    assertThat(started.context()).containsExactly("entered");
    assertThat(placed.context()).isEmpty();
    assertThatThrownBy(() -> chart.startIn(engine, List.of(), List.of("L1", "L2")))
        .hasMessageContaining("[L1, L2] cannot be active together");
  }
}

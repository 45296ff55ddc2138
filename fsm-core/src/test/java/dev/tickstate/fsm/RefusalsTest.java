package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.arrow;
import static dev.tickstate.fsm.TestCharts.chart;
import static dev.tickstate.fsm.TestCharts.level;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ascii;
import dev.tickstate.fsm.TestCharts.Part;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;

class RefusalsTest {
  private static void refusesStates(
      Part<StateMachineStateConfigurer<String, String>> states, String... words) {
    assertThatThrownBy(() -> chart(states, t -> {}))
        .isInstanceOf(ChartException.class)
        .hasMessageContainingAll(words);
  }

  private static void refusesTable(
      Part<StateMachineTransitionConfigurer<String, String>> table, String... words) {
    assertThatThrownBy(() -> chart(s -> level(s, null, "HOME", "AWAY").end("END"), table))
        .isInstanceOf(ChartException.class)
        .hasMessageContainingAll(words);
  }

  @Test
  void shapesThatCannotRunAreRefusedWithTheStateAndTheRepair() {
    assertThatThrownBy(() -> chart(
            s -> {
              level(s, null, "A");
              level(s, null, "B");
            },
            t -> arrow(t, "A", "go", "B")))
        .hasMessageContainingAll("A -> B on go", "one top-level region to another", "inside one");
    refusesStates(
        s -> level(s, null, "A").choice("WHICH").state("WHICH", "later"), "WHICH", "defer");
    refusesStates(s -> level(s, null, "A").join("BOTH"), "BOTH is a join with no way out");
  }

  @Test
  void malformedStatesAreRefusedByName() {
    refusesStates(s -> {}, "no top-level states");
    refusesStates(s -> s.withStates().state("A"), "no initial state", "[A]");
    refusesStates(s -> level(s, null, "A").choice("WHICH"), "WHICH", "last()");
    refusesStates(
        s -> {
          level(s, null, "A");
          level(s, "GHOST", "B");
        },
        "GHOST is a parent but is not declared");
    refusesStates(
        s -> {
          level(s, null, "P", "A");
          level(s, "P", "A");
        },
        "A is declared both");
    refusesStates(
        s -> level(s, null, "A").stateExit("A", ChartConfiguration.after(3, "late")),
        "late",
        "not an entry action");
  }

  @Test
  void malformedTransitionsAreRefusedByName() {
    refusesTable(t -> arrow(t, "HOME", "go", "NOWHERE"), "NOWHERE is not declared");
    refusesTable(
        t -> arrow(t, "HOME", null, "AWAY").timer(100), "HOME", "Chart.of(configuration, 60)");
    refusesTable(t -> arrow(t, "HOME", null, "AWAY").timerOnce(100), "HOME", "wall-clock");
    refusesTable(t -> arrow(t, "END", "go", "HOME"), "END ends the chart");
    refusesTable(
        t -> arrow(t, "HOME", "go", "AWAY").guard(c -> true).guard(c -> false), "two guards");
    refusesTable(t -> arrow(t, "HOME", "go", "AWAY").event("run"), "HOME", "two events");
    refusesTable(t -> t.withInternal().source("HOME"), "HOME has no event");
    refusesTable(t -> t.withExternal().source("HOME").event("go"), "HOME has no target");
    refusesTable(t -> t.withChoice().source("HOME").last("AWAY"), "HOME", "choice()");
  }

  @Test
  void twoStatesMayNotShareAName() {
    var configuration = TestCharts.configuration(s -> level(s, null, "a", "A"), t -> {});
    assertThatThrownBy(() -> Chart.of(configuration, Ascii::toUpperCase, event -> event))
        .hasMessageContaining("Two different states are named A");
  }

  @Test
  void readingAChartRunsNoGuardOrAction() {
    List<String> ran = new ArrayList<>();
    var chart = chart(
        s -> level(s, null, "A", "B").stateEntry("A", context -> ran.add("entry")),
        t -> arrow(t, "A", null, "B").guard(context -> ran.add("guard")));
    assertThat(ran).isEmpty();
    chart.start(Engine.COMPILED);
    assertThat(ran).containsExactly("entry", "guard");
  }
}

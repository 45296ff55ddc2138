package dev.tickstate.fsm.tools;

import static dev.tickstate.fsm.TestCharts.arrow;
import static dev.tickstate.fsm.TestCharts.built;
import static dev.tickstate.fsm.TestCharts.chart;
import static dev.tickstate.fsm.TestCharts.level;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartConfiguration;
import dev.tickstate.fsm.loop.CoreConfiguration;
import dev.tickstate.fsm.task.Task;
import dev.tickstate.fsm.task.Tasks;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChecksTest {
  private static List<String> faults(Chart<?, ?, ?> chart) {
    return Checks.run(chart).stream()
        .map(finding -> finding.kind() + " " + finding.states())
        .toList();
  }

  @Test
  void theCoreChartIsClean() {
    assertThat(Checks.run(Chart.of(new CoreConfiguration()))).isEmpty();
  }

  @Test
  void aPolledRowIntoItsOwnStateIsFoundUnlessItIsLocal() {
    for (boolean local : new boolean[] {false, true}) {
      var findings = Checks.run(built(c -> {
        c.states("alive").state("alive").children("fight", "flee");
        var row = c.from("alive").when("low", List::isEmpty);
        (local ? row.local() : row).to("flee");
        c.from("flee").after(9).to("fight");
      }));
      assertThat(findings.toString().contains("Make it local()")).isEqualTo(!local);
      assertThat(findings).hasSize(local ? 0 : 1);
    }
  }

  @Test
  void polledRowsThatLeadRoundOnOneConditionAreFoundOnce() {
    for (String wayBack : List.of("near", "far")) {
      assertThat(faults(built(c -> {
            c.states("idle", "turn", "chase");
            c.from("idle").when("near", List::isEmpty).to("turn");
            c.from("turn").to("chase");
            c.from("chase").when(wayBack, List::isEmpty).to("idle");
          })))
          .isEqualTo(wayBack.equals("near") ? List.of("ENDLESS_POLL [idle]") : List.of());
    }
  }

  @Test
  void aStateWhoseOnlyWayOutHasOneTickIsFoundAtThatRow() {
    var findings = Checks.run(built(c -> {
      c.states("A", "B");
      c.from("A").after(10).when("free", List::isEmpty).to("B");
      c.from("B").after(10).asSoonAs("free", List::isEmpty).to("A");
    }));
    assertThat(findings).singleElement().satisfies(finding -> {
      assertThat(finding.kind()).isEqualTo(Checks.Kind.MISSABLE_TIMER);
      assertThat(finding.toString()).contains("State A", "asSoonAs");
      assertThat(finding.place().orElseThrow().file()).isEqualTo("ChecksTest.java");
    });
  }

  @Test
  void stepsAndOutcomesThatNeverComeAreFoundAndSoIsAnOutcomeWithNoRow() {
    Task<List<String>> look = Tasks.condition("empty", List::isEmpty);
    assertThat(faults(built(c -> {
          c.states("A", "B");
          c.state("A").does(look);
          c.state("B").does(Tasks.sequence(Tasks.repeat(look), look));
          c.from("A").onSuccess().to("B");
          c.from("B").onFailure().to("A");
          c.from("B").on("go").to("A");
        })))
        .containsExactly("UNREACHABLE_STEP [B]", "UNREACHABLE_STEP [B]", "UNHEARD_OUTCOME [A]");
  }

  @Test
  void anUnreachableCompositeIsListedWithoutItsChildren() {
    assertThat(faults(chart(
            s -> {
              level(s, null, "A", "LOST").end("END");
              level(s, "LOST", "INNER");
            },
            t -> {
              arrow(t, "A", "go", "END");
              arrow(t, "LOST", "go", "A");
            })))
        .containsExactly("UNREACHABLE [LOST]");
  }

  @Test
  void aStateLeftOnlyForItselfIsADeadEndButOneWhoseParentLeavesIsNot() {
    assertThat(faults(chart(
            s -> {
              level(s, null, "P", "TRAP");
              level(s, "P", "A");
            },
            t -> {
              arrow(t, "P", "go", "TRAP");
              arrow(t, "TRAP", "go", "TRAP");
            })))
        .containsExactly("DEAD_END [TRAP]");
  }

  @Test
  void aTransitionBehindAnUnguardedOneIsShadowedAndReachesNothing() {
    var chart = chart(s -> level(s, null, "A", "RARE").end("END"), t -> {
      arrow(t, "A", "go", "END");
      arrow(t, "A", "go", "RARE").guard(ChartConfiguration.named("lucky", context -> true));
    });
    assertThat(faults(chart)).containsExactly("UNREACHABLE [RARE]", "SHADOWED [A]");
    assertThat(Checks.run(chart).get(1).toString())
        .startsWith("A -> RARE on go [lucky] can never fire, because A -> END on go has no guard");
  }

  @Test
  void aParentIsShadowedOnlyWhenEveryChildTakesTheEvent() {
    assertThat(faults(chart(
            s -> {
              level(s, null, "P").end("END");
              level(s, "P", "A", "B");
            },
            t -> {
              arrow(t, "A", "go", "B");
              arrow(t, "B", "go", "A");
              arrow(t, "P", "go", "END");
              arrow(t, "A", "stop", "B");
              arrow(t, "P", "stop", "END");
            })))
        .containsExactly("SHADOWED [P]");
  }

  @Test
  void aTimerWhoseEventNothingTakesInItsStateIsAFault() {
    var chart = built(c -> {
      c.states("A", "B").state("A").after(5, "dnoe").after(9, "late");
      c.from("A").on("done").to("B");
      c.from("B").on("late").to("A");
    });
    assertThat(faults(chart)).containsExactly("UNHEARD_TIMER [A]", "UNHEARD_TIMER [A]");
    assertThat(Checks.run(chart).get(0).toString()).contains("sends dnoe");
  }

  @Test
  void timersThatRunAtOnceMayNotShareAnEventButSiblingsMay() {
    assertThat(faults(built(c -> {
          c.states("P", "Q").state("P").region("L1", "L2").region("R1", "R2");
          c.state("L1").after(6, "done");
          c.state("L2").after(6, "done");
          c.state("R1").after(30, "done");
          c.state("Q").children("Q1", "Q2").after(30, "over");
          c.state("Q2").after(6, "over");
          c.from("L1").on("done").to("L2");
          c.from("R1").on("done").to("R2");
          c.from("P").on("done").to("Q");
          c.from("Q1").on("go").to("Q2");
          c.from("Q").on("over").to("P");
        })))
        .containsExactly("CLASHING_TIMERS [L2, R1]", "CLASHING_TIMERS [Q, Q2]");
  }

  @Test
  void aRowWhoseTimerAlwaysComesTooLateIsShadowed() {
    assertThat(faults(built(c -> {
          c.states("A", "B");
          c.from("A").after(30).to("B");
          c.from("A").after(6).to("B");
          c.from("B").after(1).to("A");
        })))
        .containsExactly("SHADOWED [A]");
  }

  @Test
  void aStateDeepInARegionIsLeftByAnotherRegionsWayOut() {
    assertThat(faults(built(c -> {
          c.states("P", "TRAP").state("P").region("L").region("R");
          c.state("L").children("DEEP");
          c.from("R").on("go").to("TRAP");
        })))
        .containsExactly("DEAD_END [TRAP]");
  }

  private static Chart<?, ?, ?> loop(String wayOut) {
    return chart(s -> level(s, null, "REST", "A").choice("WHICH"), t -> {
      arrow(t, "REST", "go", "A");
      arrow(t, "A", null, "WHICH");
      t.withChoice().source("WHICH").first(wayOut, context -> true).last("A");
    });
  }

  @Test
  void anEventlessLoopIsAFaultOnlyIfNoGuardCanEndIt() {
    assertThat(faults(loop("A"))).containsExactly("EVENTLESS_CYCLE [A, WHICH]");
    assertThat(faults(loop("REST"))).isEmpty();
  }
}

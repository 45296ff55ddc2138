package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.built;
import static dev.tickstate.fsm.TestCharts.trace;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;

class TickTest {
  private final List<String> log = new ArrayList<>();

  @OnBothEngines
  void aTickRunsActionsThenTimersThenPolledRowsThenOffers(Engine engine) {
    var machine = built(c -> {
          c.states("P").state("P").region("A", "A2").region("B", "B2").region("C");
          c.state("P").onTick((seen, events) -> {
            seen.add("tick P");
            events.send("sent");
          });
          c.state("A").onTick(seen -> seen.add("tick A"));
          c.state("B").onTick(seen -> seen.add("tick B"));
          c.from("C").on("sent").run(seen -> seen.add("sent")).stay();
          c.from("P").after(1).run(seen -> seen.add("timer P")).stay();
          c.from("A").after(1).run(seen -> seen.add("timer A")).to("A2");
          c.from("B")
              .when("timed", seen -> seen.contains("timer P"))
              .run(seen -> seen.add("polled"))
              .to("B2");
          c.from("B2").on("early").run(seen -> seen.add("offered")).stay();
        })
        .start(engine, log);
    machine.offer("early", 1);
    machine.tick();
    assertThat(log)
        .containsExactly(
            "tick P", "tick A", "tick B", "sent", "timer A", "timer P", "polled", "offered");
  }

  @OnBothEngines
  void aStateLeftAfterSixTicksRunsItsTickActionSixTimes(Engine engine) {
    built(c -> {
          c.states("A", "B", "C").state("B").onTick(seen -> seen.add("tick"));
          c.from("A").after(2).to("B");
          c.from("B").after(6).to("C");
        })
        .start(engine, log)
        .tick(1_000_000_000_000L);
    assertThat(log).hasSize(6);
  }

  @OnBothEngines
  void aTickTriesAPolledRowButNotAPlainEventlessOne(Engine engine) {
    var machine = built(c -> {
          c.region("A", "A2").region("B", "B2");
          c.from("A").onDone().when("a", seen -> seen.contains("a")).to("A2");
          c.from("B").when("b", seen -> seen.contains("b")).to("B2");
        })
        .start(engine, log);
    log.add("a");
    machine.tick(3);
    assertThat(machine.activeStates()).containsExactly("A", "B");
    log.add("b");
    machine.tick();
    assertThat(machine.activeStates()).containsExactly("A2", "B2");
  }

  @OnBothEngines
  void rowsWithTheirOwnTimersDoNotHearEachOther(Engine engine) {
    var machine = built(c -> {
          c.region("A", "A2").region("B", "B2");
          c.from("A").after(6).to("A2");
          c.from("B").after(30).to("B2");
        })
        .start(engine);
    machine.tick(29);
    assertThat(machine.activeStates()).containsExactly("A2", "B");
  }

  @OnBothEngines
  void stoppingRunsTheExitsOnceAndThenNothingHappens(Engine engine) {
    var machine = built(c -> {
          c.states("P").state("P").children("A").onExit(seen -> seen.add("-P"));
          c.state("A").onTick(seen -> seen.add("tick")).onExit((seen, events) -> events.send("go"));
          c.from("P").on("go").run(seen -> seen.add("went")).stay();
        })
        .start(engine, log);
    machine.stop();
    machine.stop();
    machine.tick(3);
    assertThat(machine.send("go")).isFalse();
    assertThat(machine.offer("go", 3)).isFalse();
    assertThat(log).containsExactly("-P");
    assertThat(machine.isFinished()).isTrue();
    assertThat(machine.activeStates()).isEmpty();
    assertThatThrownBy(machine::snapshot).hasMessageContaining("after stop()");
  }

  @OnBothEngines
  void aStopFromAListenerWaitsForTheSendToFinish(Engine engine) {
    var machine = built(c -> c.states("A", "B").from("A").on("go").to("B")).start(engine);
    List<String> trace = trace(machine);
    machine.addListener(transition -> machine.stop());
    assertThat(machine.send("go")).isTrue();
    assertThat(trace).containsExactly("-A", "+B", "-B");
  }
}

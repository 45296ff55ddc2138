package dev.tickstate.fsm.tools;

import static dev.tickstate.fsm.TestCharts.arrow;
import static dev.tickstate.fsm.TestCharts.chart;
import static dev.tickstate.fsm.TestCharts.level;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartConfiguration;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.OnBothEngines;
import dev.tickstate.fsm.TestCharts;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InspectorTest {
  private final Chart<String, String, Object> chart = chart(
      s -> {
        level(s, null, "ALIVE");
        level(s, "ALIVE", "IDLE", "SWING")
            .stateEntry("SWING", ChartConfiguration.after(10, "done"));
      },
      t -> {
        arrow(t, "IDLE", "attack", "SWING");
        arrow(t, "SWING", "done", "IDLE");
      });

  @OnBothEngines
  void aReportHasStatesTimersAndTheLatestTransitions(Engine engine) {
    var machine = chart.start(engine);
    try (Inspector inspector = Inspector.open(() -> List.of(machine))) {
      for (int i = 0; i < 9; i++) {
        machine.tick(10);
        machine.send("attack");
      }
      machine.tick(4);
      MachineReport report = inspector.read().get(0);
      assertThat(report.engine()).isEqualTo(engine);
      assertThat(report.states())
          .map(s -> s.name() + " " + s.depth() + " " + s.isActive() + " " + s.ticksIn() + " "
              + s.ticksLeft())
          .containsExactly("ALIVE 0 true 94 0", "IDLE 1 false 0 0", "SWING 1 true 4 6");
      assertThat(report.recentTransitions()).hasSize(8).endsWith("IDLE -> SWING on attack");
    }
  }

  @OnBothEngines
  void itKeepsTheLatestRefusalOfEachEventWithoutAskingAGuardTwice(Engine engine) {
    var machine = TestCharts.built(c -> {
          c.states("SHUT", "OPEN");
          c.from("SHUT").on("push").when("unlocked", log -> !log.add("asked")).to("OPEN");
          c.from("OPEN").on("pull").to("SHUT");
        })
        .start(engine, new ArrayList<>());
    try (Inspector inspector = Inspector.open(() -> List.of(machine))) {
      List.of("pull", "push", "pull").forEach(machine::send);
      assertThat(inspector.read().get(0).recentRefusals())
          .map(Object::toString)
          .containsExactly(
              "push is refused: SHUT -> OPEN on push [unlocked]: \"unlocked\" is false",
              "pull is refused: the machine is in SHUT, and it is taken only in OPEN");
      assertThat(machine.context()).containsExactly("asked");
    }
  }

  @Test
  void itFollowsMachinesThatComeAndStopsHearingThoseThatGo() {
    var machine = chart.start(Engine.COMPILED);
    List<MachineView<?, ?>> running = new ArrayList<>(List.of(machine));
    Inspector inspector = Inspector.open(() -> running);
    running.clear();
    assertThat(inspector.read()).isEmpty();
    machine.send("attack");
    running.add(machine);
    inspector.read();
    machine.tick(10);
    assertThat(inspector.read().get(0).recentTransitions())
        .containsExactly("SWING -> IDLE on done");
    inspector.close();
    assertThatThrownBy(inspector::read).isInstanceOf(IllegalStateException.class);
  }
}

package dev.tickstate.fsm.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.ChartTask.Kind;
import org.junit.jupiter.api.Test;

class TasksInFilesTest {
  @Test
  void aTreeRunsAndItsOutcomeFiresARow() {
    var machine = Wolf.start("""
        constants: {reach: 97, windup: 2}
        tasks:
          bite: [howl, pause: windup, snap]
        states:
          hunt:
            does:
              priority:
                - {when: is_hurt, always_fail: limp}
                - [close_to(reach), bite]
          fed:
        rows:
          - {from: hunt, outcome: success, to: fed}
          - {from: hunt, outcome: failure, to: hunt}
        """);
    machine.tick(4);
    assertThat(machine.context().log).containsExactly("howl");
    machine.tick();
    assertThat(machine.context().log).containsExactly("howl", "snap");
    assertThat(machine.state()).isEqualTo("fed");
  }

  @Test
  void aBareNameIsATaskAnActionOrACondition() {
    var tree = Wolf.start("states: {a: {does: [chase, howl, hungry, send(x)]}}")
        .chart()
        .definition()
        .state("a")
        .task()
        .orElseThrow();
    assertThat(tree.children())
        .extracting(ChartTask::kind)
        .containsExactly(Kind.TASK, Kind.ACTION, Kind.CONDITION, Kind.SEND);
  }

  @Test
  void aTimeoutRunsTheCancelActionAndThenTheCooldownHolds() {
    var machine = Wolf.start("""
        states:
          a:
            does:
              repeat: {task: chase, start: howl, cancel: limp, timeout: 3, cooldown: 10}
        """);
    machine.tick(12);
    assertThat(machine.context().log).containsExactly("howl", "limp");
    assertThat(machine.context().distance).isEqualTo(97);
    machine.tick(4);
    assertThat(machine.context().log).containsExactly("howl", "limp", "howl");
  }
}

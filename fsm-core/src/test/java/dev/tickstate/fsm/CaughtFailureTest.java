package dev.tickstate.fsm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CaughtFailureTest {
  private final List<RuntimeException> caught = new ArrayList<>();
  private boolean jammed;
  private int creaks;

  private final ReloadableChart<String, String, CaughtFailureTest> door =
      ReloadableChart.of(Chart.<String, String, CaughtFailureTest>define("Door", chart -> {
        chart.states("shut", "open");
        chart.state("shut").onEntry(CaughtFailureTest::creak).onExit(CaughtFailureTest::creak);
        chart.state("open").onTick(CaughtFailureTest::creak);
        chart.from("shut").on("push").to("open");
        chart.from("shut").on("knock").run(Integer.class, (it, times) -> {}).to("open");
        chart.from("open").after(3).to("shut");
      }));

  private void creak() {
    if (jammed) {
      throw new IllegalStateException("jammed");
    }
    creaks++;
  }

  @BeforeEach
  void catchAll() {
    door.catchFailures(caught::add);
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void aMachineGoesOnWithItsTimersBegunAfresh(Engine engine) {
    jammed = true;
    var machine = door.current().start(engine, this);
    assertThat(machine.send("push")).isFalse();
    assertThat(machine.offer("push", 5)).isFalse();
    assertThat(machine.send("knock")).isFalse();
    jammed = false;
    assertThat(machine.send("push")).isTrue();
    jammed = true;
    machine.tick();
    machine.tick(1);
    assertThat(caught).hasSize(6);

    jammed = false;
    machine.tick(2);
    assertThat(door.current().restore(engine, machine.snapshot(), this).state()).isEqualTo("open");
    machine.tick();
    assertThat(machine.state()).isEqualTo("shut");

    jammed = true;
    machine.stop();
    assertThat(machine.isFinished()).isTrue();
  }

  @Test
  void aMemberGoesOnWithItsTickActionsAndTimers() {
    var doors = Crowd.of(door.current());
    jammed = true;
    long id = doors.spawn(this);
    doors.broadcast("knock");
    assertThat(doors.post(id, "knock", 1)).isFalse();
    jammed = false;
    doors.send(id, "push");
    jammed = true;
    doors.tick();
    assertThat(caught).hasSize(4);
    assertThat(doors.hasFailed(id)).isFalse();

    jammed = false;
    creaks = 0;
    doors.tick();
    doors.tick();
    assertThat(creaks).isEqualTo(2);
    doors.tick();
    assertThat(doors.count("shut")).isEqualTo(1);
    assertThat(doors.count("open")).isZero();
  }

  @Test
  void aFailureThatIsDeclinedIsThrown() {
    door.catchFailures(failure -> false);
    jammed = true;

    assertThatThrownBy(() -> door.current().start(this)).isInstanceOf(MachineException.class);
    assertThatThrownBy(() -> Crowd.of(door.current()).spawn(this))
        .isInstanceOf(MachineException.class);
  }
}

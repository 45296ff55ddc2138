package dev.tickstate.fsm.readme;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Fragment;
import dev.tickstate.fsm.Statechart;
import org.junit.jupiter.api.Test;
import org.springframework.statemachine.config.StateMachineConfigurerAdapter;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;

/** The chart that the README opens with, in a package of its own so that it needs its imports. */
class DoorExampleTest {
  static class Door extends Statechart<String, String, Void> {
    @Override
    protected void define(ChartBuilder<String, String, Void> chart) {
      chart.states("shut", "open");
      chart.from("shut").on("push").to("open");
      chart.from("open").after(90).to("shut");
    }
  }

  /** The same door as a configuration that knows nothing of the builder. */
  static class SpringDoor extends StateMachineConfigurerAdapter<String, String> {
    public void configure(StateMachineStateConfigurer<String, String> states) throws Exception {
      states.withStates().initial("shut").state("open");
    }

    public void configure(StateMachineTransitionConfigurer<String, String> table) throws Exception {
      table.withExternal().source("shut").event("push").target("open");
      table.withExternal().source("open").timerOnce(1500).target("shut");
    }
  }

  @Test
  void theDoorSwingsShutAfterALoad() {
    Chart<String, String, Void> doors = Chart.define("Door", chart -> {
      chart.states("shut", "open");
      chart.from("shut").on("push").to("open");
      chart.from("open").after(90).to("shut");
    });

    var door = doors.start();
    door.send("push");
    var loaded = doors.restore(door.snapshot());
    loaded.tick(90); // shut again

    assertThat(door.state()).isEqualTo("open");
    assertThat(loaded.state()).isEqualTo("shut");
  }

  @Test
  void springsFormIsTheSameChart() {
    var chart = Chart.of(new SpringDoor(), 60); // ticks a second

    assertThat(chart.transitions())
        .hasToString(Chart.of(new Door()).transitions().toString());
  }

  @Test
  void theBuilderGoesOnFromAConfiguration() {
    Chart<String, String, Void> creaky = Chart.define("Creaky door", chart -> {
      new Door().writeTo(chart);
      chart.state("open").every(30, "creak");
    });
    Chart<String, String, Void> house = Chart.define("House", chart -> {
      chart.states("hall");
      chart.state("hall").mount(Fragment.of(Statechart.of(creaky)), id -> "front " + id);
    });

    var machine = house.start();
    machine.send("push");
    assertThat(machine.timers("front open")).containsKey("creak");
  }
}

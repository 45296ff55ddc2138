package dev.tickstate.fsm.readme;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Statechart;
import org.junit.jupiter.api.Test;
import org.springframework.statemachine.config.StateMachineConfigurerAdapter;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;

/** The chart that the README opens with, in a package of its own so that it needs its imports. */
class DoorExampleTest {
  static class Door extends Statechart<String, String, Object> {
    @Override
    protected void define(ChartBuilder<String, String, Object> chart) {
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
    var chart = Chart.of(new Door());
    var door = chart.start(Engine.COMPILED);
    door.send("push");
    var loaded = chart.restore(Engine.COMPILED, door.snapshot());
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
}

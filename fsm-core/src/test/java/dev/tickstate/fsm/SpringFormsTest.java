package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.arrow;
import static dev.tickstate.fsm.TestCharts.chart;
import static dev.tickstate.fsm.TestCharts.level;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.statemachine.StateMachine;
import org.springframework.statemachine.config.StateMachineConfigurerAdapter;
import org.springframework.statemachine.config.builders.StateMachineConfigurationConfigurer;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.listener.StateMachineListenerAdapter;
import org.springframework.statemachine.region.RegionExecutionPolicy;
import org.springframework.statemachine.state.State;
import reactor.core.publisher.Mono;

/** Forms that Spring would run on other threads or on the wall clock. */
class SpringFormsTest {
  private final List<String> log = new ArrayList<>();

  @OnBothEngines
  void aDoActionRunsOnceAfterTheEntryActions(Engine engine) {
    var machine = chart(
            s -> level(s, null, "A")
                .stateDo("A", context -> log.add("do"))
                .stateEntry("A", context -> log.add("entry")),
            t -> {})
        .start(engine);
    machine.tick(5);
    assertThat(log).containsExactly("entry", "do");
  }

  @OnBothEngines
  void wallClockTimersCountInTicksRoundedUp(Engine engine) {
    var configuration = TestCharts.configuration(s -> level(s, null, "A", "B"), t -> {
      t.withInternal().source("A").timer(500).action(context -> log.add("beat"));
      arrow(t, "A", null, "B").timerOnce(1001);
    });
    var machine = Chart.of(configuration, 60).start(engine);
    machine.tick(60);
    assertThat(log).hasSize(2);
    assertThat(machine.timers("A")).isEqualTo(Map.of("stay", 30, "to B", 1));
    machine.tick(100);
    assertThat(machine.ticksIn("B")).isEqualTo(99);
    assertThat(log).hasSize(2);
    assertThatThrownBy(() -> Chart.of(configuration, 0)).hasMessageContaining("tick rate");
  }

  @OnBothEngines
  void aDelayedMonoFailsTheMachineWithAdvice(Engine engine) {
    var chart =
        chart(s -> level(s, null, "A").stateEntryFunction("A", context -> Mono.never()), t -> {});
    assertThatThrownBy(() -> chart.start(engine)).hasMessageContaining("Send an event when");
  }

  @OnBothEngines
  void parallelRegionsRunInOrderAndASpringListenerHearsTheStop(Engine engine) {
    var configuration = new StateMachineConfigurerAdapter<String, String>() {
      @Override
      public void configure(StateMachineConfigurationConfigurer<String, String> config)
          throws Exception {
        config
            .withConfiguration()
            .regionExecutionPolicy(RegionExecutionPolicy.PARALLEL)
            .listener(new StateMachineListenerAdapter<>() {
              @Override
              public void stateExited(State<String, String> state) {
                log.add(state.getId());
              }

              @Override
              public void stateMachineStopped(StateMachine<String, String> machine) {
                log.add("stopped");
              }
            });
      }

      @Override
      public void configure(StateMachineStateConfigurer<String, String> states) throws Exception {
        level(states, null, "Z");
        level(states, null, "A");
      }
    };
    Chart.of(configuration).start(engine).stop();
    assertThat(log).containsExactly("Z", "A", "stopped");
  }

  @OnBothEngines
  void theBuilderGivesAPlainConfigurationTickActionsAndPolledRows(Engine engine) {
    var plain = TestCharts.configuration(s -> level(s, null, "A", "B", "C"), t -> {});
    var machine = Chart.<String, String, Void>define("Mixed", chart -> {
          Fragment.<String, String, Void>of(plain).writeTo(chart);
          chart.state("A").onTick(none -> log.add("A"));
          chart.from("A").guard(context -> log.size() == 3).to("B");
          chart.from("B").after(2).whileIn("B").to("C");
        })
        .start(engine);
    machine.tick(10);
    assertThat(log).containsExactly("A", "A", "A");
    assertThat(machine.ticksIn("C")).isEqualTo(5);
  }

  @OnBothEngines
  void aListenerOnTheExtendedStateHearsEveryChange(Engine engine) {
    var machine = chart(
            s -> level(s, null, "A")
                .stateEntry(
                    "A",
                    context -> context
                        .getExtendedState()
                        .setExtendedStateChangeListener(
                            (key, value) -> log.add(key + "=" + value))),
            t -> {})
        .start(engine);
    machine.variables().put("gold", 5);
    assertThat(log).containsExactly("gold=5");
  }

  @OnBothEngines
  void aPolledGuardMayBeGivenAName(Engine engine) {
    var chart = Chart.<String, String, Void>define(
        "Named",
        c -> c.states("A", "B")
            .from("A")
            .guard(ChartConfiguration.named("logged", context -> !log.isEmpty()))
            .to("B"));
    assertThat(chart.transitions().get(0).guardName()).contains("logged");
    var machine = chart.start(engine);
    log.add("now");
    machine.tick();
    assertThat(machine.state()).isEqualTo("B");
  }
}

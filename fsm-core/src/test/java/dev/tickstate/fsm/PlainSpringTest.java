package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.arrow;
import static dev.tickstate.fsm.TestCharts.chart;
import static dev.tickstate.fsm.TestCharts.level;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.messaging.support.MessageBuilder;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.config.StateMachineConfigurerAdapter;
import org.springframework.statemachine.config.builders.StateMachineConfigurationConfigurer;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.listener.StateMachineListenerAdapter;
import org.springframework.statemachine.state.State;
import reactor.core.publisher.Mono;

/** Configurations that know nothing of Tickstate. */
class PlainSpringTest {
  private final List<Object> seen = new ArrayList<>();

  private Machine<String, String, Object> running(Engine engine, Action<String, String> action) {
    return chart(s -> level(s, null, "A", "B", "C"), t -> {
          arrow(t, "A", "go", "B").action(action);
          arrow(t, "B", "on", "C");
        })
        .start(engine);
  }

  @OnBothEngines
  void anActionSeesEventHeadersSourceAndTarget(Engine engine) {
    running(
            engine,
            context -> seen.addAll(List.of(
                context.getEvent(),
                context.getMessageHeader("speed"),
                context.getSource().getId(),
                context.getTarget().getId())))
        .sendMessage(MessageBuilder.withPayload("go").setHeader("speed", 3).build());
    assertThat(seen).containsExactly("go", 3, "A", "B");
  }

  @OnBothEngines
  void aPayloadIsAHeader(Engine engine) {
    running(engine, context -> seen.add(context.getMessageHeader(Machine.PAYLOAD_HEADER)))
        .send("go", 7);
    assertThat(seen).containsExactly(7);
  }

  @OnBothEngines
  void anActionCanSendReactively(Engine engine) {
    var machine = running(
        engine,
        context -> context
            .getStateMachine()
            .sendEvent(Mono.just(MessageBuilder.withPayload("on").build()))
            .subscribe());
    machine.send("go");
    assertThat(machine.state()).isEqualTo("C");
  }

  @OnBothEngines
  void anUnsupportedMemberIsNamed(Engine engine) {
    var machine = running(engine, context -> context.getStateMachine().getStateMachineAccessor());
    assertThatThrownBy(() -> machine.send("go"))
        .hasMessageContaining("StateMachine.getStateMachineAccessor() is not available");
  }

  @OnBothEngines
  void anInitialActionRunsBeforeTheInitialEntry(Engine engine) {
    chart(
            s -> s.withStates()
                .initial("A", context -> seen.add("initial"))
                .stateEntry("A", context -> seen.add("entry")),
            t -> {})
        .start(engine);
    assertThat(seen).containsExactly("initial", "entry");
  }

  @OnBothEngines
  void aConfiguredSpringListenerHearsOnlyTheChartsOwnStates(Engine engine) {
    var configuration = new StateMachineConfigurerAdapter<String, String>() {
      @Override
      public void configure(StateMachineConfigurationConfigurer<String, String> config)
          throws Exception {
        config.withConfiguration().machineId("door").listener(new StateMachineListenerAdapter<>() {
          @Override
          public void stateEntered(State<String, String> state) {
            seen.add(state.getId());
          }
        });
      }

      @Override
      public void configure(StateMachineStateConfigurer<String, String> states) throws Exception {
        level(states, null, "P");
        level(states, "P", "A");
      }
    };
    assertThat(Chart.of(configuration).start(engine).chart().name()).isEqualTo("door");
    assertThat(seen).containsExactly("P", "A");
  }

  @Test
  void springItselfRunsTheTransitionsOfTheSpringEngine() {
    var machine = running(Engine.SPRING, context -> {});
    machine.springMachine().orElseThrow().addStateListener(new StateMachineListenerAdapter<>() {
      @Override
      public void stateChanged(State<Object, Object> from, State<Object, Object> to) {
        seen.add(from.getId() + ">" + to.getId());
      }
    });
    machine.send("go");
    assertThat(seen).containsExactly("A>B");
    assertThat(running(Engine.COMPILED, context -> {}).springMachine()).isEmpty();
  }
}

package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.built;
import static dev.tickstate.fsm.TestCharts.chart;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.springframework.messaging.support.GenericMessage;
import org.springframework.statemachine.StateMachine;
import org.springframework.statemachine.config.StateMachineBuilder;
import reactor.core.publisher.Mono;

class StatechartTest {
  private static void refuses(
      Consumer<ChartBuilder<String, String, List<String>>> mistake, String words) {
    assertThatThrownBy(() -> built(c -> mistake.accept(c.states("A", "B"))))
        .isInstanceOf(ChartException.class)
        .hasMessageContaining(words)
        .hasMessageMatching(".*\\(StatechartTest\\.java:\\d+\\)");
  }

  @Test
  void anUnfinishedOrContradictoryRowIsRefusedWithItsPlace() {
    refuses(c -> c.from("A").on("go"), "The row from [A] is unfinished");
    refuses(c -> c.from("A").on("go").after(3).to("B"), "has both on() and after()");
    refuses(c -> c.from("A").on("go").local().stay(), "local() but has no target");
    refuses(c -> c.from("A").after(0).to("B"), "at least 1 tick");
    refuses(c -> c.from("A").on("go").to("C"), "C is not declared");
    refuses(c -> c.from("A").on("go").whileIn("B").to("B"), "never active together");
    refuses(c -> c.from("A").when("x", log -> true).stay(), "would never stop");
    refuses(c -> c.from("A").toAll(List.of("A", "B")), "several targets");
    refuses(c -> c.from().to("A"), "at least one item");
    refuses(
        c -> {
          var row = c.from("A").on("go");
          row.to("A");
          row.to("B");
        },
        "has already ended");
    refuses(
        c -> {
          c.state("B").as(StateKind.CHOICE);
          c.from("B").on("go").to("A");
        },
        "leaves a choice");
  }

  @Test
  void aContradictoryTreeIsRefusedWithItsPlace() {
    refuses(c -> c.state("C").children("D"), "C is not declared yet");
    refuses(c -> c.state("A").children("C").mount(new Reload(), id -> id), "A already has");
    refuses(c -> c.state("A").children("B"), "B is declared twice");
    refuses(c -> c.state("A").children("C").region("D"), "A already has its states");
    refuses(c -> c.state("A").as(StateKind.FINAL).as(StateKind.CHOICE), "both FINAL and CHOICE");
    refuses(c -> c.state("B").initialAction(context -> {}), "Only the first state");
  }

  static final class Reload extends Statechart<String, String, List<String>> {
    @Override
    protected void define(ChartBuilder<String, String, List<String>> chart) {
      chart.states("EMPTY", "DONE").state("DONE").as(StateKind.EXIT_POINT);
      chart.from("EMPTY").after(List::size).whileIn("EMPTY").to("DONE");
    }
  }

  @OnBothEngines
  void aStatechartMountsAnotherAndContinuesFromItsExitPoint(Engine engine) {
    var machine = built(c -> {
          c.states("BOW", "GUN");
          c.state("BOW").mount(new Reload(), id -> "bow " + id);
          c.state("GUN").mount(new Reload(), id -> "gun " + id);
          c.from("bow DONE").to("GUN");
          c.from("gun DONE").to("BOW");
        })
        .start(engine, List.of("two", "ticks"));
    machine.tick(2);
    assertThat(machine.activeStates()).containsExactly("GUN", "gun EMPTY");
  }

  @Test
  void springAloneCanBuildAndRunIt() throws Exception {
    var chart = new Statechart<String, String, List<String>>() {
      @Override
      protected void define(ChartBuilder<String, String, List<String>> c) {
        c.states("SHUT", "LOCKED", "OPEN").state("LOCKED").as(StateKind.CHOICE);
        c.from("SHUT").on("push").whileIn("SHUT").run(log -> log.add("pushed")).to("LOCKED");
        c.from("LOCKED").when("stuck", List::isEmpty).to("SHUT");
        c.from("LOCKED").to("OPEN");
      }
    };
    StateMachineBuilder.Builder<String, String> builder = StateMachineBuilder.builder();
    chart.configure(builder.configureStates());
    chart.configure(builder.configureTransitions());
    StateMachine<String, String> spring = builder.build();
    spring
        .getExtendedState()
        .getVariables()
        .put(ChartConfiguration.CONTEXT_VARIABLE, new ArrayList<>());
    spring.startReactively().block();
    spring.sendEvent(Mono.just(new GenericMessage<>("push"))).blockLast();
    assertThat(spring.getState().getId()).isEqualTo("OPEN");
  }
}

package dev.tickstate.fsm.task;

import static dev.tickstate.fsm.task.Actor.leaf;
import static dev.tickstate.fsm.task.Status.SUCCESS;
import static dev.tickstate.fsm.task.Tasks.byWeight;
import static dev.tickstate.fsm.task.Tasks.invert;
import static dev.tickstate.fsm.task.Tasks.pause;
import static dev.tickstate.fsm.task.Tasks.repeat;
import static dev.tickstate.fsm.task.Tasks.selector;
import static dev.tickstate.fsm.task.Tasks.sequence;
import static dev.tickstate.fsm.task.Tasks.timeout;
import static dev.tickstate.fsm.task.Tasks.waitFor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.ChartException;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.OnBothEngines;
import dev.tickstate.fsm.TestCharts;
import dev.tickstate.fsm.tools.Coverage;
import dev.tickstate.fsm.tools.Diagram;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** How trees and the states round them work together, and which trees are refused. */
class TasksInChartsTest {
  private static final Task<Actor> A = leaf("a", 1, SUCCESS);
  private static final Task<Actor> SLOW = leaf("slow", 3, SUCCESS);

  private final Actor actor = new Actor(1);

  private static Chart<String, String, Actor> chart(
      Consumer<ChartBuilder<String, String, Actor>> definition) {
    return Chart.define("Test", definition);
  }

  @OnBothEngines
  void aTreeStepsAfterItsStatesTickActionsAndIsCancelledBeforeItsExitActions(Engine engine) {
    var machine = chart(c -> {
          c.states("on", "off").state("on").does(SLOW);
          c.state("on").onTick(it -> it.log.add("tick")).onExit(it -> it.log.add("exit"));
          c.from("on").after(1).to("off");
        })
        .start(engine, actor);
    machine.tick(5);
    assertThat(actor.log).containsExactly("tick", "slow", "!slow", "exit");
  }

  @OnBothEngines
  void parentsAndRegionsEachKeepTheirOwnPlaceInOneTree(Engine engine) {
    Task<Actor> tree = sequence(pause(2), A);
    var machine = chart(c -> {
          c.states("alive").state("alive").does(tree).region("left").region("late", "right");
          c.state("left").does(tree);
          c.state("right").does(tree);
          c.from("late").after(1).to("right");
        })
        .start(engine, actor);
    machine.tick(3);
    assertThat(actor.log).hasSize(2);
    machine.tick(9);
    assertThat(actor.log).hasSize(3);
  }

  @OnBothEngines
  void anOutcomesRowWaitsForItsCondition(Engine engine) {
    var machine = chart(c -> {
          c.states("on", "off").state("on").does(A);
          c.from("on").onSuccess().when("free", it -> it.has("free")).to("off");
        })
        .start(engine, actor);
    machine.tick(5);
    assertThat(actor.log).containsExactly("a");
    actor.facts.add("free");
    machine.tick();
    assertThat(machine.state()).isEqualTo("off");
  }

  @Test
  void anOutcomesRowHasToLeaveItsState() {
    assertThatThrownBy(() -> chart(c -> {
          c.states("on").state("on").does(A);
          c.from("on").onSuccess().stay();
        }))
        .hasMessageContaining("again and again");
    assertThatThrownBy(() -> chart(c -> {
          c.states("on").state("on").does(A).children("early", "late");
          c.from("on").onSuccess().local().to("late");
        }))
        .hasMessageContaining("again and again");
  }

  @OnBothEngines
  void aDeferredEventWaitsForTheTreeToAskForIt(Engine engine) {
    var machine = chart(
            c -> c.states("on").state("on").defer("go").does(sequence(pause(3), waitFor("go"), A)))
        .start(engine, actor);
    machine.send("go");
    machine.tick(4);
    assertThat(actor.log).containsExactly("a");
    assertThat(machine.deferred()).isEmpty();
  }

  @OnBothEngines
  void aCopyGoesOnFromTheSameStep(Engine engine) {
    var machine = Actor.chartOf(sequence(pause(5), A)).start(engine, actor);
    machine.tick(3);
    var twin = machine.copy(new Actor(1));
    twin.tick(3);
    assertThat(twin.state()).isEqualTo("won");
    assertThat(machine.state()).isEqualTo("busy");
  }

  @Test
  void steppingTreesAllocatesNothing() {
    Task<Actor> hum = Tasks.action("hum", it -> it.random.nextLong());
    var crowd = Crowd.of(Actor.chartOf(repeat(
        byWeight(sequence(hum, pause(1, 4)), timeout(2, selector(invert(hum), pause(9)))))));
    for (int i = 0; i < 100; i++) {
      crowd.spawn(new Actor(i));
    }
    Runnable frames = () -> {
      for (int i = 0; i < 100; i++) {
        crowd.tick();
      }
    };
    frames.run();
    assertThat(TestCharts.bytesAllocated(frames)).isLessThan(1000);
  }

  @Test
  void coverageAndDiagramsKnowTheTree() {
    var chart = Actor.chartOf(selector(A, SLOW));
    var coverage = Coverage.of(chart);
    chart.start(Engine.COMPILED, actor, coverage.listener()).tick();
    assertThat(coverage.unstarted()).map(String::valueOf).containsExactly("slow");
    assertThat(Diagram.of(chart).mermaid()).contains("selector of a, slow", "success", "failure");
  }

  @Test
  void aTreeThatCannotRunIsRefusedAtItsLine() {
    assertThatThrownBy(() -> chart(c -> c.states("on").state("on").does(pause(1, 5))))
        .isInstanceOf(ChartException.class)
        .hasMessageContainingAll("pause", "random(", "TasksInChartsTest.java:");
    assertThatThrownBy(() -> Actor.chartOf(sequence())).hasMessageContaining("has no children");
    assertThatThrownBy(() -> Actor.chartOf(pause(5, 2))).hasMessageContaining("at least 5");
    assertThatThrownBy(() -> Actor.chartOf(sequence(A.weight(2))))
        .hasMessageContaining("byWeight()");
    assertThatThrownBy(
            () -> chart(c -> c.states("on", "off").from("on").onSuccess().to("off")))
        .hasMessageContaining("on has none");
  }

  @Test
  void aTreeThatDoublesAtEachLevelIsRefusedBeforeItIsBuilt() {
    Task<Actor> tree = A;
    for (int i = 0; i < 60; i++) {
      tree = sequence(tree, tree);
    }
    Task<Actor> huge = tree;
    assertThatThrownBy(() -> Actor.chartOf(huge)).hasMessageContaining("limit of 10000 tasks");
  }
}

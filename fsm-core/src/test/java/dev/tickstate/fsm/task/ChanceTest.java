package dev.tickstate.fsm.task;

import static dev.tickstate.fsm.task.Actor.leaf;
import static dev.tickstate.fsm.task.Status.FAILURE;
import static dev.tickstate.fsm.task.Status.SUCCESS;
import static dev.tickstate.fsm.task.Tasks.byWeight;
import static dev.tickstate.fsm.task.Tasks.pause;
import static dev.tickstate.fsm.task.Tasks.repeat;
import static dev.tickstate.fsm.task.Tasks.shuffledSelector;
import static dev.tickstate.fsm.task.Tasks.shuffledSequence;
import static java.util.Collections.frequency;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.OnBothEngines;
import dev.tickstate.fsm.StateKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Weights, scores and shuffles, among tasks and among the rows of a choice. */
class ChanceTest {
  private static final Task<Actor> A = leaf("a", 1, SUCCESS);
  private static final Task<Actor> B = leaf("b", 1, SUCCESS);
  private static final Task<Actor> C = leaf("c", 1, SUCCESS);

  private final Actor actor = new Actor(7);

  private static Chart<String, String, Actor> boss(
      Consumer<ChartBuilder<String, String, Actor>> picks) {
    return Chart.define("Boss", chart -> {
      chart.random(it -> it.random);
      chart.states("fight").state("fight").region("idle", "pick", "a", "b", "c").region("watch");
      chart.state("pick").as(StateKind.CHOICE);
      chart.from("idle", "a", "b", "c").on("next").to("pick");
      picks.accept(chart);
    });
  }

  private List<String> picks(Chart<String, String, Actor> chart, Engine engine, int count) {
    var machine = chart.start(engine, actor);
    List<String> picks = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      machine.send("next");
      picks.add(machine.stateInRegionOf("idle"));
    }
    return picks;
  }

  @Test
  void tasksArePickedInProportionToTheWeightsOfThoseThatCanStart() {
    Actor.chartOf(repeat(byWeight(A.weight(3), C.weight(9).when("never", it -> false), B)))
        .start(actor)
        .tick(4000);
    assertThat(frequency(actor.log, "a")).isBetween(2900, 3100);
    assertThat(actor.log).hasSize(4000).doesNotContain("c");
  }

  @Test
  void aPickWithNothingToPickFails() {
    var machine =
        Actor.chartOf(byWeight(A.weight(0), B.weight("debt", it -> -1))).start(actor);
    machine.tick();
    assertThat(machine.state()).isEqualTo("lost");
  }

  @Test
  void aShuffleRunsEachTaskOnceInEveryOrderAlike() {
    Actor.chartOf(repeat(shuffledSequence(A, B, C))).start(actor).tick(3000);
    List<List<String>> orders = Lists.partition(actor.log, 3);
    assertThat(new HashSet<>(orders)).hasSize(6).allSatisfy(order -> {
      assertThat(order).containsExactlyInAnyOrder("a", "b", "c");
      assertThat(frequency(orders, order)).isBetween(430, 570);
    });
  }

  @Test
  void aShuffledSelectorStopsAtTheFirstSuccess() {
    Actor.chartOf(repeat(shuffledSelector(leaf("no", 1, FAILURE), A)))
        .start(actor)
        .tick(1000);
    assertThat(frequency(actor.log, "a")).isEqualTo(1000);
    assertThat(frequency(actor.log, "no")).isBetween(440, 560);
  }

  @Test
  void aRandomPauseTakesEveryLengthInItsRange() {
    var chart = Actor.chartOf(pause(2, 4));
    Set<Long> lengths = new HashSet<>();
    for (int i = 0; i < 50; i++) {
      var machine = chart.start(actor);
      machine.tick(11);
      lengths.add(10 - machine.ticksIn("won"));
    }
    assertThat(lengths).containsExactlyInAnyOrder(2L, 3L, 4L);
  }

  @OnBothEngines
  void aChoiceTakesItsOpenRowsInProportionToTheirWeights(Engine engine) {
    var chart = boss(c -> {
      c.from("pick").weight(1).to("a");
      c.from("pick").when("near", it -> it.has("near")).weight(50).to("b");
      c.from("pick").weight("rage", it -> 3).to("c");
    });
    List<String> picks = picks(chart, engine, 400);
    assertThat(frequency(picks, "a")).isBetween(75, 125);
    assertThat(picks).containsOnly("a", "c");
  }

  @OnBothEngines
  void plainRowsGoBeforeAndAfterTheScoredOnes(Engine engine) {
    var chart = boss(c -> {
      c.from("pick").when("dying", it -> it.has("dying")).to("c");
      c.from("pick").when("armed", it -> it.has("armed")).score(2).to("a");
      c.from("pick")
          .when("armed", it -> it.has("armed"))
          .score("facts", it -> it.facts.size())
          .to("b");
      c.from("pick").to("idle");
    });
    assertThat(picks(chart, engine, 1)).containsExactly("idle");
    actor.facts.addAll(List.of("armed", "near"));
    assertThat(picks(chart, engine, 1)).containsExactly("a");
    actor.facts.add("angry");
    assertThat(picks(chart, engine, 1)).containsExactly("b");
    actor.facts.add("dying");
    assertThat(picks(chart, engine, 1)).containsExactly("c");
  }

  @OnBothEngines
  void askingAboutAnEventDrawsNoChance(Engine engine) {
    var machine = boss(c -> {
          c.from("pick").weight(1).to("a");
          c.from("pick").weight(1).to("b");
        })
        .start(engine, actor);
    long before = actor.random.state();
    assertThat(machine.canFire("next")).isTrue();
    assertThat(machine.explain("next").candidates()).isNotEmpty();
    assertThat(actor.random.state()).isEqualTo(before);
  }

  @Test
  void aChoiceThatMayPickNothingOrHasNoGeneratorIsRefused() {
    assertThatThrownBy(() -> boss(c -> c.from("pick").weight("rage", it -> 0).to("a")))
        .hasMessageContainingAll("pick", "ChanceTest.java:");
    assertThatThrownBy(() -> boss(c -> c.from("pick").weight(-1).to("a")))
        .hasMessageContaining("-1");
    assertThatThrownBy(() -> Chart.<String, String, Actor>define("Boss", c -> {
          c.states("idle", "pick").state("pick").as(StateKind.CHOICE);
          c.from("pick").weight(1).to("idle");
        }))
        .hasMessageContaining("random(");
  }
}

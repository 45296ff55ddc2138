package dev.tickstate.fsm.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class RandomTreesTest {
  /** Plays the same ticks and events for one seed, whatever runs them. */
  private static void play(long seed, Consumer<String> send, Runnable tick) {
    SeededRandom player = new SeededRandom(~seed);
    for (int i = 0; i < 60; i++) {
      if (player.chance(1, 3)) {
        send.accept(player.chance(1, 12) ? "leave" : player.pick(List.of("go", "later", "again")));
      }
      tick.run();
    }
  }

  private static List<String> logOf(Chart<String, String, Actor> chart, Engine engine, long seed) {
    Actor actor = new Actor(seed);
    var machine = chart.start(engine, actor);
    play(seed, machine::send, machine::tick);
    return actor.log;
  }

  @Test
  void bothEnginesAndACrowdCallTheSameLeaves() {
    int calls = 0;
    for (long seed = 0; seed < 300; seed++) {
      var chart = Actor.chartOf(RandomTrees.draw(seed));
      List<String> expected = logOf(chart, Engine.COMPILED, seed);
      calls += expected.size();
      if (seed < 25) {
        assertThat(logOf(chart, Engine.SPRING, seed)).as("seed %s", seed).isEqualTo(expected);
      }
      var crowd = Crowd.of(chart);
      Actor member = new Actor(seed);
      crowd.spawn(new Actor(seed + 1));
      crowd.spawn(member);
      crowd.spawn(new Actor(seed + 2));
      play(seed, crowd::broadcast, crowd::tick);
      assertThat(member.log).as("seed %s in a crowd", seed).isEqualTo(expected);
    }
    assertThat(calls).isGreaterThan(10_000);
  }

  @Test
  void everyTaskThatStartsEndsOrIsCancelledOnceAndIsListedMeanwhile() {
    for (long seed = 0; seed < 300; seed++) {
      Set<ChartTask<String, String>> running = new HashSet<>();
      List<ChartTask<String, String>> startedThisTick = new ArrayList<>();
      var machine = Actor.chartOf(RandomTrees.draw(seed)).start(new Actor(seed));
      machine.addListener(new MachineListener<>() {
        @Override
        public void onTransition(ChartTransition<String, String> transition) {}

        @Override
        public void onTaskStart(ChartTask<String, String> task) {
          assertThat(running.add(task)).isTrue();
          startedThisTick.add(task);
        }

        @Override
        public void onTaskEnd(ChartTask<String, String> task, Status outcome) {
          assertThat(running.remove(task)).isTrue();
        }

        @Override
        public void onTaskCancel(ChartTask<String, String> task) {
          assertThat(running.remove(task)).isTrue();
        }
      });
      String label = "seed " + seed;
      play(seed, machine::send, () -> {
        startedThisTick.clear();
        machine.tick();
        assertThat(new HashSet<>(machine.runningTasks("busy"))).as(label).isEqualTo(running);
        assertThat(new HashSet<>(startedThisTick)).as(label).hasSize(startedThisTick.size());
      });
    }
  }
}

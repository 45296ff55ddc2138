package dev.tickstate.benchmarks.charts;

import dev.tickstate.benchmarks.charts.FlatTable.Counter;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.Statechart;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** An event and a tick on a chart with two nested regions, as a player character has. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(2)
public class HeroBenchmark {
  private enum Pose {
    ALIVE,
    GROUND,
    AIR,
    RISE,
    FALL,
    READY,
    ATTACK,
    WINDUP,
    STRIKE
  }

  private enum Cue {
    JUMP,
    SWING
  }

  private static final class Hero extends Statechart<Pose, Cue, Counter> {
    @Override
    protected void define(ChartBuilder<Pose, Cue, Counter> chart) {
      chart.states(Pose.ALIVE);
      chart.state(Pose.ALIVE).region(Pose.GROUND, Pose.AIR).region(Pose.READY, Pose.ATTACK);
      chart.state(Pose.AIR).children(Pose.RISE, Pose.FALL).onTick(hero -> hero.count++);
      chart.state(Pose.ATTACK).children(Pose.WINDUP, Pose.STRIKE);
      chart.from(Pose.GROUND).on(Cue.JUMP).run(hero -> hero.count = 0).to(Pose.AIR);
      chart.from(Pose.RISE).after(20).to(Pose.FALL);
      chart.from(Pose.AIR).when("landed", hero -> hero.count >= 40).to(Pose.GROUND);
      chart.from(Pose.READY).on(Cue.SWING).to(Pose.ATTACK);
      chart.from(Pose.WINDUP).after(6).to(Pose.STRIKE);
      chart.from(Pose.STRIKE).after(4).to(Pose.READY);
    }
  }

  private final Machine<Pose, Cue, Counter> hero =
      Chart.of(new Hero()).start(Engine.COMPILED, new Counter());
  private int frames;

  /** Sends an event, which is mostly refused, and ticks. */
  @Benchmark
  public void frame() {
    hero.send((frames++ & 1) == 0 ? Cue.JUMP : Cue.SWING);
    hero.tick();
  }
}

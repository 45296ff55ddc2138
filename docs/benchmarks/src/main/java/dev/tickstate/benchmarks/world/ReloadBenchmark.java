package dev.tickstate.benchmarks.world;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ReloadableChart;
import dev.tickstate.fsm.world.GameWorld;
import java.util.List;
import java.util.Map;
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

/** Moving a crowd of 100,000 to an edited chart and back, beside one of that crowd's frames. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(1)
public class ReloadBenchmark {
  private final Chart<String, String, Bat> original = Bat.chart(40, false);
  private final Chart<String, String, Bat> retimed = Bat.chart(30, false);
  private final Chart<String, String, Bat> nested = Bat.chart(40, true);
  private final ReloadableChart<String, String, Bat> chart = ReloadableChart.of(original);
  private final Cave cave = new Cave(GameWorld.create(1), chart.current(), 100_000);
  private boolean edited;

  /** Plays one frame. */
  @Benchmark
  public void frame() {
    cave.step();
  }

  /** Changes a delay, or changes it back. */
  @Benchmark
  public List<String> reloadWithAnotherDelay() {
    edited = !edited;
    return chart.reload(edited ? retimed : original, Map.of());
  }

  /** Gives a state children and a timer, or takes them away. */
  @Benchmark
  public List<String> reloadWithOtherStates() {
    edited = !edited;
    return chart.reload(edited ? nested : original, Map.of());
  }
}

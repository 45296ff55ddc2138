package dev.tickstate.benchmarks.charts;

import static com.google.common.base.Preconditions.checkState;

import dev.tickstate.benchmarks.charts.FlatTable.Counter;
import dev.tickstate.benchmarks.charts.FlatTable.Cue;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One event on the flat table, in each library. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(2)
public class FlatTableBenchmark {
  private static final int EVENTS = 4096;

  @Param({
    "compiled",
    "compiled-plain",
    "spring",
    "bare-spring",
    "stateless4j",
    "cola",
    "squirrel",
    "gdx-ai",
    "switch"
  })
  String library = "";

  private final Cue[] cues = FlatTable.walk(EVENTS);
  private final Counter counter = new Counter();
  private Consumer<Cue> machine = cue -> {};

  /** Builds the machine, and makes sure that every event of the walk fires its action. */
  @Setup
  public void build() throws Exception {
    var chart = Chart.of(new FlatTable.Configuration());
    machine = switch (library) {
      case "compiled" -> chart.start(Engine.COMPILED, counter)::send;
      case "compiled-plain" ->
        Chart.of(new FlatTable.Configuration(counter)).start(Engine.COMPILED)::send;
      case "spring" -> chart.start(Engine.SPRING, counter)::send;
      case "bare-spring" -> Rivals.bareSpring(counter);
      case "stateless4j" -> Rivals.stateless4j(counter);
      case "cola" -> Rivals.cola(counter);
      case "squirrel" -> Rivals.squirrel(counter);
      case "gdx-ai" -> new GdxFighter(counter);
      case "switch" -> Rivals.plainSwitch(counter);
      default -> throw new IllegalArgumentException("No library is named " + library);
    };
    checkState(event() == EVENTS, "%s ran %s of %s actions", library, counter.count, EVENTS);
  }

  /** Sends the whole walk. */
  @Benchmark
  @OperationsPerInvocation(EVENTS)
  public long event() {
    for (Cue cue : cues) {
      machine.accept(cue);
    }
    return counter.count;
  }
}

package dev.tickstate.benchmarks.charts;

import static com.google.common.base.Preconditions.checkState;

import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One frame of many sentries: all are ticked, and a random 2% are sent an event. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class SentryBenchmark {
  /** Long enough for every timer to have fired, and for the sentries to fall out of step. */
  private static final int SETTLING_FRAMES = 130;

  @Param({"100000", "1000000"})
  int count;

  @Param({"false", "true"})
  boolean tickActions;

  @Param({"crowd", "machines", "gdx-ai", "packed"})
  String library = "";

  private Sentries sentries = new Sentries.Packed(0, false);
  private SplittableRandom random = new SplittableRandom(1);

  /** Builds the sentries, and makes sure that they count what the packed arrays do. */
  @Setup
  public void build() {
    long expected = settle(new Sentries.Packed(count, tickActions));
    long counted = settle(
        switch (library) {
          case "crowd" -> new Sentries.InCrowd(count, tickActions);
          case "machines" -> new Sentries.AsMachines(count, tickActions);
          case "gdx-ai" -> new GdxSentries(count, tickActions);
          case "packed" -> new Sentries.Packed(count, tickActions);
          default -> throw new IllegalArgumentException("No library is named " + library);
        });
    checkState(counted == expected, "%s counted %s, not %s", library, counted, expected);
  }

  private long settle(Sentries chosen) {
    sentries = chosen;
    random = new SplittableRandom(1);
    for (int i = 0; i < SETTLING_FRAMES; i++) {
      frame();
    }
    return sentries.total();
  }

  /** Runs one frame. */
  @Benchmark
  public void frame() {
    sentries.tick();
    for (int i = count / 50; i > 0; i--) {
      sentries.spot(random.nextInt(count));
    }
  }
}

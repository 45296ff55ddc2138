package dev.tickstate.benchmarks.charts;

import dev.tickstate.benchmarks.charts.FlatTable.Counter;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.CrowdSnapshot;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Rolling back and saving a crowd of 100,000 sentries, under a small heap. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Xmx256m")
public class CrowdStorageBenchmark {
  private static final int COUNT = 100_000;

  private final Troop.InCrowd<Sentries.Duty, Sentries.Cue, Counter> sentries =
      new Troop.InCrowd<>(Sentries.kind(), COUNT);
  private final Crowd.Checkpoint buffer = sentries.crowd.checkpoint();
  private String saved = "";

  /** Plays until the sentries are out of step. */
  @Setup
  public void play() {
    SplittableRandom random = new SplittableRandom(1);
    for (int frame = 0; frame < 500; frame++) {
      sentries.tick();
      random.ints(COUNT / 50, 0, COUNT).forEach(sentries::poke);
    }
    saved = save();
  }

  /** Takes a checkpoint into a reused buffer, and goes back to it. */
  @Benchmark
  public void checkpointAndRewind() {
    sentries.crowd.rewind(sentries.crowd.checkpoint(buffer));
  }

  /** Hashes the crowd. */
  @Benchmark
  public long checksum() {
    return sentries.crowd.checksum();
  }

  /** Writes the crowd as text. */
  @Benchmark
  public String save() {
    return sentries.crowd.snapshot().toText();
  }

  /** Reads the crowd from text. */
  @Benchmark
  public Object load() {
    return Crowd.restore(
        sentries.crowd.chart(), CrowdSnapshot.fromText(saved), id -> new Counter());
  }
}

package dev.tickstate.benchmarks.charts;

import dev.tickstate.benchmarks.charts.FlatTable.Counter;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.CrowdSnapshot;
import java.lang.management.ManagementFactory;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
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

/** Rolling back, saving and holding a crowd of 100,000 sentries, under a small heap. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Xmx256m")
public class CrowdStorageBenchmark {
  private static final int COUNT = 100_000;

  private final Sentries.InCrowd sentries = new Sentries.InCrowd(COUNT, false);
  private final Crowd.Checkpoint buffer = sentries.crowd.checkpoint();
  private String saved = "";

  /** Sizes, which JMH reports beside the time. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Sizes {
    public double bytesPerMember;
    public double savedBytes;
  }

  /** Plays until the sentries are out of step. */
  @Setup
  public void play() {
    SplittableRandom random = new SplittableRandom(1);
    for (int frame = 0; frame < 500; frame++) {
      sentries.tick();
      random.ints(COUNT / 50, 0, COUNT).forEach(sentries::spot);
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

  /** Measures the heap that one more crowd holds. All its members share one context. */
  @Benchmark
  @BenchmarkMode(Mode.SingleShotTime)
  @Measurement(iterations = 1)
  @Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
  public Object size(Sizes sizes) {
    Counter shared = new Counter();
    long before = heapInUse();
    var crowd = Crowd.of(sentries.crowd.chart());
    for (int i = 0; i < COUNT; i++) {
      crowd.spawn(shared);
    }
    sizes.bytesPerMember = (heapInUse() - before) / (double) COUNT;
    sizes.savedBytes = saved.length();
    return crowd;
  }

  private static long heapInUse() {
    // The serial collector leaves some dead objects in place on three full collections in four.
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 4; i++) {
      System.gc();
      least = Math.min(
          least, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }
    return least;
  }
}

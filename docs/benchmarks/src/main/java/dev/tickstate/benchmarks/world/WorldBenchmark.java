package dev.tickstate.benchmarks.world;

import com.esotericsoftware.kryo.Kryo;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.CrowdSnapshot;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.Recorder;
import dev.tickstate.fsm.world.GameWorld;
import dev.tickstate.fsm.world.WorldGame;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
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

/** Rolling back and recording a world of members with five fields each. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH calls the setup first.
public class WorldBenchmark {
  @Param({"2000", "20000", "200000"})
  public int members;

  private final Kryo kryo = new Kryo();
  private final ArrayList<Bat> contexts = new ArrayList<>();
  private Cave cave;
  private GameWorld.Checkpoint mark;
  private Recorder<Bat.Mood, Cave, Object> recorder;

  /** Makes the world, and starts recording it. */
  @Setup
  public void play() {
    var chart = Bat.chart(40, false);
    var game = WorldGame.of(
        "cave",
        1,
        world -> new Cave(world, chart, members),
        (played, input) -> played.step(),
        Codec.ofEnum(Bat.Mood.class));
    recorder = game.record(1);
    cave = recorder.view();
    mark = cave.world.checkpoint();
    cave.bats.forEach((bat, id) -> contexts.add(bat));
    kryo.setCopyReferences(false);
    kryo.register(ArrayList.class);
    kryo.register(Bat.Mood.class);
    kryo.register(Bat.class).setInstantiator(Bat::new);
  }

  /** Takes a checkpoint and a checksum, and rewinds. */
  @Benchmark
  public long checkpointChecksumAndRewind() {
    cave.world.checkpoint(mark);
    long checksum = cave.world.checksum();
    cave.world.rewind(mark);
    return checksum;
  }

  /** The same without a world: a snapshot written by hand, and a restore. It takes no checksum. */
  @Benchmark
  public Object snapshotAndRestore() {
    List<SaveData> own = new ArrayList<>();
    cave.bats.forEach((bat, id) -> own.add(bat.toData()));
    SaveData saved = SaveData.builder()
        .put("crowd", cave.bats.snapshot().toData())
        .putDataList("bats", own)
        .build();
    Iterator<SaveData> read = saved.getDataList("bats").iterator();
    CrowdSnapshot crowd = CrowdSnapshot.fromData(saved.getData("crowd"));
    return Crowd.restore(cave.bats.chart(), crowd, id -> Bat.fromData(read.next()));
  }

  /** Takes a checkpoint and rewinds, states included. */
  @Benchmark
  public void checkpointAndRewind() {
    cave.world.rewind(cave.world.checkpoint(mark));
  }

  /** Copies the contexts alone, there and back. */
  @Benchmark
  public Object kryoCopyTwice() {
    return kryo.copy(kryo.copy(contexts));
  }

  /** Hashes the world. */
  @Benchmark
  public long checksum() {
    return cave.world.checksum();
  }

  /** Plays one step. */
  @Benchmark
  public void step() {
    cave.step();
  }

  /** Plays one step and takes a checksum. */
  @Benchmark
  public long stepAndChecksum() {
    cave.step();
    return cave.world.checksum();
  }

  /** Plays one step through a recorder with its default settings. */
  @Benchmark
  public boolean stepRecorded() {
    return recorder.step(Bat.Mood.CALM);
  }
}

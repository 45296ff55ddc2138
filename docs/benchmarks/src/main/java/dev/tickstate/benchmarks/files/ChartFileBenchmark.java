package dev.tickstate.benchmarks.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.files.ChartFile;
import dev.tickstate.fsm.files.LiveCharts;
import dev.tickstate.fsm.sim.SeededRandom;
import java.io.ByteArrayInputStream;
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

/** A frame of 100,000 raiders, a reload under them, and the reading of files of three sizes. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class ChartFileBenchmark {
  /** Each frame hits one raider in a hundred, and ticks all. */
  static final class Band {
    private final SeededRandom random = new SeededRandom(5);
    private final long[] ids = new long[100_000];
    private final Crowd<String, String, Raider> crowd;

    Band(Chart<String, String, Raider> chart) {
      crowd = Crowd.of(chart);
      for (int i = 0; i < ids.length; i++) {
        ids[i] = crowd.spawn(new Raider(random.between(60, 200)));
      }
      for (int i = 0; i < 300; i++) {
        frame();
      }
    }

    void frame() {
      for (int i = random.nextInt(200); i < ids.length; i += random.between(1, 199)) {
        crowd.send(ids[i], "hit");
      }
      crowd.tick();
    }
  }

  @State(Scope.Thread)
  public static class Running {
    @Param({"java", "file"})
    public String written = "";

    @SuppressWarnings("NullAway.Init") // JMH sets the parameter first.
    Band band;

    @Setup
    public void spawn() {
      band = new Band(
          written.equals("java")
              ? Raider.inJava()
              : ChartFile.parse("raider.yaml", Raider.FILE).chart(Raider.words()));
    }
  }

  @State(Scope.Thread)
  public static class Editing {
    private static final String EDITED = Raider.FILE
        .replace("after: 12, to: strike}", "after: 9, to: yell}\n  - {from: yell, to: strike}")
        .replace("windup: ,", "windup: , yell: ,");

    boolean edited;
    final LiveCharts<Raider> live = LiveCharts.load(
        name -> new ByteArrayInputStream((edited ? EDITED : Raider.FILE).getBytes(UTF_8)),
        Raider.words());
    final Band band = new Band(live.chart("raider"));
  }

  @State(Scope.Thread)
  public static class Ring {
    @Param({"100", "1000", "10000"})
    public int states;

    String text = "";

    @Setup
    public void write() {
      var declared = new StringBuilder("states:\n");
      var rows = new StringBuilder("rows:\n");
      for (int i = 0; i < states; i++) {
        String next = ", to: s" + (i + 1) % states + "}\n";
        declared.append("  s" + i + ": {tick: stroll}\n");
        rows.append("  - {from: s" + i + ", on: hit, when: gap < " + i + next);
        rows.append("  - {from: s" + i + ", after: 9, run: strike" + next);
      }
      text = declared.append(rows).toString();
    }
  }

  @Benchmark
  public void frame(Running running) {
    running.band.frame();
  }

  /** Changes a delay and adds or removes a state, from reading the text to the last member. */
  @Benchmark
  public void reload(Editing editing) {
    editing.edited = !editing.edited;
    if (!editing.live.reloadIfChanged() || editing.live.error().isPresent()) {
      throw new IllegalStateException("The edit was not taken: " + editing.live.error());
    }
  }

  @Benchmark
  public Chart<String, String, Raider> read(Ring ring) {
    return ChartFile.parse("ring.yaml", ring.text).chart(Raider.words());
  }
}

package dev.tickstate.benchmarks.lily;

import dev.tickstate.fsm.Engine;
import dev.tickstate.lily.LilyBot;
import dev.tickstate.lily.LilyInput;
import dev.tickstate.lily.LilyQuest;
import dev.tickstate.lily.LilySettings;
import dev.tickstate.lily.LilyView;
import java.util.ArrayList;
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

/** One frame's work, averaged over a whole fight that the smart bot has played beforehand. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class FightBenchmark {
  /** The Witch, who has the most on screen at once. */
  private static final LilySettings FIGHT = LilySettings.fight("witch");

  /** The engine of all three machines. */
  @Param
  public Engine engine = Engine.SPRING;

  private final List<LilyInput> inputs = new ArrayList<>();
  LilyQuest quest = LilyQuest.start(1, FIGHT, Engine.COMPILED);
  private int next;

  /** Records the inputs, which leaves the fight over. */
  @Setup
  public void record() {
    while (!quest.isOver()) {
      LilyInput input = LilyBot.smart().next(quest.view());
      inputs.add(input);
      quest.step(input);
    }
  }

  /** Steps the game, and takes its events and its view. */
  @Benchmark
  public LilyView frame() {
    if (quest.isOver()) {
      quest = LilyQuest.start(1, FIGHT, engine);
      next = 0;
    }
    quest.step(inputs.get(next++));
    quest.takeEvents();
    return quest.view();
  }

  /** Also takes the checksum that a recording keeps. */
  @Benchmark
  public long recordedFrame() {
    frame();
    return quest.checksum();
  }
}

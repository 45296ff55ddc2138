package dev.tickstate.benchmarks.lily;

import dev.tickstate.debugger.Debugger;
import dev.tickstate.fsm.Engine;
import dev.tickstate.lily.LilyView;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A frame of {@link FightBenchmark} with the debugger attached, and asked as often as a page asks.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class DebuggedFightBenchmark {
  /** The engine of all three machines. */
  @Param
  public Engine engine = Engine.SPRING;

  private final FightBenchmark fight = new FightBenchmark();
  private final Debugger debugger = Debugger.attach(() -> fight.quest.machines());
  private final ScheduledExecutorService page = Executors.newSingleThreadScheduledExecutor();
  private final Future<?> asking =
      page.scheduleWithFixedDelay(this::ask, 0, 50, TimeUnit.MILLISECONDS);

  private void ask() {
    String token = debugger.address().getQuery().replace("token=", "");
    URI view =
        debugger.address().resolve("/" + token + "/view?heat=true&log=move,internal,refused");
    try (InputStream reply = view.toURL().openStream()) {
      reply.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Records the fight's inputs. */
  @Setup
  public void record() {
    fight.engine = engine;
    fight.record();
  }

  /** Stops the page and the debugger, and fails if a request did. */
  @TearDown
  public void close() {
    boolean failed = asking.isDone();
    page.shutdownNow();
    debugger.close();
    if (failed) {
      throw new IllegalStateException("The debugger stopped answering");
    }
  }

  /** Lets the debugger note the last frame, and runs the next. */
  @Benchmark
  public LilyView frame() {
    debugger.beginTick();
    return fight.frame();
  }
}

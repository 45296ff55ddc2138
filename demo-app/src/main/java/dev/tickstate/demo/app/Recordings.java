package dev.tickstate.demo.app;

import dev.tickstate.fsm.sim.Recorder;
import dev.tickstate.fsm.sim.Replay;
import dev.tickstate.fsm.sim.Simulation;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Records every game as it is played, and keeps the latest one. */
public final class Recordings {
  /** A replay kept only against a crash need not name the very step that differs. */
  private static final int SPARSE_CHECKS = 120;

  private boolean keeping = true;
  private int stepsBetweenChecks = SPARSE_CHECKS;
  private @Nullable Recorder<?, ?, ?> latest;
  private @Nullable Recorder<?, ?, ?> previous;

  /** Makes later recordings take a checksum after every step. */
  public void checkEveryStep() {
    stepsBetweenChecks = 1;
  }

  /** Leaves later games unrecorded. */
  public void keepNone() {
    keeping = false;
  }

  /** Returns the game to play: a recorder of it, or the game itself if none is kept. */
  <I, V, E> Simulation<I, V, E> keep(
      Simulation<I, V, E> game, Supplier<Recorder<I, V, E>> recording) {
    if (!keeping) {
      return game;
    }
    Recorder<I, V, E> recorder = recording.get();
    previous = latest;
    latest = recorder.checkEvery(stepsBetweenChecks);
    return recorder;
  }

  /** Returns the latest game, or the one before if the latest was left before its first step. */
  public Optional<Replay> replay() {
    Optional<Replay> replay = Optional.ofNullable(latest).map(Recorder::replay);
    return replay
        .filter(found -> found.steps() > 0 || previous == null)
        .or(() -> Optional.ofNullable(previous).map(Recorder::replay));
  }
}

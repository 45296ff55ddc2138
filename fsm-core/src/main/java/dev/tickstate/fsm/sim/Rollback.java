package dev.tickstate.fsm.sim;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/** Checks that a game's snapshot holds its whole state, as saves and rollback netcode need. */
public final class Rollback {
  private Rollback() {}

  /**
   * Plays a replay and, after every {@code depth} steps, goes back that many: it restores the
   * snapshot of then, applies the same inputs again and compares the checksum after each. Where
   * views have {@code equals} it also compares the restored view, which finds forgotten state that
   * no rule reads, such as a score.
   *
   * @return the first step, counting from 1, after which the restored game differs from the one
   *     that ran through; a snapshot that restores wrongly gives the step it was taken after
   * @throws IllegalArgumentException if {@code depth} is below 1
   * @throws SaveException as {@link Replay#play} does, or if the game refuses its own snapshot
   */
  public static <I> OptionalInt check(
      Game<?, I, ?, ?> game, Replay replay, Engine engine, int depth) {
    return firstDifference(game, replay, engine, depth)
        .map(desync -> OptionalInt.of(desync.step()))
        .orElse(OptionalInt.empty());
  }

  /**
   * As {@link #check}, with the {@linkplain Simulation#differences differences} between the game
   * that ran through and the restored one.
   *
   * @since 0.3.0
   */
  public static <I> Optional<Desync> firstDifference(
      Game<?, I, ?, ?> game, Replay replay, Engine engine, int depth) {
    checkArgument(depth >= 1, "The depth must be at least 1 but is %s", depth);
    Playback<I, ?, ?> playback = replay.play(game, engine);
    Simulation<I, ?, ?> original = playback.simulation();
    while (!playback.isAtEnd()) {
      int from = playback.position();
      SaveData snapshot = original.snapshot();
      Simulation<I, ?, ?> again = game.restore(engine, snapshot);
      Object view = again.view();
      // Two restores that differ from each other only show that views have no equals.
      if (!Objects.equals(view, original.view())
          && Objects.equals(view, game.restore(engine, snapshot).view())) {
        return Optional.of(new Desync(from, List.of("view: " + original.view() + " and " + view)));
      }
      List<Long> checksums = new ArrayList<>(List.of(original.checksum()));
      while (checksums.size() <= depth && playback.step()) {
        checksums.add(original.checksum());
        original.takeEvents();
      }
      for (int i = 0; i < checksums.size(); i++) {
        if (i > 0) {
          again.step(playback.inputAt(from + i - 1));
        }
        if (again.checksum() != checksums.get(i)) {
          Playback<I, ?, ?> through = replay.play(game, engine);
          while (through.position() < from + i) {
            through.step();
            through.simulation().takeEvents();
          }
          return Optional.of(new Desync(from + i, through.simulation().differences(again)));
        }
      }
    }
    return Optional.empty();
  }
}

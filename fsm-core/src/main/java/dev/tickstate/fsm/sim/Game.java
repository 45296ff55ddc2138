package dev.tickstate.fsm.sim;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;

/**
 * The rules of one game: how to start and restore it, and how its settings and inputs are stored.
 * Replays and the rollback check need nothing more. Implementations are immutable.
 *
 * @param <T> the settings chosen before a game starts
 * @param <I> what one step takes
 * @param <V> what a spectator sees
 * @param <E> what happened, for sound and effects
 */
public interface Game<T, I, V, E> {
  /** Returns the name by which files refer to this game. It never changes. */
  String name();

  /**
   * Returns the version of the rules. Raise it when equal inputs no longer give an equal game: a
   * recording of another version is then refused as such, and does not look like a desync.
   *
   * @since 0.3.0
   */
  default int rules() {
    return 1;
  }

  /**
   * Returns the oldest version of the rules whose recordings still play. Lower it only if stored
   * settings and snapshots say which version they follow, and the game obeys them.
   *
   * @since 0.3.0
   */
  default int oldestRules() {
    return rules();
  }

  /** Starts a game. Equal seeds, settings and inputs give equal games on either engine. */
  Simulation<I, V, E> start(long seed, T settings, Engine engine);

  /**
   * Continues from a {@link Simulation#snapshot()} of either engine, with no events waiting.
   *
   * @throws SaveException if the data is not a possible state of this game
   */
  Simulation<I, V, E> restore(Engine engine, SaveData snapshot);

  /** Returns the stored form of settings. It holds all that a start needs, custom levels too. */
  Codec<T> settingsCodec();

  /** Returns the stored form of inputs, which loses nothing. */
  Codec<I> inputCodec();
}

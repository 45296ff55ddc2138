package dev.tickstate.fsm.sim;

import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.internal.Differences;
import dev.tickstate.fsm.save.SaveData;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjLongConsumer;

/**
 * A running game. It depends on nothing but its seed, settings and inputs: no wall clock, shared
 * state, hash order or platform-dependent maths. It belongs to one thread at a time.
 *
 * @param <I> what one step takes
 * @param <V> what a spectator sees
 * @param <E> what happened, for sound and effects
 */
public interface Simulation<I, V, E> extends Inspectable {
  /**
   * Advances by one step: a tick of an action game, a move of a turn-based one.
   *
   * @return false if the input was rejected, in which case nothing changed
   */
  boolean step(I input);

  /** Returns an immutable view that later steps do not change. */
  V view();

  /** Returns the events since the last call, oldest first. They are no part of the state. */
  List<E> takeEvents();

  /** Returns whether the game has ended. Every input is rejected from then on. */
  boolean isOver();

  /** Returns the whole state, settings and random generator included, equal on both engines. */
  SaveData snapshot();

  /** Returns a hash of {@link #snapshot()}. */
  default long checksum() {
    return snapshot().checksum();
  }

  /**
   * Returns {@link #checksum()}, and gives a hash of each named piece of the state, such as a
   * field. A recording keeps a little of those, so that it can say what differs.
   *
   * @since 0.3.0
   */
  default long checksum(ObjLongConsumer<String> pieces) {
    return checksum();
  }

  /**
   * Says how this game differs from another of the same rules, in lines such as {@code hero.health:
   * 4 and 5}.
   *
   * @since 0.3.0
   */
  default List<String> differences(Simulation<?, ?, ?> other) {
    Differences differences = new Differences();
    differences.compare("", snapshot().toMap(), other.snapshot().toMap());
    return differences.lines();
  }

  /**
   * Says why the game has changed since the last step or call, if it has: through a load, a rewind
   * or a reloaded chart. No input would repeat that, so a {@link Recorder} begins afresh.
   *
   * @since 0.3.0
   */
  default Optional<String> takeInterruption() {
    return Optional.empty();
  }
}

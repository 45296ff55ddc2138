package dev.tickstate.fsm.sim;

/**
 * A computer player of a {@link Simulation}. It sees only a view and acts only through inputs, so
 * its games can be recorded and replayed like a person's. The bots of all three shipped games are
 * of this type.
 *
 * @param <V> what it sees; in a game with hidden information, the view of the player that it moves
 * @param <I> what one step takes
 * @since 0.2.0
 */
@FunctionalInterface
public interface GameBot<V, I> {
  /** Returns the input for the next step. */
  I next(V view);
}

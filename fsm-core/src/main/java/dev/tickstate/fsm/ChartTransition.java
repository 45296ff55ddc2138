package dev.tickstate.fsm;

import dev.tickstate.fsm.internal.model.Edge;
import java.util.List;
import java.util.Optional;

/**
 * One transition of a {@link Chart}. Each exists once, so instances compare by identity;
 * {@code toString()} reads like {@code CLOSED -> OPEN on PUSH [has key]}.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 */
public sealed interface ChartTransition<S, E> permits Edge {
  /** Returns the state that declares it; for the way into a join, the parent of the regions. */
  S source();

  /**
   * Returns the states that it waits for if it leads into a join, and otherwise its source.
   *
   * @since 0.2.0
   */
  List<S> sources();

  /** Returns where it leads: nowhere if it is internal, several states if it leaves a fork. */
  List<S> targets();

  /** Returns its event, or nothing if it is eventless or has a timer of its own. */
  Optional<E> event();

  /**
   * Returns what it leaves and enters.
   *
   * @since 0.2.0
   */
  TransitionKind kind();

  /**
   * Returns the name of its guard, or the names of several joined by "and".
   *
   * @since 0.2.0
   */
  Optional<String> guardName();

  /**
   * Returns what a diagram writes on its arrow, such as {@code JUMP [grounded]} or {@code after
   * 20}. It is empty if there is no trigger and no guard.
   *
   * @since 0.2.0
   */
  String label();
}

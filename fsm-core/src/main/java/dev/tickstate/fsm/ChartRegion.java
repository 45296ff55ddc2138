package dev.tickstate.fsm;

import dev.tickstate.fsm.internal.model.RegionDefinition;
import java.util.List;
import java.util.Optional;

/**
 * Sibling states of which one is active at a time: the top level, the children of a state, or one
 * of several regions. Each exists once, so instances compare by identity.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @since 0.3.0
 */
public sealed interface ChartRegion<S, E> permits RegionDefinition {
  /** Returns the name that it was given, or else its number among its parent's, from 1. */
  String name();

  /** Returns a number that no other region of the chart has, counted from 0, parents first. */
  int index();

  /** Returns the state that holds it, or nothing at the top level. */
  Optional<ChartState<S, E>> parent();

  /** Returns whether it is one of several that are active together. */
  boolean isParallel();

  /** Returns its own states and pseudostates, in declaration order. */
  List<ChartState<S, E>> states();

  /** Returns the state that it enters when no other is the target. */
  ChartState<S, E> initial();

  /** Returns what runs just before the initial state is entered by default. */
  List<ChartDefinition.Action<E>> initialActions();

  /** Returns the initial state and all that is entered inside it, outermost first. */
  List<ChartState<S, E>> enteredByDefault();

  /** Returns its own state that is or holds the given one, or nothing if that lies outside. */
  Optional<ChartState<S, E>> stateCovering(ChartState<S, E> state);
}

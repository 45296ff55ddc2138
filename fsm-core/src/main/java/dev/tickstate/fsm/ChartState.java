package dev.tickstate.fsm;

import dev.tickstate.fsm.internal.model.StateDefinition;
import java.util.List;
import java.util.Optional;

/**
 * A state or pseudostate of a {@link ChartDefinition}. Each exists once, so instances compare by
 * identity; {@code toString()} is its name.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @since 0.3.0
 */
public sealed interface ChartState<S, E> permits StateDefinition {
  /** Returns the value by which the game knows it. */
  S id();

  /** Returns its name in snapshots and errors, which no other state of the chart has. */
  String name();

  /** Returns what a diagram calls it: inside a fragment, the name that the fragment gives it. */
  String label();

  /** Returns its position in {@link ChartDefinition#states()}. */
  int index();

  /** Returns what kind of state or pseudostate it is. */
  StateKind kind();

  /** Returns the list of siblings that it belongs to. */
  ChartRegion<S, E> region();

  /** Returns the state that holds it, or nothing at the top level. */
  Optional<ChartState<S, E>> parent();

  /** Returns its children: no list for a leaf, and one for a state without regions. */
  List<ChartRegion<S, E>> regions();

  /** For a parent declared as a fork, returns what it enters in place of its initial children. */
  List<ChartState<S, E>> forkTargets();

  /** Returns the name of the {@link Fragment} that is mounted in it, if one is. */
  Optional<String> fragment();

  /** Returns its entry actions, in order. */
  List<ChartDefinition.Action<E>> entryActions();

  /** Returns its tick actions, in order. */
  List<ChartDefinition.Action<E>> tickActions();

  /** Returns its exit actions, in order. */
  List<ChartDefinition.Action<E>> exitActions();

  /** Returns its timers that send an event. A row's own timer belongs to that row. */
  List<ChartDefinition.Timer<E>> timers();

  /** Returns the events that it defers. */
  List<E> deferred();

  /** Returns the root of the behaviour tree that it runs, if it has one. */
  Optional<ChartTask<S, E>> task();

  /** Returns the transitions whose source it is, in declaration order. */
  List<ChartTransition<S, E>> transitions();

  /** Returns whether the other is this state or lies inside it. */
  boolean covers(ChartState<S, E> other);

  /** Returns whether one of the two holds the other, or they lie in regions side by side. */
  boolean canBeActiveWith(ChartState<S, E> other);

  /**
   * Returns the lines that a diagram shows in its box, about its actions, timers, task and deferred
   * events. Their wording may change between releases.
   */
  List<String> notes();

  /** Returns where it was declared, if the platform tells. */
  Optional<ChartDefinition.Place> place();
}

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
  /**
   * What makes a transition be tried. Later releases may add constants.
   *
   * @since 0.3.0
   */
  enum Trigger {
    /** Its {@link #event()}. */
    EVENT,
    /** Its own {@link #timer()}. */
    TIMER,
    /** Every tick, and every other transition. */
    POLLED,
    /** Every other transition, once all that it {@link #awaits()} is active. */
    EVENTLESS,
    /** The success of its source's task. */
    SUCCESS,
    /** The failure of its source's task. */
    FAILURE,
    /** An event that its source's task waits for. No row declares it: the task does. */
    AWAITED_EVENT
  }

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
   * Returns what a diagram writes on its arrow, such as {@code JUMP [grounded] / leap} or
   * {@code after 20}. It is empty if there is no trigger, condition or named action.
   *
   * @since 0.2.0
   */
  String label();

  /**
   * Returns its position in {@link ChartDefinition#transitions()}.
   *
   * @since 0.3.0
   */
  int index();

  /**
   * Returns what makes it be tried.
   *
   * @since 0.3.0
   */
  Trigger trigger();

  /**
   * Returns its own timer, if that is its trigger.
   *
   * @since 0.3.0
   */
  Optional<ChartDefinition.Timer<E>> timer();

  /**
   * Returns its conditions, in the order in which they are tried.
   *
   * @since 0.3.0
   */
  List<ChartDefinition.Condition<S>> conditions();

  /**
   * Returns its weight or score among the rows of a choice.
   *
   * @since 0.3.0
   */
  Optional<ChartDefinition.Weight> weight();

  /**
   * Returns its actions, in order.
   *
   * @since 0.3.0
   */
  List<ChartDefinition.Action<E>> actions();

  /**
   * Returns the final states or the sources of a join that it waits for. One state of every list
   * has to be active.
   *
   * @since 0.3.0
   */
  List<List<ChartState<S, E>>> awaits();

  /**
   * Returns whether it is taken whenever it is tried.
   *
   * @since 0.3.0
   */
  boolean isUnconditional();

  /**
   * Returns the region whose active state it replaces, or nothing if it leaves no state.
   *
   * @since 0.3.0
   */
  Optional<ChartRegion<S, E>> changes();

  /**
   * Returns all that it enters, outermost first, up to any pseudostate.
   *
   * @since 0.3.0
   */
  List<ChartState<S, E>> enters();

  /**
   * Returns the state that holds the fragment that declares it, unless the chart itself does.
   *
   * @since 0.3.0
   */
  Optional<ChartState<S, E>> mountedIn();

  /**
   * Returns where it was written, if the platform tells.
   *
   * @since 0.3.0
   */
  Optional<ChartDefinition.Place> place();
}

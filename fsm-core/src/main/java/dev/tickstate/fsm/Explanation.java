package dev.tickstate.fsm;

import dev.tickstate.fsm.internal.machine.EventExplanation;
import java.util.List;
import java.util.Optional;

/**
 * What an event would do to a machine at one moment, and why. It is immutable. {@code toString()}
 * is a sentence for a log or an overlay, and its wording may change between releases.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @since 0.2.0
 */
public sealed interface Explanation<S, E> permits EventExplanation {
  /** Why an event does or does not fire. Later releases may add constants. */
  enum Reason {
    /** A transition fires. */
    FIRES,
    /** An active state keeps the event for later. */
    DEFERRED,
    /** An active state has a transition for the event, but its guard is false. */
    GUARD_FALSE,
    /**
     * The payload is missing or of another type than a guard or action asks for. Such a guard is
     * false, and for such an action a send is refused.
     */
    WRONG_PAYLOAD,
    /** The chart has transitions for the event, but none from an active state. */
    WRONG_STATE,
    /** The chart has no transition for the event. */
    UNKNOWN_EVENT
  }

  /**
   * A transition that was tried.
   *
   * @param transition the transition
   * @param reason {@code FIRES}, {@code GUARD_FALSE} or {@code WRONG_PAYLOAD}
   * @param falseGuard the name of the first of its guards that is false
   * @param <S> the type of states
   * @param <E> the type of events
   */
  record Candidate<S, E>(
      ChartTransition<S, E> transition, Reason reason, Optional<String> falseGuard) {}

  /** Returns the event that was asked about. */
  E event();

  /** Returns the outcome. Where several candidates are refused, it is the reason of the first. */
  Reason reason();

  /** Returns the transitions that a send would try, in the order that it would try them. */
  List<Candidate<S, E>> candidates();
}

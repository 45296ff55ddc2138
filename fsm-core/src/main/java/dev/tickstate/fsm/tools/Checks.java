package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartDefinition.Place;
import dev.tickstate.fsm.ChartState;
import java.util.List;
import java.util.Optional;

/**
 * Finds design faults in a chart that can run. No guard or action is called: a guard counts as able
 * to give either answer, and any event as able to arrive.
 */
public final class Checks {
  private Checks() {}

  /** What is wrong. Later releases may add constants. */
  public enum Kind {
    /** No run can enter the state. Its descendants are not listed again. */
    UNREACHABLE,
    /** A state that does not end the chart can be entered but never left. */
    DEAD_END,
    /** A transition can never fire, because an unguarded one always goes first. */
    SHADOWED,
    /** Eventless transitions loop, and no answer of any guard lets the machine come to rest. */
    EVENTLESS_CYCLE,
    /**
     * A timer sends an event that no transition can take while the timer's state is active.
     *
     * @since 0.2.0
     */
    UNHEARD_TIMER,
    /**
     * Two timers that can run at once send the same event, so one is mistaken for the other.
     *
     * @since 0.2.0
     */
    CLASHING_TIMERS,
    /**
     * Polled rows lead back to where they began, so they fire without end while a condition holds.
     *
     * @since 0.3.0
     */
    ENDLESS_POLL,
    /**
     * Every way out of a state is tried on one tick only, and has a condition that may be false.
     *
     * @since 0.3.0
     */
    MISSABLE_TIMER,
    /**
     * A step of a task, or a row on its outcome, comes after something that never happens.
     *
     * @since 0.3.0
     */
    UNREACHABLE_STEP,
    /**
     * A state is left only when its task ends, and one way of ending has no row.
     *
     * @since 0.3.0
     */
    UNHEARD_OUTCOME
  }

  /** One fault at one place. {@code toString()} explains it and suggests a repair. */
  public static final class Finding {
    private final Kind kind;
    private final List<String> states;
    private final String message;
    private final Optional<Place> place;

    Finding(
        Kind kind, List<? extends ChartState<?, ?>> states, Optional<Place> place, String message) {
      this.kind = kind;
      this.states = states.stream().map(ChartState::name).toList();
      this.place = place;
      this.message = message;
    }

    /** Returns what is wrong. */
    public Kind kind() {
      return kind;
    }

    /** Returns the names of the states concerned; for a transition, that of its source. */
    public List<String> states() {
      return states;
    }

    /**
     * Returns where the state, row or task at fault was written.
     *
     * @since 0.3.0
     */
    public Optional<Place> place() {
      return place;
    }

    @Override
    public String toString() {
      return message;
    }
  }

  /** Returns the findings, ordered by kind and then by declaration; none for a clean chart. */
  public static List<Finding> run(Chart<?, ?, ?> chart) {
    return new FaultFinder<>(chart).find();
  }
}

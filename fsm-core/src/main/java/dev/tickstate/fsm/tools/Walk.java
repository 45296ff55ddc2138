package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.internal.model.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A sequence of events and waits that leads a new machine somewhere, provided that its guards give
 * the answers that the steps assume. It is immutable. {@link Walks} finds them.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @since 0.2.0
 */
public final class Walk<S, E> {
  private final List<Step<S, E>> steps;

  Walk(List<Step<S, E>> steps) {
    this.steps = List.copyOf(steps);
  }

  /**
   * An answer that a step needs from a guard. A guard that is asked again after a transition may be
   * listed with both answers, in order.
   *
   * @param guard the guard's name
   * @param holds whether it must be true
   */
  public record Assumption(String guard, boolean holds) {
    @Override
    public String toString() {
      return holds ? guard : "not " + guard;
    }
  }

  /** Returns the steps. The first is the start itself, which sends nothing. */
  public List<Step<S, E>> steps() {
    return steps;
  }

  /** Returns the events that it sends, in order. */
  public List<E> events() {
    return steps.stream().flatMap(step -> step.event().stream()).toList();
  }

  /** Returns the assumptions of all its steps, in order. */
  public List<Assumption> assumptions() {
    return steps.stream().flatMap(step -> step.assumptions().stream()).toList();
  }

  /** Returns the transitions that it takes, in order. */
  public List<ChartTransition<S, E>> transitions() {
    return steps.stream().flatMap(step -> step.transitions().stream()).toList();
  }

  @Override
  public String toString() {
    return steps.stream().map(Step::toString).collect(Collectors.joining(", "));
  }

  /**
   * The start, an event, a tick, or a wait for the next timer.
   *
   * @param <S> the type of states
   * @param <E> the type of events
   */
  public static final class Step<S, E> {
    private final Stimulus stimulus;
    private final List<Assumption> assumptions;
    private final List<ChartTransition<S, E>> transitions;

    Step(Stimulus stimulus, List<Assumption> assumptions, List<ChartTransition<S, E>> transitions) {
      this.stimulus = stimulus;
      this.assumptions = assumptions;
      this.transitions = transitions;
    }

    /** Returns the event to send, or nothing if the step is the start or lets time pass. */
    @SuppressWarnings("unchecked")
    public Optional<E> event() {
      return Optional.ofNullable((E) stimulus.event());
    }

    /** Returns the answers that it needs, in the order that the guards are asked. */
    public List<Assumption> assumptions() {
      return assumptions;
    }

    /** Returns the transitions that it takes, in order. */
    public List<ChartTransition<S, E>> transitions() {
      return transitions;
    }

    /**
     * Sends the event without a payload, or ticks. The start does nothing. Set up the context for
     * the assumptions first.
     */
    @SuppressWarnings("unchecked")
    public void play(Machine<S, E, ?> machine) {
      Node waiter = stimulus.waiter();
      event().ifPresent(machine::send);
      machine.tick(waiter == null ? stimulus.ticks() : machine.ticksLeft((S) waiter.id));
    }

    @Override
    public String toString() {
      return stimulus.words() + (assumptions.isEmpty() ? "" : " " + assumptions);
    }
  }
}

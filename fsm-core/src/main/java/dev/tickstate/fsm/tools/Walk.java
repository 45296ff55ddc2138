package dev.tickstate.fsm.tools;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.internal.model.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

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
    private static final int LONGEST_TASK = 1_000_000;

    private final Stimulus stimulus;
    private final List<Assumption> assumptions;
    private final List<ChartTransition<S, E>> transitions;
    private final @Nullable Class<?> payloadType;

    Step(
        Stimulus stimulus,
        List<Assumption> assumptions,
        List<ChartTransition<S, E>> transitions,
        @Nullable Class<?> payloadType) {
      this.payloadType = payloadType;
      this.stimulus = stimulus;
      this.assumptions = assumptions;
      this.transitions = transitions;
    }

    Step<S, E> withPayloadType(@Nullable Class<?> type) {
      return new Step<>(stimulus, assumptions, transitions, type);
    }

    /** Returns the event to send, or nothing if the step is the start or lets time pass. */
    @SuppressWarnings("unchecked")
    public Optional<E> event() {
      return Optional.ofNullable((E) stimulus.event());
    }

    /**
     * Returns the type of payload that its event has to carry, if it needs one.
     *
     * @since 0.3.0
     */
    public Optional<Class<?>> payloadType() {
      return Optional.ofNullable(payloadType);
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
     * Sends the event, or ticks. A step that waits for a task ticks until that ends, at most a
     * million times. The start does nothing. Set up the context for the assumptions first.
     *
     * @throws IllegalArgumentException if the step needs a {@linkplain #payloadType() payload}
     */
    public void play(Machine<S, E, ?> machine) {
      play(machine, null);
    }

    /**
     * As {@link #play(Machine)}, with a payload. A step that needs none leaves it out.
     *
     * @throws IllegalArgumentException if the step needs a payload of another type
     * @since 0.3.0
     */
    @SuppressWarnings("unchecked")
    public void play(Machine<S, E, ?> machine, @Nullable Object payload) {
      if (payloadType == null) {
        event().ifPresent(machine::send);
      } else {
        checkArgument(
            payloadType.isInstance(payload),
            "The step %s needs a payload of type %s. Give one to play()",
            stimulus.words(),
            payloadType.getSimpleName());
        machine.send(event().orElseThrow(), requireNonNull(payload));
      }
      Node waiter = stimulus.waiter();
      if (waiter != null) {
        machine.tick(machine.ticksLeft((S) waiter.id));
      } else if (stimulus.ticks() > 0) {
        tick(machine);
      }
    }

    private void tick(Machine<S, E, ?> machine) {
      machine.tick();
      if (!transitions.isEmpty() && TaskFaults.isOutcome(transitions.get(0))) {
        S state = transitions.get(0).source();
        for (int i = 1; i < LONGEST_TASK && !machine.runningTasks(state).isEmpty(); i++) {
          machine.tick();
        }
      }
    }

    @Override
    public String toString() {
      return stimulus.words()
          + (payloadType == null ? "" : "(" + payloadType.getSimpleName() + ")")
          + (assumptions.isEmpty() ? "" : " " + assumptions);
    }
  }
}

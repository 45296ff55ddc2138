package dev.tickstate.fsm;

import dev.tickstate.fsm.internal.model.Definition;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * A chart as plain data, for tools: its states, rows, timers and tasks, with the names of its
 * actions and conditions and the place where each part was written. It is the same whether the
 * builder, a Spring configuration or a file declared it. It is immutable and thread-safe.
 *
 * <pre>{@code
 * for (ChartTransition<Mode, Cue> row : chart.definition().transitions()) {
 *   row.place().ifPresent(place -> System.out.println(row + " at " + place));
 * }
 * }</pre>
 *
 * @param <S> the type of states
 * @param <E> the type of events
 * @since 0.3.0
 */
public sealed interface ChartDefinition<S, E> permits Definition {
  /** Returns the chart's name in diagrams and errors. */
  String name();

  /** Returns the top level, or its regions if it has several. */
  List<ChartRegion<S, E>> regions();

  /** Returns every state and pseudostate, parents before children, in declaration order. */
  List<ChartState<S, E>> states();

  /**
   * Returns the state with an id.
   *
   * @throws IllegalArgumentException if the chart has no such state
   */
  ChartState<S, E> state(S id);

  /** Returns every transition in declaration order; each branch of a choice is one. */
  List<ChartTransition<S, E>> transitions();

  /** Returns every event that a transition, timer, task or deferral names, in a stable order. */
  List<E> events();

  /** Returns the name of an event in snapshots, diagrams and errors. */
  String nameOfEvent(E event);

  /**
   * Where a part of a chart was written.
   *
   * @param file the name of a source file or a chart file
   * @param line counted from 1
   * @param column counted from 1, or 0 if it is not known
   */
  record Place(String file, int line, int column) {
    @Override
    public String toString() {
      return file + ":" + line + (column > 0 ? ":" + column : "");
    }
  }

  /**
   * An action of a state or a row.
   *
   * @param name its name, if it was given one
   * @param payloadType the type of payload without which it fails
   * @param event the event that it sends, if that is all it does
   * @param place where it was written, if the platform tells
   * @param <E> the type of events
   */
  record Action<E>(
      Optional<String> name,
      Optional<Class<?>> payloadType,
      Optional<E> event,
      Optional<Place> place) {}

  /**
   * A condition of a row.
   *
   * @param name its name; a plain Spring lambda is called {@code guard}
   * @param payloadType the type of payload without which it is false
   * @param states for {@link RowBuilder#whileIn}, the states of which one must be active
   * @param <S> the type of states
   */
  record Condition<S>(String name, Optional<Class<?>> payloadType, List<S> states) {
    /** Keeps an unmodifiable copy of the states. */
    public Condition {
      states = List.copyOf(states);
    }
  }

  /**
   * A timer of a state or a row.
   *
   * @param ticks its delay, unless that is computed from the context
   * @param computedBy the name of what computes the delay, if it was given one
   * @param repeats whether it starts again when it ends
   * @param waits whether its row then waits for its conditions, as {@link RowBuilder#asSoonAs} says
   * @param event what it sends; a row's own timer sends nothing
   * @param <E> the type of events
   */
  record Timer<E>(
      OptionalInt ticks,
      Optional<String> computedBy,
      boolean repeats,
      boolean waits,
      Optional<E> event) {
    /** Returns words such as {@code after 20} or {@code every n}. */
    @Override
    public String toString() {
      return (repeats ? "every " : "after ")
          + (ticks.isPresent() ? String.valueOf(ticks.getAsInt()) : computedBy.orElse("n"));
    }
  }

  /**
   * How a row of a choice, or a task, competes with the others.
   *
   * @param score true if the highest wins, and false if it is a share of a random pick
   * @param value the number, unless that is computed from the context
   * @param computedBy the name of what computes the number
   */
  record Weight(boolean score, OptionalDouble value, Optional<String> computedBy) {
    /** Returns words such as {@code weight 3} or {@code score hunger}. */
    @Override
    public String toString() {
      double number = value.orElse(0);
      String digits = number == (long) number ? Long.toString((long) number) : "" + number;
      return (score ? "score " : "weight ") + computedBy.orElse(digits);
    }
  }
}

package dev.tickstate.fsm;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.plain.Marks;
import java.util.List;
import java.util.function.ToIntFunction;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.guard.Guard;

/**
 * What a {@link Statechart} can say, as ordinary guards and actions for any other configuration.
 * Give each straight to Spring's configurer: inside a lambda of your own, a timer or tick action
 * fails the machine, and a polled guard is no longer polled.
 *
 * @since 0.2.0
 */
public final class ChartParts {
  private ChartParts() {}

  /**
   * Returns, for {@code stateEntry}, an action that runs on each tick while the state is active.
   */
  public static <S, E> Action<S, E> eachTick(Action<S, E> action) {
    return new Marks.EachTick<>(requireNonNull(action));
  }

  /**
   * Returns, for {@code stateEntry}, a timer that sends the event again and again while the state
   * is active.
   *
   * @throws IllegalArgumentException if {@code ticks} is below 1
   */
  public static <S, E> Action<S, E> every(int ticks, E event) {
    return new Marks.StateTimer<>(Marks.delay(ticks, true, event), requireNonNull(event));
  }

  /**
   * Returns a guard that makes a transition without an event wait until its source has been active
   * for that many ticks. It is tried on that tick only.
   *
   * @throws IllegalArgumentException if {@code ticks} is below 1
   */
  public static <S, E> Guard<S, E> afterTicks(int ticks) {
    return new Marks.RowTimer<>(Marks.delay(ticks, false, "a transition"));
  }

  /**
   * As {@link #afterTicks(int)}, with a delay computed from the context after the source's entry
   * actions. A result below 1 means the next tick.
   *
   * @param <C> the type of the chart's context object
   */
  public static <S, E, C> Guard<S, E> afterTicks(ToIntFunction<C> ticks) {
    return new Marks.RowTimer<>(Marks.delay(ticks, false));
  }

  /** As {@link #afterTicks(int)}, but tried again each time that so many ticks have passed. */
  public static <S, E> Guard<S, E> everyTicks(int ticks) {
    return new Marks.RowTimer<>(Marks.delay(ticks, true, "a transition"));
  }

  /**
   * Returns a guard that has every tick try its transition, if that has no event or timer. Such a
   * transition does not wait for its source's final states.
   */
  public static <S, E> Guard<S, E> polled(Guard<S, E> guard) {
    return new Marks.Polled<>(requireNonNull(guard));
  }

  /** Returns a guard that is true while a state, typically of another region, is active. */
  public static <S, E> Guard<S, E> whileIn(S state) {
    return new Marks.WhileIn<>(List.of(state));
  }

  /** Returns a guard that tries the given ones in order, and is true if all are. */
  @SafeVarargs
  @SuppressWarnings("varargs")
  public static <S, E> Guard<S, E> all(Guard<S, E>... guards) {
    return new Marks.All<>(List.of(guards));
  }
}

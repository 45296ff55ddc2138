package dev.tickstate.fsm.task;

import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.internal.draft.TaskDraft;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * A behaviour tree, or a part of one. {@link Tasks} makes them. It is immutable and holds no
 * progress, so it can be used in any number of places; the methods here return changed copies.
 *
 * @param <C> the type of context that it needs
 * @since 0.3.0
 */
public sealed interface Task<C> permits TaskDraft {
  /**
   * Returns a task that starts only if the condition is true, and otherwise fails. Directly inside
   * a {@link Tasks#priority}, the condition is also tried on every tick. It should change nothing.
   */
  <D extends C> Task<D> when(String name, Predicate<? super D> test);

  /**
   * Returns a task with a share of the picks of {@link Tasks#byWeight}. A task without one has the
   * weight 1.
   *
   * @param weight 0 or more
   */
  Task<C> weight(double weight);

  /** As {@link #weight(double)}, computed at each pick. A result below 0 counts as 0. */
  <D extends C> Task<D> weight(String name, ToDoubleFunction<? super D> weight);

  /** Returns a task with a score for {@link Tasks#byScore}. A task without one scores 0. */
  Task<C> score(double score);

  /** As {@link #score(double)}, computed at each pick. */
  <D extends C> Task<D> score(String name, ToDoubleFunction<? super D> score);

  /** Returns a task that runs an action each time that it starts, before its first step. */
  <D extends C> Task<D> onStart(Consumer<? super D> action);

  /** As {@link #onStart(Consumer)}, with a name for tools. */
  <D extends C> Task<D> onStart(String name, Consumer<? super D> action);

  /**
   * Returns a task that runs an action if it is stopped while running: because its state is left,
   * or by a priority, timeout, parallel or race around it.
   */
  <D extends C> Task<D> onCancel(Consumer<? super D> action);

  /** As {@link #onCancel(Consumer)}, with a name for tools. */
  <D extends C> Task<D> onCancel(String name, Consumer<? super D> action);

  /**
   * Returns a task that says where it was written, in place of the line of Java that made it. This
   * is for programs that read charts from files.
   */
  Task<C> at(ChartDefinition.Place place);
}

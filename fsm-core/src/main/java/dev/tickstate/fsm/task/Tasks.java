package dev.tickstate.fsm.task;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.ChartTask.Kind;
import dev.tickstate.fsm.internal.draft.TaskDraft;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * Makes behaviour trees. A child that ends passes on to the next in the same tick, and a running
 * one is resumed on the next. No task starts twice in one tick, so no tree can spin.
 *
 * <p>A tree has at most 10,000 tasks and 64 levels, and a parallel, race or shuffle at most 48
 * children. A larger tree, a task with no children or a negative number is refused with a
 * {@link dev.tickstate.fsm.ChartException} when its chart is read. So is a tree that needs chance
 * in a chart with no {@linkplain dev.tickstate.fsm.ChartBuilder#random generator}.
 *
 * @since 0.3.0
 */
@SuppressWarnings("varargs")
public final class Tasks {
  private Tasks() {}

  /** Calls the step once a tick, until it returns success or failure. */
  public static <C> Task<C> task(String name, Function<? super C, Status> step) {
    return TaskDraft.calling(Kind.TASK, name, step);
  }

  /** Runs the action, and succeeds at once. */
  public static <C> Task<C> action(String name, Consumer<? super C> action) {
    return TaskDraft.calling(Kind.ACTION, name, action);
  }

  /** Succeeds at once if the test is true, and otherwise fails. */
  public static <C> Task<C> condition(String name, Predicate<? super C> test) {
    return TaskDraft.calling(Kind.CONDITION, name, test);
  }

  /**
   * Makes what follows run that many ticks later than it would have. With 0 it succeeds at once.
   */
  public static <C> Task<C> pause(int ticks) {
    return TaskDraft.<C>of(Kind.PAUSE).withAmounts(ticks);
  }

  /** Pauses for a random number of ticks from {@code min} to {@code max}, both included. */
  public static <C> Task<C> pause(int min, int max) {
    return TaskDraft.<C>of(Kind.PAUSE).withAmounts(min, max);
  }

  /** Pauses for a number of ticks that is computed when it starts. Below 0 counts as 0. */
  public static <C> Task<C> pause(String name, ToIntFunction<? super C> ticks) {
    return TaskDraft.calling(Kind.PAUSE, name, ticks);
  }

  /** Tries the test once a tick, and succeeds when it is true. */
  public static <C> Task<C> waitUntil(String name, Predicate<? super C> test) {
    return TaskDraft.calling(Kind.WAIT_UNTIL, name, test);
  }

  /**
   * Runs until the machine gets the event, and succeeds at the tree's next step. While it waits, it
   * takes that event before the rows of its own state do. If a state has deferred the event, this
   * takes it from there and succeeds at once.
   */
  public static <C> Task<C> waitFor(Object event) {
    return TaskDraft.<C>of(Kind.WAIT_FOR).withEvent(requireNonNull(event));
  }

  /** Queues an event, and succeeds at once. The event runs after the tick's last tick action. */
  public static <C> Task<C> send(Object event) {
    return TaskDraft.<C>of(Kind.SEND).withEvent(requireNonNull(event));
  }

  /** Runs the tasks in order. It fails when one fails, and succeeds when all have. */
  @SafeVarargs
  public static <C> Task<C> sequence(Task<? super C>... tasks) {
    return TaskDraft.of(Kind.SEQUENCE, tasks);
  }

  /** Runs the tasks in order. It succeeds when one succeeds, and fails when all have. */
  @SafeVarargs
  public static <C> Task<C> selector(Task<? super C>... tasks) {
    return TaskDraft.of(Kind.SELECTOR, tasks);
  }

  /**
   * A selector that looks at its children's {@link Task#when} on every tick. An earlier child whose
   * conditions are true cancels the running one and starts. A running child whose own conditions
   * have become false is cancelled, and the later ones are tried.
   */
  @SafeVarargs
  public static <C> Task<C> priority(Task<? super C>... tasks) {
    return TaskDraft.of(Kind.PRIORITY, tasks);
  }

  /** A sequence in a new random order each time. */
  @SafeVarargs
  public static <C> Task<C> shuffledSequence(Task<? super C>... tasks) {
    return TaskDraft.of(Kind.SHUFFLED_SEQUENCE, tasks);
  }

  /** A selector in a new random order each time. */
  @SafeVarargs
  public static <C> Task<C> shuffledSelector(Task<? super C>... tasks) {
    return TaskDraft.of(Kind.SHUFFLED_SELECTOR, tasks);
  }

  /**
   * Runs one of the tasks that can start, picked at random by {@link Task#weight}, and ends as that
   * one does. It fails if none can start or all their weights are 0.
   */
  @SafeVarargs
  public static <C> Task<C> byWeight(Task<? super C>... tasks) {
    return TaskDraft.of(Kind.BY_WEIGHT, tasks);
  }

  /**
   * Runs the task with the highest {@link Task#score} among those that can start, or the first of
   * equals, and ends as that one does. It fails if none can start.
   */
  @SafeVarargs
  public static <C> Task<C> byScore(Task<? super C>... tasks) {
    return TaskDraft.of(Kind.BY_SCORE, tasks);
  }

  /**
   * Steps the tasks in order in each tick, and succeeds when all have. When one fails, it cancels
   * the others and fails.
   */
  @SafeVarargs
  public static <C> Task<C> parallel(Task<? super C>... tasks) {
    return TaskDraft.of(Kind.PARALLEL, tasks);
  }

  /** Steps the tasks in order in each tick, ends as the first to end does, and cancels the rest. */
  @SafeVarargs
  public static <C> Task<C> race(Task<? super C>... tasks) {
    return TaskDraft.of(Kind.RACE, tasks);
  }

  /** Succeeds when the task fails, and fails when it succeeds. */
  public static <C> Task<C> invert(Task<? super C> task) {
    return TaskDraft.of(Kind.INVERT, task);
  }

  /** Succeeds when the task ends, however it does. */
  public static <C> Task<C> alwaysSucceed(Task<? super C> task) {
    return TaskDraft.of(Kind.ALWAYS_SUCCEED, task);
  }

  /** Fails when the task ends, however it does. */
  public static <C> Task<C> alwaysFail(Task<? super C> task) {
    return TaskDraft.of(Kind.ALWAYS_FAIL, task);
  }

  /** Starts the task again on the tick after it ends, whatever its outcome. It never ends. */
  public static <C> Task<C> repeat(Task<? super C> task) {
    return TaskDraft.of(Kind.REPEAT, task);
  }

  /** As {@link #repeat(Task)}, but succeeds when the task has ended that many times. */
  public static <C> Task<C> repeat(int times, Task<? super C> task) {
    return TaskDraft.<C>of(Kind.REPEAT, task).withAmounts(times);
  }

  /** As {@link #repeat(Task)}, but succeeds when the task succeeds. */
  public static <C> Task<C> untilSuccess(Task<? super C> task) {
    return TaskDraft.of(Kind.UNTIL_SUCCESS, task);
  }

  /** As {@link #repeat(Task)}, but succeeds when the task fails. */
  public static <C> Task<C> untilFailure(Task<? super C> task) {
    return TaskDraft.of(Kind.UNTIL_FAILURE, task);
  }

  /**
   * Gives the task that many ticks. If it is still running then, the next tick cancels it and
   * fails.
   */
  public static <C> Task<C> timeout(int ticks, Task<? super C> task) {
    return TaskDraft.<C>of(Kind.TIMEOUT, task).withAmounts(ticks);
  }

  /**
   * Keeps the task from starting again until that many ticks after it ended or was cancelled. Until
   * then this fails, and a priority or a pick passes over it. A task that fails in the tick in
   * which it starts has not been used, and starts no cooldown. Leaving the state ends the cooldown.
   */
  public static <C> Task<C> cooldown(int ticks, Task<? super C> task) {
    return TaskDraft.<C>of(Kind.COOLDOWN, task).withAmounts(ticks);
  }
}

package dev.tickstate.fsm;

import dev.tickstate.fsm.task.Status;

/**
 * Hears a machine, on its thread, just before the matching actions run. Listeners are called in the
 * order they were added. They may send events, which queue; what they throw fails a {@link Machine}
 * as an action would, but no member of a {@link Crowd}.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 */
@FunctionalInterface
public interface MachineListener<S, E> {
  /** A transition fires. Internal transitions and the branches of pseudostates count. */
  void onTransition(ChartTransition<S, E> transition);

  /** A state is entered. Never called for pseudostates. */
  default void onEntry(S state) {}

  /** A state is left. Never called for pseudostates. */
  default void onExit(S state) {}

  /**
   * An event fired no transition and was not deferred, or an offered one ran out of time.
   * {@link MachineView#explain(Object)} tells why.
   */
  default void onIgnored(E event) {}

  /**
   * A task of a behaviour tree starts, its {@code when} conditions being true.
   *
   * @since 0.3.0
   */
  default void onTaskStart(ChartTask<S, E> task) {}

  /**
   * A task that started has succeeded or failed.
   *
   * @since 0.3.0
   */
  default void onTaskEnd(ChartTask<S, E> task, Status outcome) {}

  /**
   * A running task is cancelled. Those inside it are cancelled first.
   *
   * @since 0.3.0
   */
  default void onTaskCancel(ChartTask<S, E> task) {}
}

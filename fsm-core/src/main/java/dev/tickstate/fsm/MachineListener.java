package dev.tickstate.fsm;

/**
 * Hears a machine, on its thread, just before the matching actions run. Listeners are called in the
 * order they were added. They may send events, which queue; what they throw fails the machine as an
 * action would.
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
}

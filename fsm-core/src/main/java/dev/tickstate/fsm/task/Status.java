package dev.tickstate.fsm.task;

/**
 * How a task stands after a tick.
 *
 * @since 0.3.0
 */
public enum Status {
  /** It goes on in the next tick. */
  RUNNING,
  /** It has ended well. */
  SUCCESS,
  /** It has ended badly. */
  FAILURE
}

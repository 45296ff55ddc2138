package dev.tickstate.fsm;

import java.util.List;

/** Something run by charts that lets tools watch them: an inspector, or a coverage report. */
@FunctionalInterface
public interface Inspectable {
  /** Returns the machines running now, the main one first. The list may differ after any step. */
  List<MachineView<?, ?>> machines();

  /**
   * Shows values beside the machines, such as health or a queue. It must change nothing. A tool
   * that is open calls it every tick, and what wraps another {@code Inspectable} should pass the
   * call on.
   *
   * @since 0.2.0
   */
  default void inspect(Inspection inspection) {}
}

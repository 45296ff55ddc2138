package dev.tickstate.fsm.menu;

import dev.tickstate.fsm.input.Device;

/**
 * One open menu of a {@link MenuSource}, as a {@link MenuStack} knows it. It must stay equal to
 * itself for as long as it is open. Only those who implement a source need it.
 *
 * @since 0.3.0
 */
public interface OpenMenu {
  /** Returns whether the stack should hold its pause while this is open. */
  boolean stopsTime();

  /**
   * It is about to show, having opened or been uncovered.
   *
   * @param device the one used last, whose controls its hints should name
   */
  void cameOnTop(Device device);

  /** Another menu now lies over it, until {@link #cameOnTop} or its closing. */
  default void covered() {}
}

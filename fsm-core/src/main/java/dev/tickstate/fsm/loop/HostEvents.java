package dev.tickstate.fsm.loop;

import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.InputTracker;
import java.util.Map;

/** What a {@link Host} reports to the loop. */
public sealed interface HostEvents permits Core {
  /** Something for the active scene. */
  void input(InputEvent event);

  /**
   * The keyboard's layout or the pad in use prints these labels on its controls; see
   * {@link InputTracker#setLabels}.
   *
   * @since 0.2.0
   */
  default void labelsChanged(Map<? extends Control, String> labels) {}

  /** The player closed the window. */
  void quit();

  /** The window has a new size. */
  void resized(int width, int height);

  /** The window lost focus: what was held is released, and gameplay pauses until it returns. */
  void focusLost();

  /** The window has focus again. */
  void focusGained();

  /** A gamepad was plugged in. */
  void controllerConnected();

  /**
   * A gamepad was pulled out: what pads held is released, and gameplay pauses until one is plugged
   * in or the player presses anything.
   */
  void controllerDisconnected();
}

package dev.tickstate.fsm.gdx;

import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.InputEvent;
import java.util.Map;

/** Where input goes: straight to a tracker, or to a loop that also pauses when a pad is lost. */
interface Sink {
  void input(InputEvent event);

  void labels(Map<Control, String> labels);

  default void padConnected() {}

  default void padLost() {}
}

package example.libgdx;

import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.PadControl;

/** What the player can do. */
enum Action implements Command {
  LEFT("Run left"),
  RIGHT("Run right"),
  JUMP("Jump"),
  SWING("Swing"),
  TALK("Talk");

  static final Bindings DEFAULTS = Bindings.none()
      .with(LEFT, Key.LEFT, Key.A, PadControl.DPAD_LEFT, PadControl.LEFT_STICK_LEFT)
      .with(RIGHT, Key.RIGHT, Key.D, PadControl.DPAD_RIGHT, PadControl.LEFT_STICK_RIGHT)
      .with(JUMP, Key.SPACE, Key.UP, Key.W, PadControl.SOUTH)
      .with(SWING, Key.X, Key.J, PadControl.WEST)
      .with(TALK, Key.ENTER, PadControl.NORTH);

  final String label;

  Action(String label) {
    this.label = label;
  }
}

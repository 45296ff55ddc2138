package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.input.Input;
import java.util.List;
import java.util.Optional;

/** What the scene shows at one time. */
interface Screen extends Inspectable {
  void tick(Input input);

  /** The window lost the focus or a gamepad. */
  default void interrupt() {}

  /** Draws a frame, on a picture that the next call may reuse. */
  Canvas draw();

  /** Returns the menu that is open, if one is. */
  default Optional<Choices> menu() {
    return Optional.empty();
  }

  @Override
  default List<MachineView<?, ?>> machines() {
    return List.of();
  }
}

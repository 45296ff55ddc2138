package dev.tickstate.pagesets;

import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Control;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Giving one control to one command, so that no command is left out of reach and the control does
 * nothing else.
 *
 * @param reserved controls that are never taken from a command
 */
record Rebinding(Bindings bindings, Command command, Control control, Set<Control> reserved) {
  /**
   * Returns the other commands that would lose the control. A sharing that exists already stays.
   */
  List<Command> rivals() {
    return bindings.controlsOf(command).contains(control)
        ? List.of()
        : bindings.commandsOf(control);
  }

  /** Returns the command's preferred control of the same kind: key, mouse button or pad control. */
  Optional<Control> displaced() {
    List<Control> own = bindings.controlsOf(command);
    return own.contains(control)
        ? Optional.empty()
        : own.stream()
            .filter(each -> each.getClass() == control.getClass() && !reserved.contains(each))
            .findFirst();
  }

  /**
   * Returns the bindings with the control in place of the displaced one, which the rivals get in
   * exchange; or nothing if that would leave a rival with no control on the device.
   */
  Optional<Bindings> result() {
    Optional<Control> displaced = displaced();
    List<Control> own = new ArrayList<>(bindings.controlsOf(command));
    displaced.ifPresent(own::remove);
    own.add(0, control);
    Bindings changed = bindings.with(command, own.toArray(new Control[0]));
    for (Command rival : rivals()) {
      Control[] theirs = bindings.controlsOf(rival).stream()
          .flatMap(each -> each.equals(control) ? displaced.stream() : Stream.of(each))
          .toArray(Control[]::new);
      changed = changed.with(rival, theirs);
      if (changed.glyph(rival, control.device()).isEmpty()) {
        return Optional.empty();
      }
    }
    return Optional.of(changed);
  }
}

package dev.tickstate.pagesets;

import dev.tickstate.fsm.input.Control;

/** What a tick's input asks for, beyond moving the cursor. */
sealed interface Request {
  record Send(PageEvent event) implements Request {}

  record Pick(int index) implements Request {}

  record Capture(Control control) implements Request {}
}

package dev.tickstate.pagesets;

import dev.tickstate.fsm.input.Control;
import java.util.function.Predicate;

/** What a tick's input asks for, beyond moving the cursor. */
sealed interface Request {
  record Send(PageEvent event) implements Request {}

  record Pick(int index) implements Request {}

  /** A change to a row's setting, which says whether it changed anything. */
  record Adjust(int index, Predicate<Setting> change) implements Request {}

  record Capture(Control control) implements Request {}
}

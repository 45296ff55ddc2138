package dev.tickstate.multichecker.ui;

import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.multichecker.Multichecker;
import java.util.Collections;
import java.util.List;

/** The frame of a conditional menu, which also leads back to the menu and its items. */
public sealed interface MenuView extends MenuFrame permits Frame {
  /** Returns the menu that is shown. */
  Multichecker menu();

  /** Returns the device used last, for a renderer that has pictures of its buttons. */
  Device device();

  /** Returns the {@link #rows()}; none at the prompt or while a line waits. */
  List<ItemView> items();

  @Override
  default List<MenuRow> rows() {
    return Collections.unmodifiableList(items());
  }
}

package dev.tickstate.multichecker.ui;

import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.multichecker.MulticheckerItem;

/**
 * The row of one item. Its {@linkplain #id() id} is the item's index in the menu, and its
 * {@link #note()} is the countdown of its key while one runs.
 */
public sealed interface ItemView extends MenuRow permits Frame.Row {
  /** Returns the item itself, with its payload. */
  MulticheckerItem item();

  /** Returns its row among the visible items, from 0, whatever the scrolling. */
  int row();

  /** Returns its column among the visible items, from 0, whatever the scrolling. */
  int column();

  /** Returns why it is locked, fit to show a player; empty if it is not. */
  String lockedReason();
}

package dev.tickstate.fsm.gdx;

import dev.tickstate.fsm.menu.MenuFrame;

/**
 * The most room that a menu's rows have needed. Only the rows in view are known, so it grows as
 * others scroll in, and never shrinks while the menu shows. That keeps the rows still.
 */
final class Room {
  int detailLines;
  float rowWidth = 1;
  float shortcutWidth;
  boolean hasSwitches;

  static int rowCount(MenuFrame frame) {
    return frame.rowsBefore() + frame.rows().size() + frame.rowsAfter();
  }
}

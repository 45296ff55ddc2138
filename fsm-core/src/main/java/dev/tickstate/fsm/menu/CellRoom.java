package dev.tickstate.fsm.menu;

import org.jspecify.annotations.Nullable;

/**
 * The most room that a menu's rows have needed. Only the rows in view are known, so it grows as
 * others scroll in, and does not shrink while the same list shows. That keeps the rows still.
 */
final class CellRoom {
  int shortcut;
  int label;
  int value;
  int wholeRow;
  int detailRows;

  private record Identity(StyledText heading, int index, int rows, int columns) {}

  private @Nullable Identity menu;

  static int rowCount(MenuFrame frame) {
    return frame.rowsBefore() + frame.rows().size() + frame.rowsAfter();
  }

  void follow(MenuFrame frame, int columns) {
    var next = new Identity(frame.heading(), frame.index(), rowCount(frame), columns);
    boolean isNew = !next.equals(menu);
    menu = next;
    if (isNew) {
      detailRows = 0;
    }
    if (isNew || frame.rows().size() == rowCount(frame)) {
      shortcut = 0;
      label = 0;
      value = 0;
      wholeRow = 1;
    }
  }
}

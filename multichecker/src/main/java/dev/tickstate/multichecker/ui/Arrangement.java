package dev.tickstate.multichecker.ui;

import dev.tickstate.fsm.menu.Viewport;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuLayout;
import dev.tickstate.multichecker.Multichecker;
import java.util.Collections;
import java.util.List;

/** Where a menu's visible items stand, and where the arrows lead among them. */
final class Arrangement {
  private final MenuDefinition definition;
  private final List<Integer> ids;
  private final int focus;

  Arrangement(Multichecker menu) {
    this.definition = menu.definition();
    this.ids = menu.visibleIds();
    this.focus = Math.max(0, Collections.binarySearch(ids, menu.currentId()));
  }

  List<Integer> ids() {
    return ids;
  }

  /** Returns the items in one line of scrolling: a row, or in a horizontal menu a column. */
  int perLine() {
    return definition.layout() == MenuLayout.GRID ? definition.columns() : 1;
  }

  int lines() {
    return (ids.size() + perLine() - 1) / perLine();
  }

  int focusedLine() {
    return focus / perLine();
  }

  int rowOf(int position) {
    return definition.layout() == MenuLayout.HORIZONTAL ? 0 : position / perLine();
  }

  int columnOf(int position) {
    return definition.layout() == MenuLayout.HORIZONTAL ? position : position % perLine();
  }

  /** Returns the id that many lines on from the focus, in its column or last in a short row. */
  int linesAway(int lines, boolean wraps) {
    int line = Viewport.step(focusedLine(), lines, lines(), wraps);
    return ids.get(Math.min(line * perLine() + focus % perLine(), ids.size() - 1));
  }
}

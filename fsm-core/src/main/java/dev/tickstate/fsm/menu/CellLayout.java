package dev.tickstate.fsm.menu;

/** One frame, measured for a surface. Nothing is drawn until {@link #paint}. */
interface CellLayout {
  /** Returns how many lines of rows fit, or how many rows side by side in a horizontal menu. */
  int capacity();

  /** Draws the frame, whose source scrolls its text, and returns how many rows that took. */
  int paint(MenuSource source);
}

package dev.tickstate.fsm.text;

/**
 * A grid of cells, each showing one code point, with 0, 0 at the top left. Drawing outside it is
 * clipped. A renderer implements three methods, or copies a {@link CellGrid}.
 */
public interface Surface {
  /** Returns the width in cells. */
  int columns();

  /** Returns the height in cells. */
  int rows();

  /** Sets one cell, or does nothing if it lies outside. */
  void put(int column, int row, int codePoint, Style style);

  /**
   * Writes one line of text, with its accents composed. Control characters show as spaces, so that
   * a player's text cannot command a terminal. A {@linkplain TextLayout#cellsOf double-width}
   * character is put in its first cell after a space has been put in its second; where the edge
   * would cut it in two, it shows as a space.
   *
   * @return the column after the text
   */
  default int write(int column, int row, String text, Style style) {
    String shown = TextLayout.compose(text);
    int next = column;
    for (int i = 0; i < shown.length(); i = shown.offsetByCodePoints(i, 1)) {
      int codePoint = shown.codePointAt(i);
      int cells = TextLayout.cellsOf(codePoint);
      if (cells == 2) {
        put(next + 1, row, ' ', style);
      }
      boolean blank = Character.isISOControl(codePoint) || (cells == 2 && next + 1 == columns());
      put(next, row, blank ? ' ' : codePoint, style);
      next += cells;
    }
    return next;
  }

  /** Writes one line in the middle of a row, shortened if it is too wide. */
  default void writeCentered(int row, String text, Style style) {
    String shown = TextLayout.truncate(text, columns());
    write((columns() - TextLayout.width(shown)) / 2, row, shown, style);
  }

  /** Sets every cell. */
  default void fill(int codePoint, Style style) {
    for (int row = 0; row < rows(); row++) {
      for (int column = 0; column < columns(); column++) {
        put(column, row, codePoint, style);
      }
    }
  }

  /** Draws a single line around the edge. */
  default void border(Style style) {
    int right = columns() - 1;
    int bottom = rows() - 1;
    for (int column = 1; column < right; column++) {
      put(column, 0, '─', style);
      put(column, bottom, '─', style);
    }
    for (int row = 1; row < bottom; row++) {
      put(0, row, '│', style);
      put(right, row, '│', style);
    }
    put(0, 0, '┌', style);
    put(right, 0, '┐', style);
    put(0, bottom, '└', style);
    put(right, bottom, '┘', style);
  }

  /** Returns a part of this surface with its own origin and clipping. A negative size is empty. */
  default Surface area(int left, int top, int columns, int rows) {
    return new SubSurface(this, left, top, Math.max(0, columns), Math.max(0, rows));
  }
}

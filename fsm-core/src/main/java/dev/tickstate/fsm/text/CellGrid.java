package dev.tickstate.fsm.text;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A surface in memory: for tests, for terminals, and for a renderer to copy from. */
public class CellGrid implements Surface {
  private static final int MAX_SIDE = 4096;

  private static final Style UNUSED = new Style(0xAAAAAA, 0);

  private final int columns;
  private final int rows;
  private final int[] codePoints;
  private final Style[] styles;
  private final BitSet used = new BitSet();

  /**
   * Creates a grid of spaces, light grey on black.
   *
   * @throws IllegalArgumentException unless each side is 1 to 4,096 cells
   */
  public CellGrid(int columns, int rows) {
    checkArgument(
        Math.min(columns, rows) >= 1 && Math.max(columns, rows) <= MAX_SIDE,
        "Each side must be 1 to %s cells, but the size is %sx%s",
        MAX_SIDE,
        columns,
        rows);
    this.columns = columns;
    this.rows = rows;
    this.codePoints = new int[columns * rows];
    this.styles = new Style[columns * rows];
    clear();
  }

  /**
   * Makes every cell as it was at first: a space that is not {@linkplain #isUsed used}.
   *
   * @since 0.3.0
   */
  public final void clear() {
    Arrays.fill(codePoints, ' ');
    Arrays.fill(styles, UNUSED);
    used.clear();
  }

  @Override
  public int columns() {
    return columns;
  }

  @Override
  public int rows() {
    return rows;
  }

  @Override
  public void put(int column, int row, int codePoint, Style style) {
    if (column >= 0 && column < columns && row >= 0 && row < rows) {
      int at = row * columns + column;
      styles[at] = requireNonNull(style);
      codePoints[at] = Character.isValidCodePoint(codePoint) ? codePoint : '?';
      used.set(at);
      // A double-width character and another cannot share a cell, so the earlier one goes.
      if (codePoint != ' ' && column > 0 && TextLayout.cellsOf(codePoints[at - 1]) == 2) {
        codePoints[at - 1] = ' ';
      }
      if (column + 1 < columns && TextLayout.cellsOf(codePoint) == 2) {
        codePoints[at + 1] = ' ';
      }
    }
  }

  /**
   * Returns whether anything was put in a cell. A renderer can leave the others transparent.
   *
   * @throws IndexOutOfBoundsException if the cell lies outside
   * @since 0.3.0
   */
  public boolean isUsed(int column, int row) {
    return used.get(index(column, row));
  }

  /**
   * Returns the code point in a cell; a space in the second cell of a double-width character.
   *
   * @throws IndexOutOfBoundsException if the cell lies outside
   */
  public int codePointAt(int column, int row) {
    return codePoints[index(column, row)];
  }

  /**
   * Returns the colours of a cell.
   *
   * @throws IndexOutOfBoundsException if the cell lies outside
   */
  public Style styleAt(int column, int row) {
    return styles[index(column, row)];
  }

  /**
   * Returns the text of a row as a terminal would print it, without its trailing spaces.
   *
   * @throws IndexOutOfBoundsException if the row lies outside
   */
  public String line(int row) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < columns; column += TextLayout.cellsOf(codePointAt(column, row))) {
      line.appendCodePoint(codePointAt(column, row));
    }
    return line.toString().stripTrailing();
  }

  private int index(int column, int row) {
    return Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns);
  }

  /** Returns every {@link #line}, joined by line feeds. */
  @Override
  public String toString() {
    return IntStream.range(0, rows).mapToObj(this::line).collect(Collectors.joining("\n"));
  }
}

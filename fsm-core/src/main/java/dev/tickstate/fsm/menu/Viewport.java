package dev.tickstate.fsm.menu;

/**
 * The part of a long list or text that is on screen, and the way that focus moves along it. It is
 * for those who implement a {@link MenuSource}; a renderer does not need it.
 *
 * @since 0.2.0
 */
public final class Viewport {
  private static final int UNDRAWN_PAGE = 10;

  /** Where the view stood when focus last moved, or was scrolled to. Drawings start from here. */
  private int anchor;

  private int first;
  private int height;
  private int total;
  private int wanted = -1;

  /** Creates one that is at the start and has not been drawn. */
  public Viewport() {}

  /**
   * Returns where focus arrives after moving among {@code count} places, of which there must be at
   * least one. It goes round, or else stops at the ends.
   */
  public static int step(int from, long distance, int count, boolean wraps) {
    long to = from + distance;
    return wraps ? Math.floorMod(to, count) : (int) Math.max(0, Math.min(to, count - 1));
  }

  /**
   * Takes the size of a drawing, and returns the first line to draw. Trying other sizes first makes
   * no difference to the result.
   */
  public int fit(int linesInView, int linesInAll) {
    int start = wanted < 0 ? anchor : Math.min(wanted, Math.max(anchor, wanted - linesInView + 1));
    first = Math.max(0, Math.min(start, linesInAll - linesInView));
    height = linesInView;
    total = linesInAll;
    return first;
  }

  /** Keeps a line in view, scrolling as little as it can, until the next {@link #scroll}. */
  public void reveal(int line) {
    if (line != wanted) {
      anchor = first;
      wanted = line;
    }
  }

  /** Scrolls by that many lines, toward the start if negative, and stops at the ends. */
  public void scroll(long lines) {
    wanted = -1;
    first = step(first, lines, Math.max(1, total - height + 1), false);
    anchor = first;
  }

  /**
   * Returns the line in view that is nearest to this one.
   *
   * @since 0.3.0
   */
  public int nearestInView(int line) {
    return Math.max(first, Math.min(line, first + Math.max(1, height) - 1));
  }

  /**
   * Returns whether lines lie below those in view.
   *
   * @since 0.3.0
   */
  public boolean hasMore() {
    return height > 0 && first + height < total;
  }

  /** Returns whether the last drawing could not show every line. */
  public boolean overflows() {
    return total > height;
  }

  /** Returns how far a page key moves: one line less than is in view, or 10 before any drawing. */
  public int pageLength() {
    return height == 0 ? UNDRAWN_PAGE : Math.max(1, height - 1);
  }
}

package dev.tickstate.demo.gfx;

/**
 * Geometry with hard edges. Angles are radians, clockwise from the right. No pixel is painted
 * twice.
 */
public final class Shapes {
  public static final double TURN = 2 * Math.PI;

  private Shapes() {}

  public static void ellipse(
      Canvas on, double x, double y, double across, double down, Paint paint) {
    int atX = Canvas.snap(x);
    int atY = Canvas.snap(y);
    for (int row = (int) -down; row <= down; row++) {
      double share = row / (down + 0.5);
      int half = (int) ((across + 0.5) * Math.sqrt(1 - share * share));
      on.fill(atX - half, atY + row, 2 * half + 1, 1, paint);
    }
  }

  public static void disc(Canvas on, double x, double y, double radius, Paint paint) {
    ellipse(on, x, y, radius, radius, paint);
  }

  /** Paints a circle's outermost pixels. */
  public static void ring(
      Canvas on, double x, double y, double radius, double thickness, Paint paint) {
    arc(on, x, y, radius, thickness, 0, TURN, paint);
  }

  /** Paints the part of a ring that starts at one angle and runs clockwise through another. */
  public static void arc(
      Canvas on,
      double x,
      double y,
      double radius,
      double thickness,
      double from,
      double sweep,
      Paint paint) {
    int atX = Canvas.snap(x);
    int atY = Canvas.snap(y);
    int reach = (int) radius + 1;
    double outer = radius + 0.5;
    double inner = Math.max(0, outer - thickness);
    on.fill(atX - reach, atY - reach, 2 * reach + 1, 2 * reach + 1, (below, px, py) -> {
      int squared = (px - atX) * (px - atX) + (py - atY) * (py - atY);
      boolean inside = squared >= inner * inner
          && squared < outer * outer
          && (sweep >= TURN || clockwise(from, Math.atan2(py - atY, px - atX)) < sweep);
      return inside ? paint.over(below, px, py) : below;
    });
  }

  /** Returns how far to turn clockwise from one angle to reach another, below a full turn. */
  public static double clockwise(double from, double to) {
    return ((to - from) % TURN + TURN) % TURN;
  }

  public static void line(
      Canvas on, double fromX, double fromY, double toX, double toY, Paint paint) {
    dashes(on, fromX, fromY, toX, toY, 0, 0, paint);
  }

  /** Paints a line with a gap after every three pixels; a growing offset makes the dashes march. */
  public static void dashes(
      Canvas on,
      double fromX,
      double fromY,
      double toX,
      double toY,
      int gap,
      int offset,
      Paint paint) {
    int x = Canvas.snap(fromX);
    int y = Canvas.snap(fromY);
    int across = Canvas.snap(toX) - x;
    int down = Canvas.snap(toY) - y;
    int steps = Math.max(Math.abs(across), Math.abs(down));
    for (int i = 0; i <= steps; i++) {
      if (Math.floorMod(i - offset, 3 + gap) < 3) {
        double share = i / Math.max(1.0, steps);
        on.dot(x + across * share, y + down * share, paint);
      }
    }
  }

  /** Paints everything within a radius of a line. */
  public static void band(
      Canvas on, double fromX, double fromY, double toX, double toY, double radius, Paint paint) {
    double across = toX - fromX;
    double down = toY - fromY;
    double squared = Math.max(1e-9, across * across + down * down);
    int left = (int) (Math.min(fromX, toX) - radius) - 1;
    int top = (int) (Math.min(fromY, toY) - radius) - 1;
    on.fill(
        left,
        top,
        (int) (Math.abs(across) + 2 * radius) + 4,
        (int) (Math.abs(down) + 2 * radius) + 4,
        (below, x, y) -> {
          double along =
              Math.max(0, Math.min(1, ((x - fromX) * across + (y - fromY) * down) / squared));
          double offX = x - fromX - along * across;
          double offY = y - fromY - along * down;
          return offX * offX + offY * offY <= radius * radius ? paint.over(below, x, y) : below;
        });
  }

  /** Paints a box with its corners cut off and a one-pixel border. */
  public static void panel(
      Canvas on, int left, int top, int width, int height, Paint border, Paint inside) {
    on.fill(left + 1, top, width - 2, 1, border);
    on.fill(left + 1, top + height - 1, width - 2, 1, border);
    on.fill(left, top + 1, 1, height - 2, border);
    on.fill(left + width - 1, top + 1, 1, height - 2, border);
    on.fill(left + 1, top + 1, width - 2, height - 2, inside);
  }
}

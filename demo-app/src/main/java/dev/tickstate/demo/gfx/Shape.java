package dev.tickstate.demo.gfx;

import com.google.common.primitives.Doubles;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/**
 * A figure with soft edges, for an {@link Easel}. It is given by its bounds and by the distance to
 * its edge, which is negative inside.
 */
public record Shape(
    double left, double top, double right, double bottom, DoubleBinaryOperator distance) {
  public static Shape circle(double x, double y, double radius) {
    return new Shape(
        x - radius,
        y - radius,
        x + radius,
        y + radius,
        (px, py) -> length(px - x, py - y) - radius);
  }

  public static Shape box(double x, double y, double width, double height, double radius) {
    return new Shape(x, y, x + width, y + height, (px, py) -> {
      double dx = Math.abs(px - x - width / 2) - width / 2 + radius;
      double dy = Math.abs(py - y - height / 2) - height / 2 + radius;
      return length(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(Math.max(dx, dy), 0) - radius;
    });
  }

  /** Returns a line with round ends through points given as x, y, x, y and so on. */
  public static Shape stroke(double width, double... points) {
    return around(points, width / 2, (px, py) -> toPath(px, py, points, false) - width / 2);
  }

  public static Shape polygon(double... points) {
    return around(
        points, 0, (px, py) -> toPath(px, py, points, true) * (encloses(px, py, points) ? -1 : 1));
  }

  /** Returns points along an ellipse; degrees run clockwise from the right. */
  public static double[] arc(
      double x, double y, double radiusX, double radiusY, double from, double to) {
    int steps = 16;
    double[] points = new double[2 * steps + 2];
    for (int i = 0; i <= steps; i++) {
      double angle = Math.toRadians(from + (to - from) * i / steps);
      points[2 * i] = x + radiusX * Math.cos(angle);
      points[2 * i + 1] = y + radiusY * Math.sin(angle);
    }
    return points;
  }

  public static Shape star(double x, double y, double outer, double inner, int rays) {
    double[] points = new double[4 * rays];
    for (int i = 0; i < 2 * rays; i++) {
      double reach = i % 2 == 0 ? outer : inner;
      points[2 * i] = x + reach * Math.sin(Math.PI * i / rays);
      points[2 * i + 1] = y - reach * Math.cos(Math.PI * i / rays);
    }
    return polygon(points);
  }

  public Shape plus(Shape other) {
    return new Shape(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right, other.right),
        Math.max(bottom, other.bottom),
        (px, py) -> Math.min(at(px, py), other.at(px, py)));
  }

  public Shape within(Shape other) {
    return new Shape(left, top, right, bottom, (px, py) -> Math.max(at(px, py), other.at(px, py)));
  }

  public Shape grown(double by) {
    return new Shape(left - by, top - by, right + by, bottom + by, (px, py) -> at(px, py) - by);
  }

  public Shape outline(double width) {
    return new Shape(left, top, right, bottom, (px, py) -> Math.abs(at(px, py))).grown(width / 2);
  }

  /** Returns this shape enlarged about its origin, which then moves to the given point. */
  public Shape placed(double x, double y, double size) {
    return new Shape(
        x + left * size,
        y + top * size,
        x + right * size,
        y + bottom * size,
        (px, py) -> at((px - x) / size, (py - y) / size) * size);
  }

  double at(double x, double y) {
    return distance.applyAsDouble(x, y);
  }

  private static Shape around(double[] points, double margin, DoubleBinaryOperator distance) {
    DoubleSummaryStatistics xs =
        IntStream.range(0, points.length / 2).mapToDouble(i -> points[2 * i]).summaryStatistics();
    DoubleSummaryStatistics ys = IntStream.range(0, points.length / 2)
        .mapToDouble(i -> points[2 * i + 1])
        .summaryStatistics();
    return new Shape(
        xs.getMin() - margin,
        ys.getMin() - margin,
        xs.getMax() + margin,
        ys.getMax() + margin,
        distance);
  }

  private static double toPath(double x, double y, double[] points, boolean closed) {
    double nearest = Double.MAX_VALUE;
    for (int i = 0; i < points.length - (closed ? 0 : 2); i += 2) {
      int next = (i + 2) % points.length;
      double edgeX = points[next] - points[i];
      double edgeY = points[next + 1] - points[i + 1];
      double fromX = x - points[i];
      double fromY = y - points[i + 1];
      double along = Doubles.constrainToRange(
          (fromX * edgeX + fromY * edgeY) / (edgeX * edgeX + edgeY * edgeY + 1e-12), 0, 1);
      nearest = Math.min(nearest, length(fromX - edgeX * along, fromY - edgeY * along));
    }
    return nearest;
  }

  private static boolean encloses(double x, double y, double[] points) {
    boolean inside = false;
    for (int i = 0; i < points.length; i += 2) {
      int next = (i + 2) % points.length;
      if ((points[i + 1] > y) != (points[next + 1] > y)) {
        double crossing = points[i]
            + (y - points[i + 1]) / (points[next + 1] - points[i + 1]) * (points[next] - points[i]);
        inside ^= x < crossing;
      }
    }
    return inside;
  }

  private static double length(double x, double y) {
    return Math.sqrt(x * x + y * y);
  }
}

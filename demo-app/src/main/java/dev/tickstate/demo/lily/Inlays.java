package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Shapes;

/**
 * Patterns in a floor. They are flattened, so that nobody takes one for the round warning of an
 * attack.
 */
final class Inlays {
  private static final double FLATTENING = 0.58;

  private Inlays() {}

  static void ring(Canvas floor, int x, int y, int radius) {
    floor.fill((below, px, py) -> {
      double distance = distance(px - x, py - y);
      return distance <= radius && distance > radius - 2
          ? Ink.ofPixel(below).lighter().rgb()
          : below;
    });
  }

  static void sun(Canvas floor, int x, int y, int radius, int rays) {
    floor.fill((below, px, py) -> {
      double outwards = distance(px - x, py - y) / radius;
      if (outwards > 1) {
        return below;
      }
      double ray = Math.atan2((py - y) / FLATTENING, px - x) * rays / Shapes.TURN;
      double offCentre = 2 * Math.abs(ray - Math.rint(ray));
      boolean lit = outwards < 0.3 || (outwards > 0.38 && offCentre < (0.94 - outwards) * 1.5);
      return (lit ? Ink.SLATE : Ink.DUSK).rgb();
    });
  }

  static void nightSky(Canvas floor, int x, int y, int radius) {
    Shapes.ellipse(floor, x, y, radius, radius * FLATTENING, Ink.NIGHT);
  }

  /** Joins stars, given as one x and y after another. */
  static void constellation(Canvas floor, int[] points) {
    for (int i = 2; i < points.length; i += 2) {
      Shapes.line(floor, points[i - 2], points[i - 1], points[i], points[i + 1], Ink.NAVY);
    }
    for (int i = 0; i < points.length; i += 2) {
      Shapes.ellipse(floor, points[i], points[i + 1], 1, 1, Ink.BLUE);
      floor.dot(points[i], points[i + 1], Ink.GREY);
    }
  }

  private static double distance(int across, int down) {
    return Math.hypot(across, down / FLATTENING);
  }
}

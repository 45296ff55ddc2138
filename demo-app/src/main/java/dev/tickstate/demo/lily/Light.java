package dev.tickstate.demo.lily;

import com.google.common.primitives.ImmutableDoubleArray;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Paint;
import dev.tickstate.lily.arena.Vec;
import java.util.stream.IntStream;

/** Paints that recolour the scenery, and leave people and attacks as they are. */
final class Light {
  /** How bright the evening is along each slanting line, from left to right. */
  private static final ImmutableDoubleArray RAYS =
      ImmutableDoubleArray.copyOf(IntStream.range(0, Art.WIDTH + 2 * Art.HEIGHT)
          .mapToDouble(line -> 0.75 * Math.sin(line / 17.0) + 0.4 * Math.sin(line / 7.3)));

  /** Dusk, with the last orange rays falling between the trees. */
  static final Paint EVENING =
      (below, x, y) -> Paint.threshold(x, y) < 2.1 + RAYS.get(x + 3 * y / 2) - y / 48.0
          ? Ink.ofPixel(below).evening().rgb()
          : Ink.ofPixel(below).darker().rgb();

  private Light() {}

  /** Returns the cold of bullet time, which covers the screen at a spread of 1. */
  static Paint frost(Vec centre, double spread) {
    double radius = spread * Math.hypot(Art.WIDTH, Art.HEIGHT);
    return (below, x, y) -> {
      double across = x - centre.x();
      double down = y - centre.y();
      return across * across + down * down < radius * radius
          ? Ink.ofPixel(below).frozen().rgb()
          : below;
    };
  }
}

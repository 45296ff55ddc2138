package dev.tickstate.demo.gfx;

/** Decides a pixel's new colour from its old one and its place. */
@FunctionalInterface
public interface Paint {
  int over(int below, int x, int y);

  static Paint solid(int rgb) {
    return (below, x, y) -> rgb;
  }

  /** Returns a paint that covers that share of the pixels, from 0 to 1, in an even pattern. */
  default Paint dithered(double share) {
    return (below, x, y) -> threshold(x, y) < share ? over(below, x, y) : below;
  }

  /** Returns the entry of a 4 by 4 Bayer matrix, between 0 and 1. */
  static double threshold(int x, int y) {
    int mixed = x ^ y;
    return ((mixed & 1) * 8 + (y & 1) * 4 + (mixed & 2) + ((y & 2) >> 1) + 0.5) / 16;
  }
}

package dev.tickstate.demo.gfx;

/** Reads pixel art back. */
public final class Inks {
  private Inks() {}

  /** Returns a pixel's ink, which is clear outside the canvas. */
  public static Ink at(Canvas canvas, int x, int y) {
    return canvas.contains(x, y) ? Ink.ofPixel(canvas.pixels()[y * canvas.width() + x]) : Ink.CLEAR;
  }
}

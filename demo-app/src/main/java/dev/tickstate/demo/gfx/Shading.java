package dev.tickstate.demo.gfx;

/** Shadows and glows that stay on the palette, for pictures that are drawn in {@link Ink} alone. */
public final class Shading {
  public static final Paint SHADE = (below, x, y) -> Ink.ofPixel(below).darker().rgb();
  public static final Paint DEEP_SHADE =
      (below, x, y) -> Ink.ofPixel(below).darker().darker().rgb();
  public static final Paint GLOW = (below, x, y) -> Ink.ofPixel(below).lighter().rgb();

  private Shading() {}
}

package dev.tickstate.demo.gfx;

import java.util.List;
import java.util.Map;

/**
 * A canvas that can be seen through. A pixel's top byte is its transparency, so a plain
 * {@code 0xRRGGBB} colour is solid.
 */
public final class Sprite extends Canvas {
  static final int CLEAR = 0xFF000000;

  /** Creates a clear sprite. */
  public Sprite(int width, int height) {
    super(width, height);
    clear(CLEAR);
  }

  /** Reads a picture with one character to a pixel. What the palette lacks is see-through. */
  public static Sprite of(Map<Character, Integer> palette, String picture) {
    List<String> rows = picture.lines().toList();
    var sprite = new Sprite(rows.stream().mapToInt(String::length).max().orElse(0), rows.size());
    sprite.fill((below, x, y) ->
        x < rows.get(y).length() ? palette.getOrDefault(rows.get(y).charAt(x), CLEAR) : CLEAR);
    return sprite;
  }

  /** Returns whether nothing is drawn at a pixel, which is so everywhere outside the sprite. */
  public boolean isClear(int x, int y) {
    return pixel(x, y) == CLEAR;
  }

  public Sprite mirrored() {
    return copy((below, x, y) -> pixel(width() - 1 - x, y));
  }

  /** Returns a copy with every colour moved that far, from 0 to 1, toward another. */
  public Sprite tinted(int rgb, double amount) {
    return copy((below, x, y) ->
        isClear(x, y) ? CLEAR : (pixel(x, y) & CLEAR) | Colours.mix(pixel(x, y), rgb, amount));
  }

  /** Paints the pixels that this sprite would cover if it stood at a point. */
  public void silhouette(Canvas on, double x, double y, Paint paint) {
    int left = snap(x) - width() / 2;
    int top = snap(y) - height();
    on.fill(
        left,
        top,
        width(),
        height(),
        (below, atX, atY) -> isClear(atX - left, atY - top) ? below : paint.over(below, atX, atY));
  }

  /**
   * Draws a sprite that points right so that it points along an angle, still with its top side up.
   *
   * @param grip the column of the sprite that lands on the given point
   */
  public void drawTurned(Canvas on, double x, double y, int grip, double angle) {
    double cos = Math.cos(angle);
    double sin = Math.sin(angle);
    int side = cos < 0 ? -1 : 1;
    int atX = snap(x);
    int atY = snap(y);
    int reach = Math.max(width(), height()) + 1;
    on.fill(
        atX - reach,
        atY - reach,
        2 * reach,
        2 * reach,
        (below, px, py) -> pixelOver(
            below,
            grip + snap((px - atX) * cos + (py - atY) * sin),
            height() / 2 + side * snap((py - atY) * cos - (px - atX) * sin)));
  }

  @Override
  void lay(int[] run, int from, int[] target, int to, int length) {
    for (int i = 0; i < length; i++) {
      target[to + i] = over(run[from + i], target[to + i]);
    }
  }

  private int pixelOver(int below, int x, int y) {
    return over(pixel(x, y), below);
  }

  private static int over(int pixel, int below) {
    int transparency = pixel >>> 24;
    return transparency == 0
        ? pixel
        : transparency == 0xFF ? below : Colours.weigh(pixel, below, transparency);
  }

  private int pixel(int x, int y) {
    return contains(x, y) ? pixels()[y * width() + x] : CLEAR;
  }

  private Sprite copy(Paint paint) {
    var copy = new Sprite(width(), height());
    copy.fill(paint);
    return copy;
  }
}

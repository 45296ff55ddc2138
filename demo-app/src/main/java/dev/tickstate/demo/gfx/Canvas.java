package dev.tickstate.demo.gfx;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import dev.tickstate.fsm.text.Surface;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Pixels as {@code 0xRRGGBB}, with 0, 0 at the top left. Drawing outside is clipped. */
public sealed class Canvas permits Sprite {
  private final int width;
  private final int height;
  private final int[] pixels;
  private @Nullable Transcript transcript;

  public Canvas(int width, int height) {
    checkArgument(width > 0 && height > 0, "A canvas cannot be %sx%s", width, height);
    this.width = width;
    this.height = height;
    this.pixels = new int[width * height];
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Returns the live pixels, row by row. Only overlays and sprites use the top byte. */
  public int[] pixels() {
    return pixels;
  }

  public int get(int x, int y) {
    return pixels[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)] & 0xFFFFFF;
  }

  public void set(int x, int y, int rgb) {
    if (contains(x, y)) {
      pixels[y * width + x] = rgb;
    }
  }

  /** Lays a colour over one pixel, with an opacity from 0 to 1. */
  public void blend(int x, int y, int rgb, double opacity) {
    if (contains(x, y)) {
      pixels[y * width + x] = Colours.mix(pixels[y * width + x], rgb, opacity);
    }
  }

  public void clear(int rgb) {
    Arrays.fill(pixels, rgb);
  }

  public void fillRect(int x, int y, int w, int h, int rgb) {
    int left = Math.max(0, x);
    int right = Math.min(width, x + w);
    for (int row = Math.max(0, y); left < right && row < Math.min(height, y + h); row++) {
      Arrays.fill(pixels, row * width + left, row * width + right, rgb);
    }
  }

  /** Lays a colour over a rectangle, with an opacity from 0 to 1. */
  public void blendRect(int x, int y, int w, int h, int rgb, double opacity) {
    int weight = Colours.weight(opacity);
    int right = Math.min(width, x + w);
    for (int row = Math.max(0, y); row < Math.min(height, y + h); row++) {
      for (int at = row * width + Math.max(0, x); at < row * width + right; at++) {
        pixels[at] = Colours.weigh(pixels[at], rgb, weight);
      }
    }
  }

  public void drawRect(int x, int y, int w, int h, int rgb) {
    fillRect(x, y, w, 1, rgb);
    fillRect(x, y + h - 1, w, 1, rgb);
    fillRect(x, y, 1, h, rgb);
    fillRect(x + w - 1, y, 1, h, rgb);
  }

  public void fillRoundRect(int x, int y, int w, int h, int radius, int rgb) {
    for (int row = 0; row < h; row++) {
      double rise = Math.max(0, radius - Math.min(row, h - 1 - row) - 0.5);
      int inset = (int) Math.round(radius - Math.sqrt((double) radius * radius - rise * rise));
      fillRect(x + inset, y + row, w - 2 * inset, 1, rgb);
    }
  }

  /** Draws a line that includes both ends. */
  public void line(int fromX, int fromY, int toX, int toY, int rgb) {
    Shapes.line(this, fromX, fromY, toX, toY, Paint.solid(rgb));
  }

  public void fillCircle(int centreX, int centreY, int radius, int rgb) {
    Shapes.disc(this, centreX, centreY, radius, Paint.solid(rgb));
  }

  public void drawCircle(int centreX, int centreY, int radius, int rgb) {
    Shapes.ring(this, centreX, centreY, radius, 1, Paint.solid(rgb));
  }

  /** Paints the pixel nearest to a point. */
  public void dot(double x, double y, Paint paint) {
    fill(snap(x), snap(y), 1, 1, paint);
  }

  public void fill(Paint paint) {
    fill(0, 0, width, height, paint);
  }

  public void fill(int left, int top, int across, int down, Paint paint) {
    if (paint == Ink.CLEAR) {
      return;
    }
    for (int y = Math.max(0, top); y < Math.min(height, top + down); y++) {
      for (int x = Math.max(0, left); x < Math.min(width, left + across); x++) {
        pixels[y * width + x] = paint.over(pixels[y * width + x], x, y);
      }
    }
  }

  /**
   * Draws another canvas with its top left corner at a pixel. A sprite lets this one show through.
   */
  public void draw(Canvas source, int x, int y) {
    int left = Math.max(0, x);
    int length = Math.min(width, x + source.width) - left;
    for (int row = Math.max(0, y); length > 0 && row < Math.min(height, y + source.height); row++) {
      source.lay(
          source.pixels, (row - y) * source.width + left - x, pixels, row * width + left, length);
    }
  }

  /** As {@link #draw(Canvas, int, int)}, with each of its pixels as a square of that side. */
  public void draw(Canvas source, int x, int y, int scale) {
    int left = Math.max(0, x);
    int length = Math.min(width, x + source.width * scale) - left;
    int top = Math.max(0, y);
    int[] widened = new int[Math.max(0, length)];
    for (int row = top; length > 0 && row < Math.min(height, y + source.height * scale); row++) {
      if (row == top || (row - y) % scale == 0) {
        int start = (row - y) / scale * source.width;
        for (int i = 0; i < length; i++) {
          widened[i] = source.pixels[start + (left - x + i) / scale];
        }
      }
      source.lay(widened, 0, pixels, row * width + left, length);
    }
  }

  /** Draws a run of pixels of this kind of canvas over others. */
  void lay(int[] run, int from, int[] target, int to, int length) {
    System.arraycopy(run, from, target, to, length);
  }

  public void centre(Canvas source, double x, double y) {
    draw(source, snap(x) - source.width / 2, snap(y) - source.height / 2);
  }

  /** Draws a sprite with the middle of its lower edge at a point. */
  public void stand(Sprite sprite, double x, double y) {
    draw(sprite, snap(x) - sprite.width() / 2, snap(y) - sprite.height());
  }

  /** Moves the whole picture; its edge repeats into the gap. */
  public void shift(int across, int down) {
    if (across != 0 || down != 0) {
      int[] before = pixels.clone();
      fill((below, x, y) -> before[
          Ints.constrainToRange(y - down, 0, height - 1) * width
              + Ints.constrainToRange(x - across, 0, width - 1)]);
    }
  }

  /** Returns the pixel nearest to a coordinate. */
  public static int snap(double coordinate) {
    return (int) Math.floor(coordinate + 0.5);
  }

  /** Writes one line in the 8x16 font and returns the x after it. */
  public int text(int x, int y, String text, int rgb) {
    return text(x, y, text, rgb, 1);
  }

  /** Writes one line in the font enlarged that many times, and returns the x after it. */
  public int text(int x, int y, String text, int rgb, int scale) {
    int next = x;
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      glyph(next, y, text.codePointAt(i), rgb, scale);
      next += Font.WIDTH * scale;
    }
    return next;
  }

  public void textCentred(int centreX, int y, String text, int rgb, int scale) {
    text(centreX - Font.width(text) * scale / 2, y, text, rgb, scale);
  }

  /** Draws a picture that stands for a character in a line of text. */
  public void glyph(int x, int y, int codePoint, Sprite picture) {
    if (transcript != null) {
      transcript.note(x, y, codePoint, 1);
    }
    draw(picture, x, y);
  }

  /** Draws one character with no background. */
  public void glyph(int x, int y, int codePoint, int rgb, int scale) {
    if (transcript != null) {
      transcript.note(x, y, codePoint, scale);
    }
    if (codePoint == ' ') {
      return;
    }
    byte[] rows = Font.rows(codePoint);
    boolean direct =
        scale == 1 && contains(x, y) && contains(x + Font.WIDTH - 1, y + Font.HEIGHT - 1);
    for (int row = 0; row < Font.HEIGHT; row++) {
      for (int bits = rows[row] & 0xFF; bits != 0; bits &= bits - 1) {
        int column = Font.WIDTH - 1 - Integer.numberOfTrailingZeros(bits);
        if (direct) {
          pixels[(y + row) * width + x + column] = rgb;
        } else {
          fillRect(x + column * scale, y + row * scale, scale, scale, rgb);
        }
      }
    }
  }

  /** Returns the whole canvas as a grid of 8x16 cells: 80 by 25 at 640x400. */
  public Surface cells() {
    return cells(0, 0, width / Font.WIDTH, height / Font.HEIGHT);
  }

  /** Returns a grid of 8x16 cells whose top left corner is at that pixel. */
  public Surface cells(int x, int y, int columns, int rows) {
    return new Cells(this, x, y, columns, rows);
  }

  /** Runs some drawing and returns the text that it wrote here, line by line from the top. */
  public String transcribe(Runnable drawing) {
    Transcript written = new Transcript();
    transcript = written;
    try {
      drawing.run();
    } finally {
      transcript = null;
    }
    return written.toString();
  }

  boolean contains(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height;
  }
}

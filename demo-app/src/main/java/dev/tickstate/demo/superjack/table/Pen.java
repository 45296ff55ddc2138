package dev.tickstate.demo.superjack.table;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.superjack.art.Emblem;
import dev.tickstate.demo.superjack.art.Gallery;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.superjack.Suit;

/** The strokes that every part of the table is drawn with. */
record Pen(Canvas canvas, Gallery gallery) {
  static final int LINE = 18;

  /** Writes a line in which each card's name has its suit's colour and a bold pip. */
  void text(int x, int y, String text, int rgb) {
    int[] points = text.codePoints().toArray();
    for (int i = 0; i < points.length; i++) {
      int left = x + i * Font.WIDTH;
      Suit own = Words.SUITS.inverse().get((char) points[i]);
      Suit next = i + 1 < points.length ? Words.SUITS.inverse().get((char) points[i + 1]) : null;
      if (own != null) {
        canvas.glyph(left, y, points[i], gallery.pip(own, Palette.of(own)));
      } else {

        canvas.glyph(left, y, points[i], next == null ? rgb : Palette.of(next), 1);
      }
    }
  }

  void centred(Box box, int y, String text, int rgb) {
    String shown = TextLayout.truncate(text, (box.width() - 4) / Font.WIDTH);
    text(box.centreX() - Font.width(shown) / 2, y, shown, rgb);
  }

  /** Wraps text into a box, dropping what does not fit, and returns the y below it. */
  int paragraph(Box box, int y, String text, int rgb) {
    int next = y;
    for (String line : TextLayout.wrap(text, box.width() / Font.WIDTH)) {
      if (next + Font.HEIGHT <= box.bottom()) {
        text(box.x(), next, line, rgb);
        next += LINE;
      }
    }
    return next;
  }

  void plate(Box box, int top, int bottom, int edge) {
    canvas.draw(
        gallery.plate(box.width(), box.height(), Math.min(8, box.height() / 2), top, bottom, edge),
        box.x(),
        box.y());
  }

  void panel(Box box, int edge) {
    plate(box, Palette.PANEL_TOP, Palette.PANEL, edge);
  }

  void ring(Box box, int thickness, int rgb) {
    canvas.draw(
        gallery.ring(box.width(), box.height(), thickness, rgb),
        box.x() - thickness,
        box.y() - thickness);
  }

  void emblem(Emblem emblem, int size, int x, int y) {
    canvas.centre(gallery.emblem(emblem, size), x, y);
  }

  void number(Object value, int height, int rgb, int x, int y) {
    canvas.centre(gallery.number(value.toString(), height, rgb), x, y);
  }

  /** Draws a row of dots that flows from one point to another. */
  void trail(int fromX, int fromY, int toX, int toY, int rgb, long ticks) {
    double length = Math.max(1, Math.hypot(toX - fromX, toY - fromY));
    for (double along = ticks % 28 / 2.0; along < length; along += 14) {
      canvas.centre(
          gallery.plate(9, 9, 4, rgb, rgb, Palette.PANEL),
          (int) (fromX + (toX - fromX) * along / length),
          (int) (fromY + (toY - fromY) * along / length));
    }
    canvas.centre(gallery.plate(15, 15, 7, rgb, rgb, Palette.PANEL), toX, toY);
  }
}

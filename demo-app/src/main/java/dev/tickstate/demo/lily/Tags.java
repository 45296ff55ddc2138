package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Shapes;
import java.util.List;

/** Draws short texts on dark plates. */
final class Tags {
  static final int HEIGHT = 12;
  private static final int HINT_WIDTH = 290;

  private Tags() {}

  /** Draws one line, kept on the screen. */
  static void draw(Canvas on, String text, int middle, int top, Ink ink) {
    int width = Art.FONT.width(text) + 8;
    int left = Math.max(0, Math.min(middle - width / 2, Art.WIDTH - width));
    Shapes.panel(on, left, top, width, HEIGHT, Ink.BLACK, Ink.NIGHT);
    Art.FONT.draw(on, text, left + 4, top + 2, ink);
  }

  /** Draws a text over the front wall, clear of the floor. */
  static void drawAtFoot(Canvas on, String text, Ink ink) {
    List<String> lines = Art.FONT.wrap(text, HINT_WIDTH);
    for (int i = 0; i < lines.size(); i++) {
      draw(on, lines.get(i), Art.WIDTH / 2, Art.HEIGHT - HEIGHT * (lines.size() - i), ink);
    }
  }
}

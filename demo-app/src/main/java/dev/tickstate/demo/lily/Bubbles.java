package dev.tickstate.demo.lily;

import com.google.common.primitives.Ints;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.PixelFont;
import dev.tickstate.demo.gfx.Shading;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.battle.Tuning;
import dev.tickstate.lily.view.BubbleView;
import java.util.List;

/** Draws speech bubbles, whose text types itself out. */
final class Bubbles {
  private static final int MAX_TEXT_WIDTH = 150;
  private static final int PADDING = 5;
  private static final int TAIL = 4;
  private static final int MARGIN = 13;

  private Bubbles() {}

  /** The typing ends just as the bubble begins to heed the button, so no line goes half seen. */
  static void draw(Canvas on, BubbleView bubble, String text, Tuning tuning) {
    List<String> lines = Art.FONT.wrapEvenly(text, MAX_TEXT_WIDTH);
    int width =
        Math.max(20, lines.stream().mapToInt(Art.FONT::width).max().orElse(0)) + 2 * PADDING;
    int height = lines.size() * PixelFont.LINE_HEIGHT + PADDING + 2;
    int speakerX = Canvas.snap(bubble.speaker().position().x());
    int feet = Canvas.snap(bubble.speaker().position().y());
    int head = Figures.top(bubble.speaker());
    boolean above = head - TAIL - height >= MARGIN;
    int top = above ? head - TAIL - height : feet + TAIL + 4;
    int left = Ints.constrainToRange(speakerX - width / 2, 4, Math.max(4, Art.WIDTH - 4 - width));

    Shapes.panel(on, left + 1, top + 2, width, height, Shading.SHADE, Shading.SHADE);
    Shapes.panel(on, left, top, width, height, Ink.BLACK, Ink.WHITE);
    int tailX = Ints.constrainToRange(speakerX, left + 6, left + width - 7);
    for (int i = 0; i <= TAIL; i++) {
      int y = above ? top + height - 1 + i : top - i;
      on.fill(tailX - TAIL + i, y, 2 * (TAIL - i) + 1, 1, Ink.BLACK);
      on.fill(tailX - TAIL + i + 1, y, 2 * (TAIL - i) - 1, 1, Ink.WHITE);
    }

    double typed = Math.round(bubble.seconds() * 60) / tuning.get(Tunable.READING_TICKS);
    int letters = (int) (text.length() * Math.min(1, typed));
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      Art.FONT.draw(
          on,
          line.substring(0, Ints.constrainToRange(letters, 0, line.length())),
          left + PADDING,
          top + 4 + i * PixelFont.LINE_HEIGHT,
          Ink.NIGHT);
      letters -= line.length();
    }
    if (typed >= 1) {
      on.centre(Art.SPRITES.get("more").at(bubble.seconds() * 60), left + width - 6, top + height);
    }
  }
}

package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.math.MathUtils;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuSource;
import java.util.Optional;

/**
 * One touch of a menu, from the finger going down until it lifts. It turns out to be a tap, a swipe
 * of the list or the text, or the drag of a slider. Its coordinates are those of a {@link Drawing}.
 */
final class Drag {
  private enum Purpose {
    UNKNOWN,
    SLIDING,
    SWIPING
  }

  private final MenuFrame frame;
  private final Drawing drawing;
  private final Hit pressed;
  private final float startX;
  private final float startY;
  private final boolean onText;
  private final boolean scrolls;
  private Purpose purpose = Purpose.UNKNOWN;
  private int linesScrolled;

  Drag(MenuFrame frame, Drawing drawing, Hit pressed, float x, float y) {
    this.frame = frame;
    this.drawing = drawing;
    this.pressed = pressed;
    startX = x;
    startY = y;
    boolean rowsScroll = frame.rowsBefore() + frame.rowsAfter() > 0;
    onText = drawing.textScrolls && (!rowsScroll || y < drawing.rowsTop);
    scrolls = onText || rowsScroll;
    if (pressed instanceof Hit.Slide && !scrolls) {
      purpose = Purpose.SLIDING;
    }
  }

  /** A touch means nothing to a page or a line that came up after it began. */
  boolean belongsTo(MenuFrame now) {
    return now.heading().equals(frame.heading())
        && now.index() == frame.index()
        && now.line().equals(frame.line())
        && Room.rowCount(now) == Room.rowCount(frame);
  }

  /**
   * Follows the finger, scrolling the source if this is a swipe.
   *
   * @param under what lies under the finger now
   * @return what is to count as clicked in this tick, if anything
   */
  Optional<Hit> follow(float x, float y, boolean isDown, Hit under, MenuSource source) {
    boolean sideways = frame.isHorizontal() && !onText;
    float along = sideways ? startX - x : startY - y;
    float across = sideways ? startY - y : startX - x;
    float slop = drawing.type.lineHeight() * 0.6f;
    if (purpose == Purpose.UNKNOWN && pressed instanceof Hit.Slide) {
      if (sideways || Math.abs(across) > Math.max(slop, Math.abs(along))) {
        purpose = Purpose.SLIDING;
      }
    }
    if (purpose == Purpose.UNKNOWN && scrolls && Math.abs(along) > slop) {
      purpose = Purpose.SWIPING;
    }
    if (purpose == Purpose.SWIPING) {
      swipe(Math.round(along / (onText ? drawing.type.lineHeight() : drawing.rowPitch)), source);
      return Optional.empty();
    }
    Drawing.Box track = pressed instanceof Hit.Slide ? drawing.sliders.get(pressed.row()) : null;
    if (track != null && (purpose == Purpose.SLIDING || !isDown)) {
      float fraction = MathUtils.clamp((x - track.x()) / track.width(), 0, 1);
      return Optional.of(new Hit.Slide(pressed.row(), fraction));
    }
    return !isDown && under.equals(pressed) ? Optional.of(pressed) : Optional.empty();
  }

  private void swipe(int lines, MenuSource source) {
    if (lines != linesScrolled && onText) {
      source.scrollText(lines - linesScrolled);
    } else if (lines != linesScrolled) {
      source.scrollRows(lines - linesScrolled);
    }
    linesScrolled = lines;
  }
}

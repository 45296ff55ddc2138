package dev.tickstate.demo.stage;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.loop.Scene;

/**
 * One screen of the demo. It draws every pixel of a canvas of its own size, which the window
 * enlarges; the pointer arrives in that canvas's pixels. F1 and F11 belong to the demo.
 */
public interface DemoScene extends Scene<Canvas>, Inspectable {
  /** Returns the canvas width, which may change between frames. The default fits 80 cells. */
  default int width() {
    return 640;
  }

  /** Returns the canvas height, which may change between frames. The default fits 25 cells. */
  default int height() {
    return 400;
  }

  /** Returns false while the scene draws a pointer of its own. */
  default boolean showsCursor() {
    return true;
  }

  /**
   * Returns true while the scene shows a text field. Only then do keys type, so that dead keys,
   * accent menus and input methods stay out of play.
   */
  default boolean wantsText() {
    return false;
  }
}

package dev.tickstate.fsm.gdx;

import dev.tickstate.fsm.menu.Hit;

/** Shows how much of a list or text lies before the view, in it and after it. */
record ScrollBar(int before, int inView, int after) {
  /** A click above the middle of the thumb turns a page back, and one below it a page on. */
  void paint(Drawing drawing, Drawing.Box box, Hit back, Hit on) {
    int hidden = before + after;
    if (hidden == 0) {
      return;
    }
    float stroke = drawing.stroke;
    float thumb = Math.max(6 * stroke, Math.round(box.height() * inView / (hidden + inView)));
    float above = Math.round((box.height() - thumb) * before / hidden);
    float x = box.x() + 3 * stroke;
    drawing.fill(x + stroke, box.y(), stroke, box.height(), drawing.style.mutedColor);
    drawing.fill(x, box.y() + above, 3 * stroke, thumb, drawing.style.accentColor);
    float middle = above + thumb / 2;
    drawing.areas.add(box.x(), box.y(), box.width(), middle, back);
    drawing.areas.add(box.x(), box.y() + middle, box.width(), box.height() - middle, on);
  }
}

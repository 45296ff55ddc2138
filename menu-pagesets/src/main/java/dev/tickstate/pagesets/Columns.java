package dev.tickstate.pagesets;

import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.pagesets.PageView.Option;
import java.util.List;

/** The cells that the widest glyph, label and value of a list take. */
record Columns(int glyph, int label, int value) {
  static Columns of(List<Option> options) {
    return new Columns(0, 0, 0).widenedFor(options);
  }

  Columns widenedFor(List<Option> options) {
    Columns widest = this;
    for (Option option : options) {
      widest = new Columns(
          Math.max(widest.glyph, TextLayout.width(option.glyph().orElse(""))),
          Math.max(widest.label, TextLayout.width(PageView.plain(option.label()))),
          Math.max(widest.value, TextLayout.width(PageView.plain(option.value()))));
    }
    return widest;
  }
}

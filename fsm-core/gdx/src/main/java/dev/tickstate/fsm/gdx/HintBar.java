package dev.tickstate.fsm.gdx;

import dev.tickstate.fsm.menu.MenuFrame.Hint;
import dev.tickstate.fsm.menu.StyledText;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.List;
import java.util.OptionalInt;

/** A centred line of controls and what they do. Each can be clicked. */
record HintBar(Drawing drawing, List<Hint> hints, Role labelRole) {
  float width() {
    float em = drawing.type.lineHeight();
    return (float) hints.stream()
            .mapToDouble(hint -> drawing.type.whole(words(hint)).width() + em)
            .sum()
        - em;
  }

  /**
   * Returns these hints on one line, or on two if that is allowed and needed. Where they do not
   * fit, the first go: moving and choosing are the easiest to guess.
   */
  List<HintBar> lines(float room, boolean mayWrap) {
    if (hints.size() <= 1 || width() <= room) {
      return hints.isEmpty() ? List.of() : List.of(this);
    }
    // Only a hint that can be tapped is worth another line.
    if (mayWrap && hints.get(0).command().isPresent()) {
      for (int cut = (hints.size() + 1) / 2; cut > 0; cut--) {
        List<HintBar> two = List.of(part(0, cut), part(cut, hints.size()));
        if (two.stream().allMatch(line -> line.width() <= room)) {
          return two;
        }
      }
    }
    return part(1, hints.size()).lines(room, mayWrap);
  }

  private HintBar part(int from, int to) {
    return new HintBar(drawing, hints.subList(from, to), labelRole);
  }

  void paint(float y, float room) {
    float em = drawing.type.lineHeight();
    float x = (drawing.width - Math.min(room, width())) / 2;
    for (Hint hint : hints) {
      Typesetter.Line line = drawing.type.fit(words(hint), room);
      drawing.write(line, x, y, null);
      drawing.areas.add(x - em / 2, y, line.width() + em, em * 1.5f, hint.hit());
      x += line.width() + em;
    }
  }

  private StyledText words(Hint hint) {
    return new StyledText(List.of(
        new StyledText.Span(hint.glyph() + " ", Role.ACCENT, OptionalInt.empty(), false),
        new StyledText.Span(hint.label(), labelRole, OptionalInt.empty(), false)));
  }
}

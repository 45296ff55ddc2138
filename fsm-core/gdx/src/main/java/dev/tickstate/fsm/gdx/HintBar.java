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
   * Where they do not all fit, the first hints go: moving and choosing are the easiest to guess.
   */
  void paint(float y, float room) {
    if (hints.size() > 1 && width() > room) {
      new HintBar(drawing, hints.subList(1, hints.size()), labelRole).paint(y, room);
      return;
    }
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

package dev.tickstate.fsm.gdx;

import dev.tickstate.fsm.gdx.Typesetter.Line;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuFrame.Paragraph;
import dev.tickstate.fsm.menu.StyledText;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Breaks a frame's paragraphs and spoken line into lines. */
final class Prose {
  /** A piece of a line and how far in it begins. A table's line has two, and a blank one none. */
  record Piece(Line line, float x) {}

  private Prose() {}

  static List<List<Piece>> lines(MenuFrame frame, Typesetter type, float width) {
    List<Paragraph> paragraphs = new ArrayList<>(frame.text());
    if (!frame.speaker().isEmpty()) {
      paragraphs.add(plain(frame.speaker(), Role.HEADER));
    }

    float em = type.lineHeight();
    float termWidth = (float) paragraphs.stream()
        .mapToDouble(paragraph -> Math.min(type.whole(paragraph.term()).width(), width * 2 / 5))
        .max()
        .orElse(0);
    List<List<Piece>> lines = new ArrayList<>();
    for (Paragraph paragraph : paragraphs) {
      float indent = Math.min(paragraph.indent() * em / 2, width / 2);
      float left = paragraph.term().isEmpty() ? indent : indent + termWidth + em;
      List<Line> terms = type.wrap(paragraph.term(), termWidth);
      List<Line> texts = type.wrap(paragraph.text(), width - left);
      for (int i = 0; i < Math.max(1, Math.max(terms.size(), texts.size())); i++) {
        List<Piece> pieces = new ArrayList<>();
        if (i < terms.size()) {
          pieces.add(new Piece(terms.get(i), indent));
        }
        if (i < texts.size()) {
          Line text = texts.get(i);
          pieces.add(new Piece(text, paragraph.isCentered() ? (width - text.width()) / 2 : left));
        }
        lines.add(pieces);
      }
    }
    spoken(frame, type, width).forEach(line -> lines.add(List.of(new Piece(line, 0))));
    return lines;
  }

  /** The whole line is wrapped, so that no word jumps to the next row as its letters appear. */
  private static List<Line> spoken(MenuFrame frame, Typesetter type, float width) {
    String shown = frame.revealedLine();
    var visible = new StyledText.Span(shown, Role.BODY, OptionalInt.empty(), false);
    var hidden = new StyledText.Span(
        frame.line().substring(shown.length()), Role.MUTED, OptionalInt.empty(), false);
    return type.wrap(new StyledText(List.of(visible, hidden)), width).stream()
        .map(line -> new Line(
            line.runs().stream().filter(run -> run.style().equals(visible)).toList()))
        .toList();
  }

  private static Paragraph plain(String text, Role role) {
    return new Paragraph(StyledText.EMPTY, StyledText.of(text, role), 0, false);
  }
}

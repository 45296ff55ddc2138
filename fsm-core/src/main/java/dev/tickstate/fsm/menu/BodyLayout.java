package dev.tickstate.fsm.menu;

import dev.tickstate.fsm.menu.MenuFrame.Paragraph;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.ArrayList;
import java.util.List;

/** Breaks a frame's paragraphs and spoken line into rows of cells. */
final class BodyLayout {
  private static final int COLUMN_GAP = 2;

  private BodyLayout() {}

  static List<Cells> rows(MenuFrame frame, int width) {
    List<Cells> rows = rows(frame.text(), width);
    if (!frame.speaker().isEmpty()) {
      rows.addAll(Cells.of(frame.speaker(), Role.ACCENT).wrap(width));
    }
    if (!frame.line().isEmpty()) {
      // The whole line is wrapped, so that no word jumps to the next row as its letters appear.
      String shown = frame.revealedLine();
      Cells.of(shown, Role.BODY)
          .plus(Cells.of(frame.line().substring(shown.length()), Role.MUTED))
          .wrap(width)
          .forEach(row -> rows.add(row.without(Role.MUTED)));
    }
    return rows;
  }

  private static List<Cells> rows(List<Paragraph> body, int width) {
    List<Cells> rows = new ArrayList<>();
    int termWidth = 0;
    for (int i = 0; i < body.size(); i++) {
      Paragraph paragraph = body.get(i);
      int indent = Math.min(paragraph.indent(), width / 2);
      if (paragraph.term().isEmpty()) {
        termWidth = 0;
        for (Cells line : Cells.of(paragraph.text()).wrap(width - indent)) {
          rows.add(Cells.spaces(paragraph.isCentered() ? (width - line.width()) / 2 : indent)
              .plus(line));
        }
      } else {
        if (termWidth == 0) {
          termWidth =
              Math.max(1, Math.min(widestTerm(body.subList(i, body.size())), width * 2 / 5));
        }
        addTableRow(paragraph, indent, termWidth, width, rows);
      }
    }
    return rows;
  }

  private static int widestTerm(List<Paragraph> rest) {
    int widest = 0;
    for (int i = 0; i < rest.size() && !rest.get(i).term().isEmpty(); i++) {
      widest = Math.max(widest, Cells.of(rest.get(i).term()).width());
    }
    return widest;
  }

  private static void addTableRow(
      Paragraph row, int indent, int termWidth, int width, List<Cells> rows) {
    List<Cells> terms = Cells.of(row.term()).wrap(termWidth);
    List<Cells> texts = Cells.of(row.text()).wrap(width - indent - termWidth - COLUMN_GAP);
    for (int line = 0; line < Math.max(terms.size(), texts.size()); line++) {
      rows.add(Cells.spaces(indent)
          .plus(lineOrBlank(terms, line).fit(termWidth + COLUMN_GAP))
          .plus(lineOrBlank(texts, line)));
    }
  }

  private static Cells lineOrBlank(List<Cells> lines, int index) {
    return index < lines.size() ? lines.get(index) : Cells.spaces(0);
  }
}

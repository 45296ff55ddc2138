package dev.tickstate.fsm.menu;

import com.google.common.base.Joiner;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Words a frame for a screen reader. */
final class ReadAloud {
  private ReadAloud() {}

  static String ofFocus(MenuFrame frame) {
    if (frame.isPrompt()) {
      return joined(", ", frame.hints().stream().map(hint -> hint.glyph() + ": " + hint.label()));
    }
    return frame
        .focused()
        .map(row -> joined(
            ", ",
            Stream.of(
                row.label().plain(),
                row.value().plain(),
                row.note().plain(),
                row.state(),
                frame.detail().plain(),
                frame.reason().plain())))
        .orElse(frame.field().orElse(""));
  }

  static List<String> ofLines(MenuFrame frame) {
    List<String> lines = new ArrayList<>();
    lines.add(frame.heading().plain());
    for (MenuFrame.Paragraph paragraph : frame.text()) {
      lines.add(
          joined(": ", Stream.of(paragraph.term().plain(), paragraph.text().plain())));
    }
    lines.add(joined(": ", Stream.of(frame.speaker(), frame.line())));
    lines.add(frame.footer().plain());
    return lines.stream().filter(line -> !line.isBlank()).toList();
  }

  private static String joined(String separator, Stream<String> parts) {
    return Joiner.on(separator).join(parts.filter(part -> !part.isBlank()).toList());
  }
}

package dev.tickstate.pagesets;

import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuFrame.Hint;
import dev.tickstate.fsm.menu.MenuFrame.Paragraph;
import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.fsm.menu.StyledText;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Puts a page's view into the form that conditional menus share. Equal frames look the same. */
final class Frames {
  private Frames() {}

  private record Frame(
      StyledText heading,
      List<Paragraph> text,
      List<MenuRow> rows,
      int rowsBefore,
      int rowsAfter,
      StyledText detail,
      StyledText reason,
      boolean hasDetails,
      Optional<String> field,
      StyledText footer,
      List<Hint> hints)
      implements MenuFrame {}

  private record Row(
      int id,
      StyledText label,
      StyledText value,
      String shortcut,
      boolean isFocused,
      boolean isLocked,
      boolean isOn)
      implements MenuRow {}

  static MenuFrame of(PageView view, Cursor cursor, int lines) {
    List<PageView.Option> options = view.options();
    int shown = Math.min(Math.max(1, lines), options.size());
    int first = cursor.list().fit(shown, options.size());
    PageView.Option focused = cursor.highlight() < 0 ? null : options.get(cursor.highlight());
    return new Frame(
        text(view.header()),
        view.body().stream()
            .map(part -> new Paragraph(
                text(part.term()), text(part.text()), part.indent(), part.isCentered()))
            .toList(),
        IntStream.range(first, first + shown)
            .mapToObj(id -> row(id, options.get(id), id == cursor.highlight()))
            .toList(),
        first,
        options.size() - first - shown,
        focused != null && focused.isEnabled() ? text(focused.hint()) : StyledText.EMPTY,
        focused != null && !focused.isEnabled() ? text(focused.hint()) : StyledText.EMPTY,
        cursor.hasHints(),
        view.fieldText(),
        text(view.promptLine()),
        view.hints().stream().map(Frames::hint).toList());
  }

  static Hint hint(PageView.Hint hint) {
    return new Hint(hint.glyph(), hint.label(), hint.command());
  }

  private static MenuRow row(int id, PageView.Option option, boolean focused) {
    return new Row(
        id,
        text(option.label()),
        text(option.value()),
        option.glyph().orElse(""),
        focused,
        !option.isEnabled(),
        option.isChosen());
  }

  private static StyledText text(List<PageView.Span> spans) {
    return new StyledText(spans.stream()
        .map(span -> new StyledText.Span(span.text(), span.role(), span.color(), span.blinks()))
        .toList());
  }
}

package dev.tickstate.pagesets;

import com.google.common.collect.Lists;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.pagesets.PageView.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the view of the current page. */
final class Views {
  private Views() {}

  record OfPage(
      PageView.Kind kind,
      String set,
      int index,
      int pageCount,
      long ticks,
      List<Span> header,
      List<PageView.Paragraph> body,
      List<PageView.Option> options,
      OptionalInt highlight,
      Optional<String> fieldText,
      List<Span> promptLine,
      List<PageView.Hint> hints,
      String more)
      implements PageView {
    /** Returns a copy with every option worked out now, which can no longer change. */
    OfPage frozen() {
      return new OfPage(
          kind,
          set,
          index,
          pageCount,
          ticks,
          header,
          body,
          List.copyOf(options),
          highlight,
          fieldText,
          promptLine,
          hints,
          more);
    }
  }

  record OfSpan(String text, Role role, OptionalInt color, boolean blinks) implements Span {}

  record OfParagraph(List<Span> term, List<Span> text, int indent, boolean isCentered)
      implements PageView.Paragraph {}

  record OfOption(
      List<Span> label,
      List<Span> value,
      List<Span> hint,
      Optional<String> glyph,
      boolean isEnabled,
      boolean isChosen)
      implements PageView.Option {}

  record OfHint(String glyph, String label, Optional<Command> command) implements PageView.Hint {}

  /**
   * The options are worked out each time one is read, so a drawing pays only for those it shows.
   */
  static OfPage of(SetStack sets, TextResolver texts, long ticks) {
    Visit visit = sets.top();
    Cursor cursor = visit.cursor();
    Sheet sheet = cursor.sheet();
    Content content = sheet.content();
    Optional<Object> answer = Optional.ofNullable(sheet.asking())
        .flatMap(asking -> visit.answers().find(asking.question()));
    boolean anyButton =
        texts.device() == Device.GAMEPAD && content.promptLine().equals(Phrase.CONTINUE.text());
    return new OfPage(
        sheet.kind(),
        visit.name(),
        visit.index(),
        visit.pageCount(),
        ticks,
        texts.spans(content.header(), Role.HEADER),
        content.body().stream().map(paragraph -> paragraph(paragraph, texts)).toList(),
        Lists.transform(sheet.entries(), entry -> option(entry, answer, texts)),
        cursor.highlight() < 0 ? OptionalInt.empty() : OptionalInt.of(cursor.highlight()),
        sheet.textRules().map(any -> cursor.text()),
        texts.spans(anyButton ? Phrase.CONTINUE_PAD.text() : content.promptLine(), Role.ACCENT),
        hints(sets, texts),
        texts.plain(Phrase.MORE));
  }

  private static PageView.Paragraph paragraph(Content.Paragraph paragraph, TextResolver texts) {
    return new OfParagraph(
        texts.spans(paragraph.term(), Role.ACCENT),
        texts.spans(paragraph.text(), Role.BODY),
        paragraph.indent(),
        paragraph.centered());
  }

  private static PageView.Option option(
      Sheet.Entry entry, Optional<Object> answer, TextResolver texts) {
    Item item = entry.item();
    return new OfOption(
        texts.spans(item.label(), item.enabled() ? Role.BODY : Role.MUTED),
        texts.spans(item.value(), item.enabled() ? Role.ACCENT : Role.MUTED),
        texts.spans(item.hint(), item.enabled() ? Role.MUTED : Role.WARNING),
        Optional.ofNullable(item.command()).flatMap(texts::glyph),
        item.enabled(),
        answer.isPresent() && entry.event().answer().equals(answer));
  }

  private static List<PageView.Hint> hints(SetStack sets, TextResolver texts) {
    Sheet sheet = sets.sheet();
    var hints = new HintList(texts, sheet, new ArrayList<>());
    if (sheet.capture() != null) {
      hints.add(MenuCommand.MENU, Phrase.CANCEL);
      return List.copyOf(hints.list());
    }
    boolean typing = sheet.kind() == PageView.Kind.TEXT && texts.device() == Device.KEYBOARD;
    if (sheet.kind() == PageView.Kind.TEXT) {
      if (!typing) {
        hints.addUpAndDown(Phrase.LETTER);
        hints.add(MenuCommand.MOVE_EAST, Phrase.ADD);
        hints.add(MenuCommand.MOVE_WEST, Phrase.ERASE);
      }
      hints.add(MenuCommand.ATTACK, Phrase.ACCEPT);
    } else if (!sheet.entries().isEmpty()) {
      hints.addUpAndDown(Phrase.MOVE);
      hints.add(MenuCommand.ATTACK, Phrase.SELECT);
    }
    sheet.bindings().stream()
        .filter(binding -> PageEvent.CLEAR.equals(binding.event()))
        .forEach(binding -> hints.add(binding.command(), Phrase.CLEAR));
    boolean erases = typing && !sets.top().cursor().text().isEmpty();
    boolean canGoBack = sets.hasParent() || sets.hasPreviousPage();
    if (canGoBack && !erases && !sheet.binds(MenuCommand.BACK)) {
      hints.add(MenuCommand.BACK, Phrase.BACK);
    }
    if (canGoBack && (sets.hasPreviousPage() || erases) && !sheet.binds(MenuCommand.MENU)) {
      hints.add(MenuCommand.MENU, Phrase.LEAVE);
    }
    return List.copyOf(hints.list());
  }

  private record HintList(TextResolver texts, Sheet sheet, List<PageView.Hint> list) {
    void add(Command command, Phrase label) {
      if (isFree(command) && !onlyTypes(command)) {
        texts
            .glyph(command)
            .ifPresent(
                glyph -> list.add(new OfHint(glyph, texts.plain(label), Optional.of(command))));
      }
    }

    void addUpAndDown(Phrase label) {
      String glyphs = Stream.of(MenuCommand.MOVE_NORTH, MenuCommand.MOVE_SOUTH)
          .filter(this::isFree)
          .flatMap(move -> texts.glyph(move).stream())
          .collect(Collectors.joining("/"));
      if (!glyphs.isEmpty()) {
        list.add(new OfHint(glyphs, texts.plain(label), Optional.empty()));
      }
    }

    private boolean onlyTypes(Command command) {
      return sheet.kind() == PageView.Kind.TEXT
          && texts.bindings().controlsOf(command).stream()
              .filter(control -> control.device() == texts.device())
              .limit(1)
              .anyMatch(control -> control instanceof Key key && key.typesText());
    }

    private boolean isFree(Command command) {
      return sheet.find(entry -> command.equals(entry.item().command())) < 0;
    }
  }
}

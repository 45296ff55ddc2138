package dev.tickstate.pagesets;

import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.fsm.menu.StyledText;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the current page shows. Equal frames look the same. */
record PageFrame(
    PageView.Kind kind,
    String set,
    int index,
    int pageCount,
    StyledText heading,
    List<Paragraph> text,
    String moreLabel,
    List<Option> options,
    int rowsBefore,
    int rowsAfter,
    OptionalInt highlight,
    StyledText detail,
    StyledText reason,
    boolean hasDetails,
    Optional<String> fieldText,
    int fieldLength,
    boolean isFieldSelected,
    StyledText footer,
    List<Hint> hints)
    implements PageView {

  record Row(
      int id,
      MenuRow.Kind kind,
      StyledText label,
      StyledText value,
      StyledText description,
      String state,
      OptionalDouble fraction,
      String shortcut,
      boolean isFocused,
      boolean isLocked,
      boolean isOn)
      implements Option {}

  /** Works out only the rows from {@code first} up to {@code end}. */
  static PageFrame of(SetStack sets, TextResolver texts, int first, int end) {
    Visit visit = sets.top();
    Cursor cursor = visit.cursor();
    Sheet sheet = cursor.sheet();
    Content content = sheet.content();
    boolean anyButton =
        texts.device() == Device.GAMEPAD && content.promptLine().equals(Phrase.CONTINUE.text());
    Optional<Item> focused = cursor.highlighted();
    return new PageFrame(
        sheet.kind(),
        visit.name(),
        visit.index(),
        visit.pageCount(),
        texts.styled(content.header(), Role.HEADER),
        content.body().stream().map(paragraph -> paragraph(paragraph, texts)).toList(),
        texts.plain(Phrase.MORE),
        IntStream.range(first, end).mapToObj(id -> row(visit, id, texts)).toList(),
        first,
        sheet.entries().size() - end,
        focused.isEmpty() ? OptionalInt.empty() : OptionalInt.of(cursor.highlight()),
        focused
            .filter(Item::enabled)
            .map(item -> texts.styled(item.hint(), Role.MUTED))
            .orElse(StyledText.EMPTY),
        focused
            .filter(item -> !item.enabled())
            .map(item -> texts.styled(item.hint(), Role.WARNING))
            .orElse(StyledText.EMPTY),
        cursor.hasHints(),
        sheet.textRules().map(any -> cursor.text()),
        sheet.textRules().map(TextRules::maxLength).orElse(0),
        cursor.isTextSelected(),
        texts.styled(anyButton ? Phrase.CONTINUE_PAD.text() : content.promptLine(), Role.ACCENT),
        new PageHints(sets, texts).list());
  }

  private static Paragraph paragraph(Content.Paragraph paragraph, TextResolver texts) {
    return new Paragraph(
        texts.styled(paragraph.term(), Role.ACCENT),
        texts.styled(paragraph.text(), Role.BODY),
        paragraph.indent(),
        paragraph.centered());
  }

  private static Option row(Visit visit, int id, TextResolver texts) {
    Sheet sheet = visit.cursor().sheet();
    Sheet.Entry entry = sheet.entries().get(id);
    Item item = entry.item();
    Setting setting = item.setting();
    boolean chosen = sheet.asking() != null
        && entry.event().answer().equals(visit.answers().find(sheet.question()));
    boolean on = setting instanceof Setting.Toggle toggle && toggle.getter().getAsBoolean();
    String state = "";
    if (!item.enabled()) {
      state = texts.plain(Phrase.LOCKED);
    } else if (setting instanceof Setting.Toggle) {
      state = texts.plain(on ? Phrase.ON : Phrase.OFF);
    } else if (chosen) {
      state = texts.plain(Phrase.SELECTED);
    }
    return new Row(
        id,
        setting == null ? MenuRow.Kind.BUTTON : setting.kind(),
        texts.styled(item.label(), item.enabled() ? Role.BODY : Role.MUTED),
        texts.styled(item.value(), item.enabled() ? Role.ACCENT : Role.MUTED),
        item.enabled() ? texts.styled(item.hint(), Role.MUTED) : StyledText.EMPTY,
        state,
        setting instanceof Setting.Slider slider ? slider.fraction() : OptionalDouble.empty(),
        Optional.ofNullable(item.command()).flatMap(texts::glyph).orElse(""),
        id == visit.cursor().highlight(),
        !item.enabled(),
        on || chosen);
  }

  /** Android's R8 miscompiles the generated methods of a record with more than 16 components. */
  private List<Object> components() {
    return Arrays.asList(
        kind,
        set,
        index,
        pageCount,
        heading,
        text,
        moreLabel,
        options,
        rowsBefore,
        rowsAfter,
        highlight,
        detail,
        reason,
        hasDetails,
        fieldText,
        fieldLength,
        isFieldSelected,
        footer,
        hints);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PageFrame that && components().equals(that.components());
  }

  @Override
  public int hashCode() {
    return components().hashCode();
  }

  @Override
  public String toString() {
    return components().toString();
  }
}

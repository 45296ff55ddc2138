package dev.tickstate.multichecker.ui;

import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuFrame.Hint;
import dev.tickstate.fsm.menu.MenuFrame.Paragraph;
import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.fsm.menu.StyledText;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuLayout;
import dev.tickstate.multichecker.MenuLine;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Puts a menu's view into the form that page sets share. Equal frames look the same. */
final class Frames {
  private Frames() {}

  private record Frame(
      boolean isPrompt,
      StyledText heading,
      List<Paragraph> text,
      String speaker,
      String line,
      List<String> tags,
      List<MenuRow> rows,
      int columns,
      boolean isHorizontal,
      int rowsBefore,
      int rowsAfter,
      StyledText detail,
      StyledText reason,
      boolean hasDetails,
      List<Hint> hints)
      implements MenuFrame {}

  private record Row(
      int id,
      MenuRow.Kind kind,
      StyledText label,
      StyledText note,
      StyledText value,
      OptionalDouble fraction,
      boolean isFocused,
      boolean isLocked,
      boolean isOn)
      implements MenuRow {}

  static MenuFrame of(Views.Menu view, Presenter presenter) {
    MenuDefinition definition = view.menu().definition();
    boolean horizontal = definition.layout() == MenuLayout.HORIZONTAL;
    int columns = definition.layout() == MenuLayout.GRID ? definition.columns() : 1;
    Optional<ItemView> focused = view.focused();
    String reason = focused.map(ItemView::lockedReason).orElse("");
    String text = view.isOpen() ? view.description() : "";
    return new Frame(
        !view.isOpen(),
        StyledText.of(view.isOpen() ? view.title() : "", Role.HEADER),
        text.isEmpty()
            ? List.of()
            : List.of(new Paragraph(StyledText.EMPTY, StyledText.of(text, Role.BODY), 0, false)),
        view.speaker(),
        view.line(),
        view.menu()
            .lastLine()
            .filter(line -> !view.line().isEmpty())
            .map(MenuLine::tags)
            .orElse(List.of()),
        view.items().stream().map(item -> row(item, view, presenter.translator)).toList(),
        horizontal ? Math.max(1, view.items().size()) : columns,
        horizontal,
        view.itemsBefore(),
        view.itemsAfter(),
        StyledText.of(focused.map(ItemView::description).orElse(""), Role.MUTED),
        StyledText.of(
            reason, focused.filter(ItemView::isOn).isPresent() ? Role.ACCENT : Role.WARNING),
        !view.items().isEmpty()
            && (presenter.outline(view.menu()).hasDetails() || !reason.isEmpty()),
        hints(view, presenter.translator));
  }

  /**
   * Returns the hint that accepts and then, in an open menu that is cancellable, the one that
   * closes.
   */
  static List<Hint> hints(MenuView view, Translator translator) {
    if (!view.isOpen()) {
      return List.of(new Hint(view.acceptGlyph(), view.prompt(), Optional.of(MenuCommand.ATTACK)));
    }
    boolean onValue =
        view.focused().filter(item -> item.kind() == ItemView.Kind.VALUE).isPresent();
    String verb = view.menu().line().isPresent() ? "continue" : onValue ? "change" : "choose";
    Hint accept = new Hint(
        view.acceptGlyph(), MenuTexts.translate(translator, verb), Optional.of(MenuCommand.ATTACK));
    Hint close = new Hint(
        view.cancelGlyph(),
        MenuTexts.translate(translator, "close"),
        Optional.of(MenuCommand.BACK));
    return view.menu().definition().cancellable() ? List.of(accept, close) : List.of(accept);
  }

  /** Returns an item's countdown while one runs, and otherwise its note. */
  static String remark(ItemView item, Translator translator) {
    return item.timeLeft()
        .map(left -> MenuTexts.translate(translator, "seconds", MenuTexts.seconds(left)))
        .orElse(item.note());
  }

  private static MenuRow row(ItemView item, MenuView view, Translator translator) {
    Role accent = item.isLocked() ? Role.MUTED : Role.ACCENT;
    return new Row(
        item.id(),
        switch (item.kind()) {
          case BUTTON -> MenuRow.Kind.BUTTON;
          case TOGGLE -> MenuRow.Kind.TOGGLE;
          case RADIO -> MenuRow.Kind.RADIO;
          case VALUE -> MenuRow.Kind.VALUE;
        },
        StyledText.of(item.label(), item.isLocked() ? Role.MUTED : Role.BODY),
        StyledText.of(remark(item, translator), accent),
        StyledText.of(item.valueText(), accent),
        item.item().value().stream()
            .filter(range -> range.options().isEmpty() && range.max() > range.min())
            .mapToDouble(range -> (view.menu().system().keys().number(range.number()) - range.min())
                / (range.max() - range.min()))
            .map(fraction -> Math.max(0, Math.min(1, fraction)))
            .findFirst(),
        item.isFocused(),
        item.isLocked(),
        item.isOn());
  }
}

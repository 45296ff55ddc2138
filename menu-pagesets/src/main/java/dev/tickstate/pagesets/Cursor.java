package dev.tickstate.pagesets;

import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.fsm.menu.Viewport;
import java.util.Optional;

/** One showing of a page: its highlight, its text field and how far it is scrolled. */
final class Cursor {
  private final Sheet sheet;
  private final Viewport body;
  private final Viewport list;
  private final Optional<Object> suggestion;
  private final boolean hasHints;
  private int highlight;
  private String text;

  /** Whether the text is still the suggestion, which the first typed letter replaces. */
  private boolean textSelected;

  Cursor(Sheet sheet, Answers answers) {
    this(sheet, answers, new Viewport(), new Viewport());
  }

  private Cursor(Sheet sheet, Answers answers, Viewport body, Viewport list) {
    this.sheet = sheet;
    this.body = body;
    this.list = list;
    suggestion = sheet.suggestion(answers);
    hasHints = sheet.find(entry -> entry.item().hasHint()) >= 0;
    text = suggestion
        .filter(any -> sheet.kind() == PageView.Kind.TEXT)
        .map(String::valueOf)
        .orElse("");
    textSelected = !text.isEmpty();
    moveTo(
        sheet.kind() == PageView.Kind.MENU
            ? Math.min(
                Math.max(0, sheet.find(entry -> entry.item().enabled())),
                sheet.entries().size() - 1)
            : suggestion.map(sheet::indexOf).orElse(-1));
  }

  /** Returns this place on a new build of the page, following the highlighted item if it moved. */
  Cursor carriedTo(Sheet rebuilt, Answers answers) {
    if (rebuilt.kind() != sheet.kind() || !rebuilt.suggestion(answers).equals(suggestion)) {
      return new Cursor(rebuilt, answers);
    }
    var carried = new Cursor(rebuilt, answers, body, list);
    rebuilt.textRules().ifPresent(rules -> carried.text = rules.append("", text));
    carried.textSelected = textSelected;
    if (highlight >= 0) {
      Text label = sheet.entries().get(highlight).item().label();
      int last = rebuilt.entries().size() - 1;
      boolean stayed =
          highlight <= last && rebuilt.entries().get(highlight).item().label().equals(label);
      int found =
          stayed ? highlight : rebuilt.find(entry -> entry.item().label().equals(label));
      carried.moveTo(found >= 0 ? found : Math.min(highlight, last));
    }
    return carried;
  }

  Sheet sheet() {
    return sheet;
  }

  boolean hasHints() {
    return hasHints;
  }

  Viewport body() {
    return body;
  }

  Viewport list() {
    return list;
  }

  Optional<Item> highlighted() {
    return highlight < 0
        ? Optional.empty()
        : Optional.of(sheet.entries().get(highlight).item());
  }

  /** Returns whether left and right change the highlighted row's value. */
  boolean isOnValue() {
    return highlighted()
        .map(Item::setting)
        .filter(setting -> setting.kind() == MenuRow.Kind.VALUE)
        .isPresent();
  }

  /** Returns the highlighted entry, or -1. */
  int highlight() {
    return highlight;
  }

  void moveTo(int index) {
    highlight = index;
    list.reveal(Math.max(0, index));
  }

  String text() {
    return text;
  }

  boolean isTextSelected() {
    return textSelected;
  }

  void setText(String text) {
    this.text = text;
    textSelected = false;
  }
}

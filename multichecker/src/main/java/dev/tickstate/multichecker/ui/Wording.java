package dev.tickstate.multichecker.ui;

import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.fsm.menu.StyledText;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.keylock.Comparison;
import dev.tickstate.keylock.Condition;
import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.keylock.WhyLocked;
import dev.tickstate.multichecker.DynamicExpression;
import dev.tickstate.multichecker.ItemValue;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuException;
import dev.tickstate.multichecker.MenuLine;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.MulticheckerItem;
import dev.tickstate.multichecker.internal.TextIds;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts one menu's texts, values and reasons into the player's language. */
final class Wording {
  private static final Logger LOG = LoggerFactory.getLogger(MulticheckerUI.class);

  private final Multichecker menu;
  private final KeyRegistry keys;
  private final Presenter presenter;
  private final Translator translator;

  Wording(Multichecker menu, Presenter presenter) {
    this.menu = menu;
    this.keys = menu.system().keys();
    this.presenter = presenter;
    this.translator = presenter.translator;
  }

  String title() {
    return menuText("title", menu.definition().title());
  }

  private String menuText(String property, String original) {
    return withMenuArguments(() -> TextIds.menu(menu.definition(), property), original);
  }

  /** With a plain string for the id, Android's R8 fails on games that translate nothing. */
  private String withMenuArguments(Supplier<String> id, String original) {
    return original.isEmpty()
        ? ""
        : translator.translateById(
            id.get(), original, evaluate(menu.definition().arguments(), null));
  }

  /** A line that waits takes the place of the description, and gives it back to the items. */
  String description() {
    return menu.line().isPresent()
        ? ""
        : menuText("description", menu.definition().description());
  }

  private Optional<MenuLine> shownLine() {
    return menu.definition().description().isEmpty() ? menu.lastLine() : menu.line();
  }

  String speaker() {
    return shownLine()
        .map(line -> withMenuArguments(() -> TextIds.speaker(line.speaker()), line.speaker()))
        .orElse("");
  }

  String line() {
    return shownLine()
        .map(line -> withMenuArguments(() -> TextIds.line(line), line.text()))
        .orElse("");
  }

  /** Without a text of its own, the prompt names the one thing that it would do, or the menu. */
  String prompt(List<Integer> visible) {
    MenuDefinition definition = menu.definition();
    if (!definition.promptDesc().isEmpty()) {
      return menuText("prompt_desc", definition.promptDesc());
    } else if (visible.size() == 1 && definition.lines().isEmpty()) {
      return label(menu.items().get(visible.get(0)));
    }
    return definition.title().isEmpty() ? own("open") : title();
  }

  ItemView item(int id, int row, int column, boolean everyReason) {
    MulticheckerItem item = menu.items().get(id);
    Object[] arguments = evaluate(item.arguments(), item);
    boolean activated = keys.isActivated(item.uid());
    boolean used = item.once() && activated;
    boolean locked = used || keys.isBlocked(item.uid());
    String reason = "";
    if (used) {
      reason = keys.timeLeft(item.uid())
          .map(left -> own("cooling", MenuTexts.seconds(left)))
          .orElseGet(() -> own("used"));
    } else if (locked && (everyReason || id == menu.currentId())) {
      reason = item.lockedReason().isEmpty()
          ? whatIsMissing(item)
          : text(item, "locked_reason", item.lockedReason(), arguments);
    }
    MenuRow.Kind kind = kindOf(item);
    Role accent = locked ? Role.MUTED : Role.ACCENT;
    String note = keys.timeLeft(item.uid())
        .map(left -> own("seconds", MenuTexts.seconds(left)))
        .orElseGet(() -> text(item, "note", item.note(), arguments));
    return new Frame.Row(
        id,
        item,
        kind,
        row,
        column,
        StyledText.of(text(item, "name", item.name(), arguments), locked ? Role.MUTED : Role.BODY),
        StyledText.of(note, accent),
        StyledText.of(text(item, "description", item.description(), arguments), Role.MUTED),
        StyledText.of(item.value().map(value -> valueText(item, value)).orElse(""), accent),
        item.value().map(this::fraction).orElse(OptionalDouble.empty()),
        stateOf(kind, activated),
        reason,
        id == menu.currentId(),
        locked,
        used || (item.toggled() && activated));
  }

  private String stateOf(MenuRow.Kind kind, boolean on) {
    return switch (kind) {
      case TOGGLE -> own(on ? "on" : "off");
      case RADIO -> on ? own("selected") : "";
      case BUTTON, VALUE -> "";
    };
  }

  private OptionalDouble fraction(ItemValue range) {
    if (!range.options().isEmpty() || range.max() <= range.min()) {
      return OptionalDouble.empty();
    }
    double fraction = (keys.number(range.number()) - range.min()) / (range.max() - range.min());
    return OptionalDouble.of(Math.max(0, Math.min(1, fraction)));
  }

  private static MenuRow.Kind kindOf(MulticheckerItem item) {
    if (item.value().isPresent()) {
      return MenuRow.Kind.VALUE;
    } else if (item.group().filter(group -> group.max() == 1).isPresent()) {
      return MenuRow.Kind.RADIO;
    }
    return item.toggled() ? MenuRow.Kind.TOGGLE : MenuRow.Kind.BUTTON;
  }

  private String valueText(MulticheckerItem item, ItemValue value) {
    double number = keys.number(value.number());
    int index = (int) number;
    if (index == number && index >= 0 && index < value.options().size()) {
      return translator.translateById(
          TextIds.option(menu.definition(), item, index), value.options().get(index));
    }
    return custom("value." + value.number(), number).orElseGet(() -> own("value", number));
  }

  private String whatIsMissing(MulticheckerItem item) {
    WhyLocked why = keys.whyBlocked(item.uid());
    return why.conditions().stream()
        .map(this::describe)
        .reduce((first, second) -> own("and", first, second))
        .map(list -> own(why.isExact() ? "needs" : "needs_for_example", list))
        .orElseGet(() -> own("locked"));
  }

  private String describe(Condition condition) {
    if (condition instanceof Condition.OfNumber number) {
      return compare(number.name(), number.comparison(), number.limit());
    } else if (condition instanceof Condition.OfNumbers pair) {
      return compare(pair.left(), pair.comparison(), numberName(pair.right()));
    }
    Condition.OfKey key = (Condition.OfKey) condition;
    return key.active()
        ? keyName(key.uid())
        : custom("key.not." + key.uid()).orElseGet(() -> own("not", keyName(key.uid())));
  }

  private String compare(String number, Comparison comparison, Object right) {
    return own(comparison.name().toLowerCase(Locale.ROOT), numberName(number), right);
  }

  private String numberName(String name) {
    return custom("number." + name).orElse(name);
  }

  private String keyName(String uid) {
    return custom("key." + uid)
        .or(() -> Stream.concat(Stream.of(menu), menu.system().menus().stream())
            .flatMap(owner -> Stream.ofNullable(presenter.outline(owner).byUid().get(uid))
                .map(item -> new Wording(owner, presenter).label(item)))
            .findFirst())
        .orElse(uid);
  }

  private String label(MulticheckerItem item) {
    return text(item, "name", item.name(), evaluate(item.arguments(), item));
  }

  /** Returns the game's text for a key that it need not have. */
  private Optional<String> custom(String key, Object... arguments) {
    return Optional.of(translator.translate(key, arguments)).filter(text -> !text.equals(key));
  }

  private String own(String name, Object... arguments) {
    return MenuTexts.translate(translator, name, arguments);
  }

  private String text(MulticheckerItem item, String property, String original, Object[] arguments) {
    return original.isEmpty()
        ? ""
        : translator.translateById(
            TextIds.item(menu.definition(), item, property), original, arguments);
  }

  private Object[] evaluate(List<DynamicExpression> arguments, @Nullable MulticheckerItem item) {
    Object[] values = new Object[arguments.size()];
    for (int i = 0; i < values.length; i++) {
      try {
        values[i] = arguments.get(i).evaluate(menu, item).orElse("");
      } catch (MenuException e) {
        // It would fail again every frame, so it shows on screen rather than flooding the log.
        LOG.debug("An argument in the menu '{}' failed", menu.id(), e);
        values[i] = "<" + arguments.get(i) + "?>";
      }
    }
    return values;
  }
}

package dev.tickstate.multichecker.file;

import dev.tickstate.fsm.yaml.Fields;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MulticheckerItem;
import java.util.ArrayList;
import java.util.List;

/** Looks through one menu's items, lines and jumps for what loads but cannot be meant. */
final class ContentWarnings {
  private final MenuReader.Menu menu;
  private final Vocabulary names;
  private final List<MenuWarning> warnings = new ArrayList<>();

  ContentWarnings(MenuReader.Menu menu, Vocabulary names) {
    this.menu = menu;
    this.names = names;
  }

  List<MenuWarning> find() {
    MenuDefinition definition = menu.definition();
    String owner = "the menu '" + definition + "'";
    checkDialogue(owner, menu.fields());
    checkFolding(menu.fields(), "blocked_expression");
    for (String number : definition.initialNumbers().keySet()) {
      checkNotConstant(owner, number, menu.fields().placeOf("numbers"));
    }
    if (!definition.goTo().isEmpty()
        && definition.timeLimit().isZero()
        && definition.items().stream().anyMatch(ContentWarnings::isAlwaysVisible)) {
      warn(
          menu.fields().placeOf("goto"),
          owner
              + " only jumps when no item is visible, and one always is; give the 'goto' to an item");
    }
    List<String> ring = names.ringThrough(definition.id());
    if (!ring.isEmpty()) {
      warn(
          menu.fields().placeOf("goto"),
          owner + " jumps in a ring with no item to choose, where the conversation ends: "
              + String.join(", ", ring));
    }
    for (int i = 0; i < menu.items().size(); i++) {
      checkItem(definition.items().get(i), menu.items().get(i));
    }
    return warnings;
  }

  private static boolean isAlwaysVisible(MulticheckerItem item) {
    return item.visible() && !item.hideWhenLocked();
  }

  private void checkItem(MulticheckerItem item, Fields fields) {
    String owner = "the item '" + item + "'";
    checkDialogue(owner, fields);
    checkFolding(fields, "lock_expression");
    item.value()
        .ifPresent(value -> checkNotConstant(owner, value.number(), fields.placeOf("value")));
    boolean rewards = !item.onPressed().isEmpty() || item.payload().isPresent();
    if (item.once() && rewards && item.timer().isZero() && fields.find("uid").isEmpty()) {
      warn(
          fields.placeOf("once"),
          owner
              + " is once-only and needs a uid, or rewording its name lets it be chosen again; saves know it as '"
              + item.uid() + "'");
    }
    if (item.onTimeout() && menu.definition().timeLimit().isZero()) {
      warn(
          fields.placeOf("on_timeout"),
          owner + " is for a timeout, but its menu has no time_limit");
    }
    boolean closesEarly = item.onPressed().stream()
        .anyMatch(
            action -> action.toString().matches("(close|disable)_menu\\( *\\)|goto_menu\\(.*"));
    if (closesEarly && !item.lines().isEmpty()) {
      warn(
          fields.placeOf("lines"),
          owner + " leaves the menu in an action, before its lines; use 'close: true' or 'goto'");
    }
  }

  private void checkNotConstant(String owner, String number, Place place) {
    if (names.constants.contains(number)) {
      warn(place, owner + " cannot set '" + number + "', which is a constant");
    }
  }

  private void checkDialogue(String owner, Fields fields) {
    fields
        .find("goto")
        .ifPresent(target -> names
            .adviceOnMenu(Values.name(target))
            .ifPresent(advice -> warn(target.place(), owner + " " + advice)));
    for (Value value : LineReader.written(fields)) {
      if (value instanceof Value.Mapping line) {
        checkFolding(LineReader.fields(line), "condition");
      }
    }
  }

  private void checkFolding(Fields fields, String property) {
    if (fields.find(property).orElse(null) instanceof Value.Scalar lock && lock.foldsComment()) {
      warn(
          lock.place(),
          "YAML joins the lines of this lock, so its '#' comments out the next line too; start it with '|' to keep them apart");
    }
  }

  private void warn(Place place, String problem) {
    warnings.add(MenuWarning.at(place, problem));
  }
}

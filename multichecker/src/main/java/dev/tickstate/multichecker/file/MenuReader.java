package dev.tickstate.multichecker.file;

import dev.tickstate.fsm.yaml.Fields;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuException;
import dev.tickstate.multichecker.MenuLayout;
import dev.tickstate.multichecker.MulticheckerItem;
import dev.tickstate.multichecker.RadioGroup;
import dev.tickstate.multichecker.internal.Patterns;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Reads the menus of a file, and checks that they can live side by side. */
final class MenuReader {
  /** A menu, with what warnings need: where it and its items are written, and its game's keys. */
  record Menu(
      MenuDefinition definition, Fields fields, List<Fields> items, List<String> gameKeys) {}

  static final List<String> MENU = List.of(
      "id",
      "items",
      "enabled",
      "blocked",
      "blocked_expression",
      "blocked_keys",
      "time_stop",
      "close_after_choice",
      "current_id",
      "prompt_desc",
      "prompt_first",
      "disable_on_close",
      "title",
      "description",
      "arguments",
      "layout",
      "columns",
      "wrap",
      "groups",
      "numbers",
      "game_keys",
      "constants",
      "lines",
      "goto",
      "cancellable",
      "time_limit",
      "auto_advance",
      "payload",
      "callables_on_opened",
      "callables_on_closed",
      "$schema");
  static final List<String> GROUP = List.of("min", "max");

  private MenuReader() {}

  static List<Menu> readAll(String file, List<Value> documents) {
    List<Menu> menus = documents.stream()
        .flatMap(document -> Values.list(document).stream())
        .map(value -> Values.at(value, () -> read(value)))
        .toList();
    if (menus.isEmpty()) {
      throw new MenuException(file, 0, 0, "it is empty; a menu needs an 'id' and 'items'", null);
    }
    refuseConflicts(menus, List.of());
    return menus;
  }

  private static Menu read(Value mapping) {
    Fields fields = new Fields(mapping, "a menu", MENU);
    MenuDefinition.Builder menu = MenuDefinition.builder(Values.name(fields.require("id")));
    String[] keys = fields.get("blocked_keys", Values::names, List.of()).toArray(String[]::new);
    int arguments = fields.list("arguments").size();
    Function<Value, String> texts = texts(arguments, "the menu");
    fields.set("enabled", Values::flag, menu::enabled);
    fields.set("blocked", Values::flag, menu::blocked);
    fields.set("blocked_expression", Values::text, text -> menu.blockedWhen(text, keys));
    fields.set("time_stop", Values::flag, menu::timeStop);
    fields.set("close_after_choice", Values::flag, menu::closeAfterChoice);
    fields.set("current_id", Values::whole, menu::currentId);
    fields.set("prompt_desc", texts, menu::promptDesc);
    fields.set("prompt_first", Values::flag, menu::promptFirst);
    fields.set("disable_on_close", Values::flag, menu::disableOnClose);
    fields.set("title", texts, menu::title);
    fields.set("description", texts, menu::description);
    fields.addEach("arguments", menu::argument);
    fields.set("columns", Values::whole, menu::grid);
    fields.set("layout", value -> Values.constant(value, MenuLayout.class), menu::layout);
    fields.set("wrap", Values::flag, menu::wrap);
    numbers(fields, "numbers", menu::initialNumber);
    numbers(fields, "constants", menu::constant);
    fields.set("lines", lines -> LineReader.readAll(lines, arguments), menu::lines);
    fields.set("goto", Values::name, menu::goTo);
    fields.set("cancellable", Values::flag, menu::cancellable);
    fields.set("time_limit", ItemReader::seconds, menu::timeLimit);
    fields.set("auto_advance", ItemReader::seconds, menu::autoAdvance);
    fields.set("payload", Values::plain, menu::payload);
    fields.addEach("callables_on_opened", menu::onOpened);
    fields.addEach("callables_on_closed", menu::onClosed);

    Map<String, RadioGroup> groups = new LinkedHashMap<>();
    named(fields, "groups")
        .forEach((name, member) -> groups.put(name, group(name, member.value())));
    List<Fields> items = new ArrayList<>();
    for (Value value : fields.list("items")) {
      Fields item = ItemReader.fields(value);
      items.add(item);
      Values.at(value, () -> menu.item(ItemReader.read(item, groups, arguments)));
    }
    return new Menu(menu.build(), fields, items, fields.get("game_keys", Values::names, List.of()));
  }

  /** Returns a reader of texts that refuses a pattern which so many arguments cannot fill. */
  static Function<Value, String> texts(int arguments, String owner) {
    return value -> Values.at(value, () -> Patterns.check(Values.text(value), arguments, owner));
  }

  private static void numbers(Fields fields, String property, BiConsumer<String, Double> setter) {
    named(fields, property).forEach((name, member) -> {
      if (Values.isEmpty(member.value())) {
        Values.refuseCutAtComma((Value.Mapping) fields.require(property), member);
      }
      setter.accept(name, Values.number(member.value()));
    });
  }

  private static Map<String, Value.Member> named(Fields fields, String property) {
    return fields.get(property, value -> Values.members(value, name -> name), Map.of());
  }

  private static RadioGroup group(String name, Value limits) {
    if (Values.isEmpty(limits)) {
      return new RadioGroup(name, 0, 1);
    }
    Fields fields = new Fields(limits, "a group", GROUP);
    int min = fields.get("min", Values::whole, 0);
    return Values.at(
        limits,
        () -> new RadioGroup(name, min, fields.get("max", Values::whole, Math.max(1, min))));
  }

  /** Refuses menus that cannot live beside each other, or beside others that are running. */
  static void refuseConflicts(List<Menu> menus, List<MenuDefinition> others) {
    Set<String> ids = new TreeSet<>();
    Map<String, Double> constants = new TreeMap<>();
    for (MenuDefinition other : others) {
      ids.add(other.id());
      constants.putAll(other.constants());
    }
    for (Menu menu : menus) {
      if (!ids.add(menu.definition().id())) {
        throw menu.fields()
            .placeOf("id")
            .error("two menus have the id '" + menu.definition() + "'");
      }
      named(menu.fields(), "constants").forEach((name, member) -> {
        Double value = Values.number(member.value());
        if (!constants.computeIfAbsent(name, any -> value).equals(value)) {
          throw member
              .key()
              .place()
              .error("another menu gives the constant '" + name + "' a different value");
        }
      });
    }
    refuseConflictingLocks(menus, others);
    refuseConflictingLines(menus);
  }

  /** One line may stand in several places, as through an anchor. */
  private static void refuseConflictingLines(List<Menu> menus) {
    Map<String, WrittenLine> byId = new TreeMap<>();
    for (Menu menu : menus) {
      for (WrittenLine written : WrittenLine.allOf(menu)) {
        WrittenLine first = byId.putIfAbsent(written.line().id(), written);
        if (first != null && !first.line().toString().equals(written.line().toString())) {
          Place other = first.value().place();
          throw LineReader.placeOf(written.value(), "id")
              .error("a different line, at " + other.file() + ":" + other.line() + ", has the id '"
                  + written.line().id() + "' too");
        }
      }
    }
  }

  private static void refuseConflictingLocks(List<Menu> menus, List<MenuDefinition> others) {
    Map<String, MulticheckerItem> locked = new LinkedHashMap<>();
    others.stream()
        .flatMap(menu -> menu.items().stream())
        .filter(item -> !item.availableWhen().isBlank())
        .forEach(item -> locked.put(item.uid(), item));
    for (Menu menu : menus) {
      for (int i = 0; i < menu.items().size(); i++) {
        MulticheckerItem item = menu.definition().items().get(i);
        MulticheckerItem first =
            item.availableWhen().isBlank() ? null : locked.putIfAbsent(item.uid(), item);
        if (first != null && !first.availableWhen().equals(item.availableWhen())) {
          throw menu.items()
              .get(i)
              .placeOf("lock_expression")
              .error("the items '" + first + "' and '" + item + "' give the key '" + item.uid()
                  + "' two different locks");
        }
      }
    }
  }
}

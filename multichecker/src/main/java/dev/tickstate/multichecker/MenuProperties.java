package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.keylock.KeySpec;
import dev.tickstate.keylock.LockExpression;
import dev.tickstate.multichecker.internal.Patterns;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A menu's properties with their defaults and the rules among them. A builder changes them, and a
 * definition keeps a copy.
 */
final class MenuProperties {
  final String id;
  final Map<String, MulticheckerItem> items = new LinkedHashMap<>();
  final Map<String, Double> numbers = new LinkedHashMap<>();
  final List<DynamicExpression> arguments = new ArrayList<>();
  String title = "";
  String description = "";
  String promptDesc = "";
  boolean enabled;
  boolean blocked;
  LockExpression blockedWhen = LockExpression.blank();
  boolean timeStop = true;
  boolean closeAfterChoice;

  @Nullable
  Boolean disableOnClose;

  boolean promptFirst;
  int currentId;

  @Nullable
  MenuLayout layout;

  int columns = 2;
  boolean wrap;
  final Map<String, Double> constants = new LinkedHashMap<>();
  final List<Consumer<Multichecker>> onOpened = new ArrayList<>();
  final List<Consumer<Multichecker>> onClosed = new ArrayList<>();
  List<MenuLine> lines = List.of();
  String goTo = "";

  @Nullable
  Boolean cancellable;

  Duration timeLimit = Duration.ZERO;
  Duration autoAdvance = Duration.ZERO;

  @Nullable
  Object payload;

  MenuProperties(String id) {
    this.id = id;
  }

  /** Returns what messages call it. */
  String owner() {
    return "the menu '" + id + "'";
  }

  MenuProperties copy() {
    MenuProperties copy = new MenuProperties(id);
    copy.items.putAll(items);
    copy.numbers.putAll(numbers);
    copy.arguments.addAll(arguments);
    copy.title = title;
    copy.description = description;
    copy.promptDesc = promptDesc;
    copy.enabled = enabled;
    copy.blocked = blocked;
    copy.blockedWhen = blockedWhen;
    copy.timeStop = timeStop;
    copy.closeAfterChoice = closeAfterChoice;
    copy.disableOnClose = disableOnClose;
    copy.promptFirst = promptFirst;
    copy.currentId = currentId;
    copy.layout = layout;
    copy.columns = columns;
    copy.wrap = wrap;
    copy.constants.putAll(constants);
    copy.onOpened.addAll(onOpened);
    copy.onClosed.addAll(onClosed);
    copy.lines = lines;
    copy.goTo = goTo;
    copy.cancellable = cancellable;
    copy.timeLimit = timeLimit;
    copy.autoAdvance = autoAdvance;
    copy.payload = payload;
    return copy;
  }

  /** Returns the starting value of every number that the menu or a value item gives one. */
  Map<String, Double> startingNumbers() {
    Map<String, Double> all = new LinkedHashMap<>(numbers);
    for (MulticheckerItem item : items.values()) {
      item.value().ifPresent(value -> all.putIfAbsent(value.number(), value.initial()));
    }
    return all;
  }

  /** Returns the master lock, the items' locks and the conditions of all lines. */
  List<LockExpression> locks() {
    List<LockExpression> locks = new ArrayList<>(List.of(blockedWhen));
    items.values().forEach(item -> locks.add(item.availableWhen()));
    allLines().forEach(line -> locks.add(line.condition()));
    return locks;
  }

  private List<MenuLine> allLines() {
    List<MenuLine> all = new ArrayList<>(lines);
    items.values().forEach(item -> all.addAll(item.lines()));
    return all;
  }

  /** Refuses properties that cannot work together. */
  void check() {
    RadioRules.check(items.values());
    for (String name : startingNumbers().keySet()) {
      checkArgument(
          !constants.containsKey(name),
          "%s has '%s' as both a constant and a number",
          owner(),
          name);
    }
    if (!arguments.isEmpty()) {
      List.of(title, description, promptDesc)
          .forEach(text -> Patterns.check(text, arguments.size(), owner()));
      allLines().forEach(line -> Patterns.check(line.text(), arguments.size(), owner()));
    }
  }

  static double checkNumber(String name, double value) {
    checkArgument(
        !name.isEmpty() && Double.isFinite(value), "'%s' needs a name and a finite value", name);
    return value;
  }

  static Duration checkTime(Duration time) {
    checkArgument(
        !time.isNegative() && time.compareTo(KeySpec.MAX_TIMER) <= 0,
        "a time is 0 to %s days but this is %s",
        KeySpec.MAX_TIMER.toDays(),
        time);
    return time;
  }
}

package dev.tickstate.multichecker.file;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.fsm.yaml.Fields;
import dev.tickstate.fsm.yaml.Spelling;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import dev.tickstate.keylock.KeySpec;
import dev.tickstate.multichecker.ItemValue;
import dev.tickstate.multichecker.MulticheckerItem;
import dev.tickstate.multichecker.RadioGroup;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads one item. */
final class ItemReader {
  static final List<String> ITEM = List.of(
      "name",
      "uid",
      "visible",
      "toggled",
      "timer",
      "lock_expression",
      "lock_keys",
      "reset_when_blocked",
      "reset_value",
      "callables_on_pressed",
      "callables_on_released",
      "callables_on_changed",
      "description",
      "note",
      "arguments",
      "once",
      "hide_when_locked",
      "locked_reason",
      "initially_on",
      "group",
      "value",
      "payload",
      "lines",
      "goto",
      "close",
      "on_timeout");
  static final List<String> VALUE =
      List.of("number", "min", "max", "step", "options", "initial", "wrap");

  private ItemReader() {}

  static Fields fields(Value item) {
    return new Fields(item, "an item", ITEM);
  }

  static MulticheckerItem read(Fields fields, Map<String, RadioGroup> groups, int menuArguments) {
    Function<Value, String> texts = MenuReader.texts(fields.list("arguments").size(), "the item");
    Values.name(fields.require("name"));
    MulticheckerItem.Builder item =
        MulticheckerItem.builder(fields.get("name", texts, "").strip());
    String[] lockKeys = fields.get("lock_keys", Values::names, List.of()).toArray(String[]::new);
    fields.set("uid", Values::name, item::uid);
    fields.set("visible", Values::flag, item::visible);
    fields.set("toggled", Values::flag, item::toggled);
    fields.set("timer", ItemReader::seconds, item::timer);
    fields.set("lock_expression", Values::text, text -> item.availableWhen(text, lockKeys));
    boolean resetValue = fields.get("reset_value", Values::flag, false);
    if (fields.get("reset_when_blocked", Values::flag, false)) {
      item.resetWhenBlocked(resetValue);
    }
    fields.addEach("callables_on_pressed", item::onPressed);
    fields.addEach("callables_on_released", item::onReleased);
    fields.addEach("callables_on_changed", item::onChanged);
    fields.set("description", texts, item::description);
    fields.set("note", texts, item::note);
    fields.addEach("arguments", item::argument);
    fields.set("once", Values::flag, item::once);
    fields.set("hide_when_locked", Values::flag, item::hideWhenLocked);
    fields.set("locked_reason", texts, item::lockedReason);
    fields.set("initially_on", Values::flag, item::initiallyOn);
    fields.set("group", group -> group(group, groups), item::group);
    fields.set("value", ItemReader::value, item::value);
    fields.set("payload", Values::plain, item::payload);
    fields.set("lines", lines -> LineReader.readAll(lines, menuArguments), item::lines);
    fields.set("goto", Values::name, item::goTo);
    fields.set("close", Values::flag, item::closes);
    fields.set("on_timeout", Values::flag, item::onTimeout);
    return item.build();
  }

  static Duration seconds(Value value) {
    double seconds = Values.number(value);
    checkArgument(
        seconds >= 0 && seconds <= KeySpec.MAX_TIMER.toSeconds(),
        "a time is 0 to %s seconds but this is %s",
        KeySpec.MAX_TIMER.toSeconds(),
        Values.text(value));
    return Duration.ofNanos(Math.round(seconds * 1e9));
  }

  private static RadioGroup group(Value value, Map<String, RadioGroup> groups) {
    String name = Values.name(value);
    RadioGroup group = groups.get(name);
    if (group == null) {
      throw value
          .place()
          .error("the menu's 'groups' has no '" + name + "'"
              + Spelling.nearest(name, groups.keySet())
                  .map(near -> "; the nearest is '" + near + "'")
                  .orElse(""));
    }
    return group;
  }

  private static ItemValue value(Value mapping) {
    Fields fields = new Fields(mapping, "a value", VALUE);
    String number = Values.name(fields.require("number"));
    ItemValue value;
    if (fields.find("options").isPresent()) {
      checkArgument(
          Stream.of("min", "max", "step").allMatch(name -> fields.find(name).isEmpty()),
          "a value has either 'options' or 'min', 'max' and 'step'");
      value = ItemValue.options(number, Values.names(fields.require("options")));
    } else {
      value = ItemValue.range(
          number,
          fields.get("min", Values::number, 0.0),
          Values.number(fields.require("max")),
          fields.get("step", Values::number, 1.0));
    }
    return value
        .withInitial(fields.get("initial", Values::number, value.initial()))
        .withWrap(fields.get("wrap", Values::flag, value.wraps()));
  }
}

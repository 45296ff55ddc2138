package dev.tickstate.multichecker.ink;

import static java.util.Objects.requireNonNull;

import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.multichecker.ink.internal.Playthrough;
import dev.tickstate.multichecker.ink.internal.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * Keeps a story's variables and the registry in step. Between moves, the registry is the truth. Ink
 * lets a variable change its type, so one name may be both a key and a number, and both follow it.
 */
final class Variables {
  private final KeyRegistry keys;
  private final Map<String, Value> starting;

  /** What the story held when the two last agreed. Only what it changes since then goes back. */
  private final Map<String, Value> agreed = new HashMap<>();

  Variables(KeyRegistry keys, Map<String, Value> starting) {
    this.keys = keys;
    this.starting = starting;
  }

  Map<String, Double> startingNumbers() {
    Map<String, Double> numbers = new TreeMap<>();
    starting.forEach((name, value) -> {
      if (value instanceof Value.Num) {
        numbers.put(name, numberFor(value));
      }
    });
    return numbers;
  }

  /** Gives the story's starting values to the keys that nobody has set. */
  void setUnknownKeys() {
    starting.forEach((name, value) -> {
      if (value instanceof Value.Bool && !keys.hasKey(name)) {
        keys.setActivated(name, value.isTrue());
      }
    });
  }

  /** Returns whether the game had changed any of them. */
  boolean giveTo(Playthrough story) {
    boolean changed = false;
    for (String name : starting.keySet()) {
      Value held = requireNonNull(story.variable(name));
      Value value = inRegistry(name, held);
      agreed.put(name, value);
      if (!value.equals(held)) {
        story.set(name, value);
        changed = true;
        if (hasChangedType(name, held)) {
          publish(name, value);
        }
      }
    }
    return changed;
  }

  private Value inRegistry(String name, Value held) {
    boolean both = hasChangedType(name, held);
    if ((both || held instanceof Value.Num)
        && keys.hasNumber(name)
        && keys.number(name) != numberFor(held)) {
      // Ink divides integers differently, so a variable that started as a fraction stays one.
      return starting.get(name) instanceof Value.Num start && !start.integer()
          ? new Value.Num(keys.number(name), false)
          : Value.Num.of(keys.number(name));
    } else if ((both || held instanceof Value.Bool)
        && keys.hasKey(name)
        && keys.isActive(name) != held.isTrue()) {
      return new Value.Bool(keys.isActive(name));
    }
    return held;
  }

  private boolean hasChangedType(String name, Value held) {
    Value start = starting.get(name);
    return (held instanceof Value.Num && start instanceof Value.Bool)
        || (held instanceof Value.Bool && start instanceof Value.Num);
  }

  void takeFrom(Playthrough story) {
    for (String name : starting.keySet()) {
      Value value = requireNonNull(story.variable(name));
      if (!value.equals(agreed.put(name, value))) {
        publish(name, value);
      }
    }
  }

  private void publish(String name, Value value) {
    if (value instanceof Value.Target) {
      return;
    }
    if (value instanceof Value.Num || (value instanceof Value.Bool && keys.hasNumber(name))) {
      keys.setNumber(name, numberFor(value));
    }
    boolean wasKey = starting.get(name) instanceof Value.Bool
        || (value instanceof Value.Num && keys.hasKey(name));
    if (value instanceof Value.Bool || wasKey) {
      keys.setActivated(name, value.isTrue());
    }
  }

  /** The registry has no infinity, which Ink gets by dividing by zero. */
  private static double numberFor(Value value) {
    if (value instanceof Value.Num number) {
      return Math.max(-Double.MAX_VALUE, Math.min(number.value(), Double.MAX_VALUE));
    }
    return value.isTrue() ? 1 : 0;
  }

  static Object fromInk(Value value) {
    if (value instanceof Value.Num number) {
      return number.value();
    } else if (value instanceof Value.Target target) {
      return target.path();
    }
    return value instanceof Value.Bool ? Boolean.valueOf(value.isTrue()) : value.toString();
  }

  static Value toInk(Object value) {
    if (value instanceof Number number) {
      // Going by the digits makes a float's 0.1 the story's 0.1.
      return Value.Num.of(
          value instanceof Float ? Double.parseDouble(value.toString()) : number.doubleValue());
    }
    return value instanceof Boolean on ? new Value.Bool(on) : new Value.Text(value.toString());
  }
}

package dev.tickstate.multichecker.ink;

import com.bladecoder.ink.runtime.VariablesState;
import dev.tickstate.keylock.KeyRegistry;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Keeps a story's variables and the registry in step. Between moves, the registry is the truth. */
final class Variables {
  private final KeyRegistry keys;

  /** Each variable's starting value, in an order that does not depend on hashing. */
  private final Map<String, Object> starting = new TreeMap<>();

  /** Only what differs from this goes back, since Ink's numbers have fewer digits than ours. */
  private final Map<String, Object> given = new TreeMap<>();

  Variables(KeyRegistry keys, VariablesState fresh) {
    this.keys = keys;
    fresh.forEach(name -> starting.put(name, fresh.get(name)));
  }

  Map<String, Double> startingNumbers() {
    Map<String, Double> numbers = new TreeMap<>();
    starting.forEach((name, value) -> {
      if (fromInk(value) instanceof Double number) {
        numbers.put(name, number);
      }
    });
    return numbers;
  }

  /** Gives the story's starting values to the keys that nobody has set. */
  void setUnknownKeys() {
    starting.forEach((name, value) -> {
      if (value instanceof Boolean on && !keys.hasKey(name)) {
        keys.setActivated(name, on);
      }
    });
  }

  void giveTo(VariablesState story) throws Exception {
    for (String name : starting.keySet()) {
      Object value = story.get(name);
      if (value instanceof Boolean && keys.hasKey(name)) {
        value = keys.isActive(name);
      } else if (value instanceof Number held && keys.hasNumber(name)) {
        value = numberFor(name, held);
      }
      if (value instanceof Boolean || value instanceof Number) {
        story.set(name, value);
      }
      given.put(name, value);
    }
  }

  /** Ink divides whole numbers differently, so one that was a fraction once must not stay one. */
  private Object numberFor(String name, Number held) {
    double number = keys.number(name);
    if (held instanceof Float
        && (starting.get(name) instanceof Float || held.floatValue() == (float) number)) {
      return (float) number;
    }
    return toInk(number);
  }

  void takeFrom(VariablesState story) {
    for (String name : starting.keySet()) {
      Object value = story.get(name);
      if (value == null || value.equals(given.put(name, value))) {
        continue;
      }
      if (value instanceof Boolean on) {
        keys.setActivated(name, on);
      } else if (fromInk(value) instanceof Double number) {
        keys.setNumber(name, number);
      }
    }
  }

  /** Goes by the digits, so that Ink's 0.1 is our 0.1. */
  static @Nullable Object fromInk(@Nullable Object value) {
    return value instanceof Number ? Double.valueOf(value.toString()) : value;
  }

  static Object toInk(Object value) {
    if (!(value instanceof Double number)) {
      return value instanceof Boolean ? value : value.toString();
    } else if (number == number.intValue()) {
      return number.intValue();
    }
    return number.floatValue();
  }
}

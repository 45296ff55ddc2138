package dev.tickstate.fsm.files;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.fsm.yaml.Place;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Turns the names of states or events into strings, or into the constants of a game's enum. */
final class Ids {
  static final Ids STRINGS = new Ids(String.class);

  private final Class<?> type;
  private final Map<String, Object> exact = new LinkedHashMap<>();
  private final Map<String, Object> loose = new TreeMap<>();

  Ids(Class<?> type) {
    checkArgument(
        type == String.class || type.isEnum(),
        "States and events in a file are strings or an enum's constants, not %s",
        type.getName());
    this.type = type;
    if (type.isEnum()) {
      for (Object constant : type.getEnumConstants()) {
        String name = ((Enum<?>) constant).name();
        exact.put(name, constant);
        loose.putIfAbsent(loosely(name), constant);
      }
    }
  }

  boolean areStrings() {
    return type == String.class;
  }

  /** A mounted state such as {@code fight/bite} is {@code FIGHT_BITE}, or else {@code BITE}. */
  Object of(String name, Place place) {
    if (areStrings()) {
      return name;
    }
    for (String rest = name; ; rest = rest.substring(rest.indexOf('/') + 1)) {
      Object constant = exact.containsKey(rest) ? exact.get(rest) : loose.get(loosely(rest));
      if (constant != null) {
        return constant;
      } else if (!rest.contains("/")) {
        throw Unknown.error(place, type.getSimpleName(), name, exact.keySet());
      }
    }
  }

  static String nameOf(Object id) {
    return id instanceof Enum<?> constant ? constant.name() : id.toString();
  }

  private static String loosely(String name) {
    return Word.spell(name.toUpperCase(Locale.ROOT));
  }
}

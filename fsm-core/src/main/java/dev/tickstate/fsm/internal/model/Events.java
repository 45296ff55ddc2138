package dev.tickstate.fsm.internal.model;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Numbers a chart's events. The constants of a single enum keep their ordinals, for speed. */
@SuppressWarnings("EnumOrdinal")
public final class Events {
  public static final int UNKNOWN = -1;

  private final Object[] constants;
  private final Object[] events;
  private final Map<Object, Integer> indexes = new HashMap<>();
  private final Map<Object, String> names;
  private final Map<String, Object> byName = new HashMap<>();

  /** Takes the name of each event that the chart uses, in a stable order. */
  public Events(Map<Object, String> names) {
    this.names = new HashMap<>(names);
    this.constants = constantsOf(names.keySet());
    this.events = constants.length > 0 ? constants : names.keySet().toArray();
    for (Object event : events) {
      indexes.put(event, indexes.size());
    }
    for (Map.Entry<Object, String> entry : names.entrySet()) {
      byName.put(entry.getValue(), entry.getKey());
    }
  }

  private static Object[] constantsOf(Set<Object> events) {
    Class<?> type = null;
    for (Object event : events) {
      if (!(event instanceof Enum<?> constant)
          || (type != null && type != constant.getDeclaringClass())) {
        return new Object[0];
      }
      type = constant.getDeclaringClass();
    }
    // A shrinker may have removed the method that lists an enum's constants.
    Object[] constants = type == null ? null : type.getEnumConstants();
    return constants == null ? new Object[0] : constants;
  }

  public int indexOf(Object event) {
    if (event instanceof Enum<?> constant) {
      int ordinal = constant.ordinal();
      if (ordinal < constants.length && constants[ordinal] == event) {
        return ordinal;
      }
    }
    return indexes.getOrDefault(requireNonNull(event, "event"), UNKNOWN);
  }

  public Object get(int index) {
    return events[index];
  }

  public int count() {
    return events.length;
  }

  /** Whether a transition, timer or deferral names it. Unused constants have an index too. */
  public boolean isUsed(Object event) {
    return names.containsKey(event);
  }

  public String nameOf(Object event) {
    String name = names.get(event);
    return name == null ? String.valueOf(event) : name;
  }

  public @Nullable Object named(String name) {
    return byName.get(name);
  }
}

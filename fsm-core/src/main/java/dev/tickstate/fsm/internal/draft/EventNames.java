package dev.tickstate.fsm.internal.draft;

import dev.tickstate.fsm.internal.model.Events;
import dev.tickstate.fsm.internal.model.Refusal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Collects the events that a chart uses, and names them. */
final class EventNames {
  private final Function<Object, @Nullable String> namer;
  private final Map<Object, String> names = new LinkedHashMap<>();
  private final Set<String> used = new HashSet<>();

  EventNames(Function<Object, @Nullable String> namer) {
    this.namer = namer;
  }

  /** Notes that the chart uses an event, and returns its name. */
  String add(Object event) {
    String name = names.get(event);
    if (name == null) {
      String given = namer.apply(event);
      name = given != null ? given : Scope.usualName(event);
      if (!used.add(name)) {
        throw Refusal.of("Two different events are named %s. Give each a name of its own.", name);
      }
      names.put(event, name);
    }
    return name;
  }

  Events events() {
    return new Events(names);
  }
}

package dev.tickstate.fsm.internal.run;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** What a machine's own actions have asked of it: events, oldest first, and perhaps a stop. */
final class EventQueue {
  private static final Object NO_PAYLOAD = new Object();

  /** Each event is followed by its payload. */
  private final ArrayDeque<Object> items = new ArrayDeque<>(4);

  boolean stopWanted;

  void add(Object event, @Nullable Object payload) {
    items.add(event);
    items.add(payload == null ? NO_PAYLOAD : payload);
  }

  boolean isEmpty() {
    return items.isEmpty();
  }

  /** Removes the oldest event. Call {@link #takePayload} next. */
  Object takeEvent() {
    return items.remove();
  }

  @Nullable
  Object takePayload() {
    Object payload = items.remove();
    return payload == NO_PAYLOAD ? null : payload;
  }

  void clear() {
    items.clear();
    stopWanted = false;
  }
}

package dev.tickstate.fsm.internal.run;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Events that wait, oldest first, each with its payload and the last tick on which it may fire. */
public final class WaitingEvents {
  private static final int[] NO_EVENTS = {};
  private static final long[] NO_TICKS = {};
  private static final Object[] NO_PAYLOAD = {};

  private int[] events = NO_EVENTS;
  private @Nullable Object[] payloads = NO_PAYLOAD;
  private long[] lastTicks = NO_TICKS;
  private int size;

  public int size() {
    return size;
  }

  public int event(int position) {
    return events[position];
  }

  public @Nullable Object payload(int position) {
    return payloads[position];
  }

  public long lastTick(int position) {
    return lastTicks[position];
  }

  public void add(int event, @Nullable Object withPayload, long lastTick) {
    insert(size, event, withPayload, lastTick);
  }

  void insert(int position, int event, @Nullable Object withPayload, long lastTick) {
    if (size == events.length) {
      events = Arrays.copyOf(events, 2 * size + 2);
      payloads = Arrays.copyOf(payloads, events.length);
      lastTicks = Arrays.copyOf(lastTicks, events.length);
    }
    move(position, position + 1);
    size++;
    events[position] = event;
    payloads[position] = withPayload;
    lastTicks[position] = lastTick;
  }

  void remove(int position) {
    move(position + 1, position);
    payloads[--size] = null;
  }

  private void move(int from, int to) {
    System.arraycopy(events, from, events, to, size - from);
    System.arraycopy(payloads, from, payloads, to, size - from);
    System.arraycopy(lastTicks, from, lastTicks, to, size - from);
  }

  void forget(int event) {
    for (int i = size - 1; i >= 0; i--) {
      if (events[i] == event) {
        remove(i);
      }
    }
  }

  void clear() {
    Arrays.fill(payloads, 0, size, null);
    size = 0;
  }

  void addAll(WaitingEvents other, long clockShift) {
    for (int i = 0; i < other.size; i++) {
      add(other.events[i], other.payloads[i], other.lastTicks[i] + clockShift);
    }
  }
}

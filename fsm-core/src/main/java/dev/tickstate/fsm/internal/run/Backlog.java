package dev.tickstate.fsm.internal.run;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Events that wait, oldest first, each with its cargo and the last tick on which it may fire. */
public final class Backlog {
  private static final int[] NO_EVENTS = {};
  private static final long[] NO_TICKS = {};
  private static final Object[] NO_CARGO = {};

  private int[] events = NO_EVENTS;
  private @Nullable Object[] cargo = NO_CARGO;
  private long[] lastTicks = NO_TICKS;
  private int size;

  public int size() {
    return size;
  }

  public int event(int position) {
    return events[position];
  }

  public @Nullable Object cargo(int position) {
    return cargo[position];
  }

  public long lastTick(int position) {
    return lastTicks[position];
  }

  public void add(int event, @Nullable Object withCargo, long lastTick) {
    insert(size, event, withCargo, lastTick);
  }

  void insert(int position, int event, @Nullable Object withCargo, long lastTick) {
    if (size == events.length) {
      events = Arrays.copyOf(events, 2 * size + 2);
      cargo = Arrays.copyOf(cargo, events.length);
      lastTicks = Arrays.copyOf(lastTicks, events.length);
    }
    move(position, position + 1);
    size++;
    events[position] = event;
    cargo[position] = withCargo;
    lastTicks[position] = lastTick;
  }

  void remove(int position) {
    move(position + 1, position);
    cargo[--size] = null;
  }

  private void move(int from, int to) {
    System.arraycopy(events, from, events, to, size - from);
    System.arraycopy(cargo, from, cargo, to, size - from);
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
    Arrays.fill(cargo, 0, size, null);
    size = 0;
  }

  void addAll(Backlog other, long clockShift) {
    for (int i = 0; i < other.size; i++) {
      add(other.events[i], other.cargo[i], other.lastTicks[i] + clockShift);
    }
  }
}

package dev.tickstate.fsm.internal.crowd;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.store.StateHash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Events posted for later ticks, in arrays, so that posting allocates nothing. Each post has a
 * slot. A heap orders the slots by time, and those of one member's place are chained, for
 * cancelling.
 */
final class Posts {
  private static final int NONE = -1;

  // What each slot holds in `numbers`. The links are slots.
  private static final int TICK = 0;
  private static final int ORDER = 1;
  private static final int ID = 2;
  private static final int POSITION = 3;
  private static final int PREVIOUS = 4;
  private static final int NEXT = 5;
  private static final int WIDTH = 6;

  private long[] numbers = {};
  /** For each slot: its event and its payload. */
  private @Nullable Object[] objects = {};

  /** The slots in use up to {@link #size}, and then the free ones up to {@link #slots}. */
  private int[] heap = {};

  /** By place, its newest post's slot plus one. */
  private int[] newest = {};

  private int size;
  private int slots;
  private long posted;

  /** One post, for the checksum and for saves. */
  record Post(
      long tick,
      long number,
      long id,
      Object event,
      @Nullable Object payload) {}

  private long get(int slot, int field) {
    return numbers[WIDTH * slot + field];
  }

  private void set(int slot, int field, long value) {
    numbers[WIDTH * slot + field] = value;
  }

  private Object eventIn(int slot) {
    return requireNonNull(objects[2 * slot]);
  }

  void add(long tick, long id, Object event, @Nullable Object payload) {
    if (size == slots) {
      reserve(slots + 1);
      heap[size] = slots++;
    }
    int place = (int) id;
    if (place >= newest.length) {
      newest = Arrays.copyOf(newest, Math.max(place + 1, 2 * newest.length));
    }
    int slot = heap[size++];
    int next = newest[place] - 1;
    set(slot, TICK, tick);
    set(slot, ORDER, posted++);
    set(slot, ID, id);
    set(slot, PREVIOUS, NONE);
    set(slot, NEXT, next);
    if (next != NONE) {
      set(next, PREVIOUS, slot);
    }
    newest[place] = slot + 1;
    objects[2 * slot] = event;
    objects[2 * slot + 1] = payload;
    settle(slot, size - 1);
  }

  boolean hasDue(long now) {
    return size > 0 && get(heap[0], TICK) <= now;
  }

  long firstId() {
    return get(heap[0], ID);
  }

  Object firstEvent() {
    return eventIn(heap[0]);
  }

  @Nullable
  Object firstPayload() {
    return objects[2 * heap[0] + 1];
  }

  void removeFirst() {
    remove(heap[0]);
  }

  /** Removes a member's posts of an event, and returns whether there were any. */
  boolean cancel(long id, Object event) {
    int before = size;
    int slot = (int) id < newest.length ? newest[(int) id] - 1 : NONE;
    while (slot != NONE) {
      int next = (int) get(slot, NEXT);
      if (get(slot, ID) == id && eventIn(slot).equals(event)) {
        remove(slot);
      }
      slot = next;
    }
    return size < before;
  }

  private void remove(int slot) {
    int previous = (int) get(slot, PREVIOUS);
    int next = (int) get(slot, NEXT);
    if (previous == NONE) {
      newest[(int) get(slot, ID)] = next + 1;
    } else {
      set(previous, NEXT, next);
    }
    if (next != NONE) {
      set(next, PREVIOUS, previous);
    }
    objects[2 * slot] = null;
    objects[2 * slot + 1] = null;
    int last = heap[--size];
    heap[size] = slot;
    if (last != slot) {
      settle(last, (int) get(slot, POSITION));
    }
  }

  /** Puts a slot into a hole in the heap, and moves it up or down to where it belongs. */
  private void settle(int slot, int hole) {
    int at = hole;
    for (; at > 0 && isBefore(slot, heap[(at - 1) / 2]); at = (at - 1) / 2) {
      put(heap[(at - 1) / 2], at);
    }
    for (int child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && isBefore(heap[child + 1], heap[child])) {
        child++;
      }
      if (!isBefore(heap[child], slot)) {
        break;
      }
      put(heap[child], at);
      at = child;
    }
    put(slot, at);
  }

  private void put(int slot, int position) {
    heap[position] = slot;
    set(slot, POSITION, position);
  }

  private boolean isBefore(int one, int other) {
    long ticks = get(one, TICK) - get(other, TICK);
    return ticks != 0 ? ticks < 0 : get(one, ORDER) < get(other, ORDER);
  }

  private boolean canFire(int slot, Members members) {
    return members.placeOf(get(slot, ID)) >= 0 && members.tables.model.events.isUsed(eventIn(slot));
  }

  /** Returns the posts that can still fire a transition, in the order of their delivery. */
  List<Post> pending(Members members) {
    List<Post> pending = new ArrayList<>();
    for (int at = 0; at < size; at++) {
      int slot = heap[at];
      if (canFire(slot, members)) {
        pending.add(new Post(
            get(slot, TICK),
            get(slot, ORDER),
            get(slot, ID),
            eventIn(slot),
            objects[2 * slot + 1]));
      }
    }
    pending.sort(Comparator.comparingLong(Post::tick).thenComparingLong(Post::number));
    return pending;
  }

  /** Hashes the same posts without sorting them, so it does not tell their order within a tick. */
  long hash(Members members) {
    long hash = 0;
    for (int at = 0; at < size; at++) {
      int slot = heap[at];
      if (canFire(slot, members)) {
        long left = get(slot, TICK) - members.now;
        hash += StateHash.mix(get(slot, ID)
            + StateHash.ofEvent(members.tables.model, eventIn(slot), objects[2 * slot + 1], left));
      }
    }
    return hash;
  }

  void copy(Posts other) {
    reserve(other.slots);
    if (newest.length < other.newest.length) {
      newest = new int[other.newest.length];
    }
    Arrays.fill(objects, 0, 2 * slots, null);
    Arrays.fill(newest, other.newest.length, newest.length, 0);
    System.arraycopy(other.numbers, 0, numbers, 0, WIDTH * other.slots);
    System.arraycopy(other.objects, 0, objects, 0, 2 * other.slots);
    System.arraycopy(other.heap, 0, heap, 0, other.slots);
    System.arraycopy(other.newest, 0, newest, 0, other.newest.length);
    size = other.size;
    slots = other.slots;
    posted = other.posted;
  }

  private void reserve(int count) {
    if (count > heap.length) {
      heap = Arrays.copyOf(heap, 2 * count);
      numbers = Arrays.copyOf(numbers, WIDTH * heap.length);
      objects = Arrays.copyOf(objects, 2 * heap.length);
    }
  }
}

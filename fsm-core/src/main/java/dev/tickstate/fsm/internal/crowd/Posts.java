package dev.tickstate.fsm.internal.crowd;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Events posted for later ticks: a heap in arrays, so that posting allocates nothing. */
final class Posts {
  /** For each post: its tick, its number in the order of posting, and the id that it is for. */
  private long[] numbers = {};
  /** For each post: its event and its payload. */
  private @Nullable Object[] objects = {};

  private int size;
  private long posted;

  /** One post, for the checksum and for saves. */
  record Post(
      long tick,
      long number,
      long id,
      Object event,
      @Nullable Object payload) {}

  void add(long tick, long id, Object event, @Nullable Object payload) {
    reserve(size + 1);
    int at = size++;
    numbers[3 * at] = tick;
    numbers[3 * at + 1] = posted++;
    numbers[3 * at + 2] = id;
    objects[2 * at] = event;
    objects[2 * at + 1] = payload;
    for (; at > 0 && isBefore(at, (at - 1) / 2); at = (at - 1) / 2) {
      swap(at, (at - 1) / 2);
    }
  }

  boolean hasDue(long now) {
    return size > 0 && numbers[0] <= now;
  }

  long firstId() {
    return numbers[2];
  }

  Object firstEvent() {
    return requireNonNull(objects[0]);
  }

  @Nullable
  Object firstPayload() {
    return objects[1];
  }

  void removeFirst() {
    swap(0, --size);
    objects[2 * size] = null;
    objects[2 * size + 1] = null;
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && isBefore(child + 1, child)) {
        child++;
      }
      if (!isBefore(child, at)) {
        return;
      }
      swap(at, child);
      at = child;
    }
  }

  /** Returns the posts that can still fire a transition, in the order of their delivery. */
  List<Post> pending(Members members) {
    List<Post> pending = new ArrayList<>();
    for (int at = 0; at < size; at++) {
      long id = numbers[3 * at + 2];
      Object event = requireNonNull(objects[2 * at]);
      if (members.placeOf(id) >= 0 && members.tables.model.events.isUsed(event)) {
        pending.add(new Post(numbers[3 * at], numbers[3 * at + 1], id, event, objects[2 * at + 1]));
      }
    }
    pending.sort(Comparator.comparingLong(Post::tick).thenComparingLong(Post::number));
    return pending;
  }

  void copy(Posts other) {
    reserve(other.size);
    Arrays.fill(objects, 0, 2 * size, null);
    System.arraycopy(other.numbers, 0, numbers, 0, 3 * other.size);
    System.arraycopy(other.objects, 0, objects, 0, 2 * other.size);
    size = other.size;
    posted = other.posted;
  }

  private void reserve(int count) {
    if (3 * count > numbers.length) {
      numbers = Arrays.copyOf(numbers, 6 * count);
      objects = Arrays.copyOf(objects, 4 * count);
    }
  }

  private boolean isBefore(int one, int other) {
    long ticks = numbers[3 * one] - numbers[3 * other];
    return ticks != 0 ? ticks < 0 : numbers[3 * one + 1] < numbers[3 * other + 1];
  }

  private void swap(int one, int other) {
    for (int i = 0; i < 3; i++) {
      long kept = numbers[3 * one + i];
      numbers[3 * one + i] = numbers[3 * other + i];
      numbers[3 * other + i] = kept;
    }
    for (int i = 0; i < 2; i++) {
      Object kept = objects[2 * one + i];
      objects[2 * one + i] = objects[2 * other + i];
      objects[2 * other + i] = kept;
    }
  }
}

package dev.tickstate.keylock;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Delivers events and tasks one at a time, in order, and stops a chain that feeds itself. */
final class EventQueue {
  private static final int MAX_ROUNDS = 1_000;

  /** A round may pass through a few tasks before it makes its next change. */
  private static final int MAX_HOPS = 4 * MAX_ROUNDS;

  /** Stops listeners whose changes multiply, long before their thousandth round. */
  private static final int MAX_NESTED_CHANGES = 250_000;

  private static final int NAMES_KEPT = 16;

  private record Delivery(Runnable task, int round, int hop) {}

  private record Hold(KeySnapshot before, BooleanSupplier unfinished) {}

  final Listeners<EventQueue> cleanups = new Listeners<>();

  private final Deque<Delivery> waiting = new ArrayDeque<>();
  private final Deque<Delivery> afterwards = new ArrayDeque<>();
  private final Set<String> lastChanged = new LinkedHashSet<>();
  private boolean busy;
  private int round;
  private int hop;
  private int nestedChanges;
  private @Nullable RuntimeException failure;
  private @Nullable Hold hold;

  /** Notes a change, so that a runaway chain can be named. */
  void noteChange(String name) {
    if (hop > 0) {
      nestedChanges++;
      lastChanged.remove(name);
      lastChanged.add(name);
      if (lastChanged.size() > NAMES_KEPT) {
        lastChanged.remove(lastChanged.iterator().next());
      }
    }
  }

  void addEvent(Runnable event) {
    waiting.addLast(new Delivery(event, round + 1, hop + 1));
  }

  void addTask(Runnable task) {
    waiting.addLast(new Delivery(task, round, hop + 1));
  }

  /** Runs a task now if nothing is going on, and otherwise once nothing waits. */
  void whenSettled(Runnable task) {
    if (busy) {
      nestedChanges++;
      afterwards.addLast(new Delivery(task, round + 1, hop + 1));
    } else {
      batch(task);
    }
  }

  /** Keeps a snapshot until nothing waits. An earlier one that is still in use wins. */
  KeySnapshot hold(Supplier<KeySnapshot> current, BooleanSupplier unfinished) {
    KeySnapshot before = current.get();
    if (busy && heldSnapshot() == null) {
      hold = new Hold(before, unfinished);
    }
    return before;
  }

  void dropHold() {
    hold = null;
  }

  @Nullable
  KeySnapshot heldSnapshot() {
    return hold != null && hold.unfinished().getAsBoolean() ? hold.before() : null;
  }

  void fail(RuntimeException e) {
    if (failure == null) {
      failure = e;
    } else if (!failure.equals(e) && failure.getSuppressed().length < NAMES_KEPT) {
      failure.addSuppressed(e);
    }
  }

  /** Inside a batch a failure waits for its end, so that it cannot break off a change. */
  void failOrThrow(RuntimeException e) {
    if (!busy) {
      throw e;
    }
    fail(e);
  }

  /** Runs the changes now and then, unless a caller further up will, delivers what is waiting. */
  void batch(Runnable changes) {
    if (busy) {
      changes.run();
      return;
    }
    busy = true;
    boolean complete = false;
    try {
      attempt(changes);
      deliverAll();
      complete = true;
      if (failure != null) {
        throw failure;
      }
    } finally {
      if (!complete) {
        cleanups.call(this, this);
      }
      waiting.clear();
      afterwards.clear();
      hold = null;
      lastChanged.clear();
      failure = null;
      busy = false;
      round = 0;
      hop = 0;
      nestedChanges = 0;
    }
  }

  /** As {@link #batch}, for changes that were just made. */
  void flush() {
    if (!waiting.isEmpty()) {
      batch(() -> {});
    }
  }

  private void deliverAll() {
    for (Delivery next = takeNext(); next != null; next = takeNext()) {
      round = next.round();
      hop = next.hop();
      if (round > MAX_ROUNDS || hop > MAX_HOPS || nestedChanges > MAX_NESTED_CHANGES) {
        throw new IllegalStateException(
            "Listeners or actions keep setting each other off, and were stopped at the limit of "
                + "1,000 rounds or 250,000 changes. The last keys changed: "
                + new TreeSet<>(lastChanged),
            failure);
      }
      attempt(next.task());
    }
  }

  private @Nullable Delivery takeNext() {
    if (!waiting.isEmpty()) {
      return waiting.poll();
    }
    hold = null;
    return afterwards.poll();
  }

  private void attempt(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException e) {
      fail(e);
    }
  }
}

package dev.tickstate.keylock;

import dev.tickstate.keylock.KeyEvent.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Carries one outside change to all that depends on it, and queues the events of what ended up
 * different. Readers are evaluated in rank order, so none sees a half-settled input and no reset
 * fires on a passing state.
 */
final class Propagation {
  private final Countdowns countdowns;
  private final EventQueue queue;
  private final Listeners<KeyEvent> listeners;
  private final Queue<Reader> stale = new PriorityQueue<>(
      (a, b) -> a.rank == b.rank ? Long.compare(a.serial, b.serial) : Long.compare(a.rank, b.rank));
  private final List<Entry> touched = new ArrayList<>();
  private final List<Entry> resetting = new ArrayList<>();
  private final List<Watcher> flipped = new ArrayList<>();
  private long change = 1;

  Propagation(Countdowns countdowns, EventQueue queue, Listeners<KeyEvent> listeners) {
    this.countdowns = countdowns;
    this.queue = queue;
    this.listeners = listeners;
  }

  /** Returns a count that grows with every change. */
  long changes() {
    return change;
  }

  /** Remembers a key's flags before this change. Keys report in the order they were touched. */
  void touch(Entry key) {
    if (key.touchedIn != change) {
      key.touchedIn = change;
      key.wasActivated = key.activated;
      key.wasBlocked = key.blocked;
      key.mayReset = true;
      touched.add(key);
    }
  }

  void setActivated(Entry key, boolean on) {
    touch(key);
    if (key.activated != on) {
      key.activated = on;
      if (key.latches) {
        markStale(key);
      }
      markStale(key.keyReaderArray());
    }
  }

  void markStale(Collection<? extends Reader> readers) {
    for (Reader reader : readers) {
      markStale(reader);
    }
  }

  void markStale(Reader[] readers) {
    for (Reader reader : readers) {
      markStale(reader);
    }
  }

  void markStale(Reader reader) {
    if (!reader.stale) {
      reader.stale = true;
      stale.add(reader);
    }
  }

  /** Ends the change. {@code timedOut} is the key whose countdown caused it, if any. */
  void finish(@Nullable Entry timedOut) {
    settle(true);
    for (Entry key : touched) {
      if (!key.activated) {
        countdowns.cancel(key);
      } else if (key.timerNanos > 0 && (!key.wasActivated || key.equals(timedOut))) {
        countdowns.start(key, key.timerNanos);
      }
      report(key);
      if (key.equals(timedOut)) {
        emit(key, Kind.TIMER_FINISHED);
      }
    }
    end();
  }

  /** Ends a restore, which resets nothing and reports no key. */
  void finishRestore() {
    settle(false);
    queue.addEvent(() -> listeners.call(new KeyEvent(Kind.RESTORED, ""), queue));
    end();
  }

  void emit(Entry entry, Kind kind) {
    if (!listeners.isEmpty() || (entry.listeners != null && !entry.listeners.isEmpty())) {
      KeyEvent event = new KeyEvent(kind, entry.name);
      queue.addEvent(() -> {
        listeners.call(event, queue);
        // Looked up now, since a task ahead of this event may have added the first listener.
        if (entry.listeners != null) {
          entry.listeners.call(event, queue);
        }
      });
    }
  }

  private void settle(boolean withResets) {
    while (!stale.isEmpty()) {
      // A whole cycle is evaluated before any of it resets, so their order cannot matter.
      long rank = stale.element().rank;
      while (!stale.isEmpty() && stale.element().rank == rank) {
        Reader reader = stale.remove();
        reader.stale = false;
        if (reader instanceof Entry key) {
          evaluate(key, withResets);
        } else if (reader instanceof Watcher watcher && watcher.evaluate() != watcher.open) {
          watcher.open = !watcher.open;
          flipped.add(watcher);
        }
      }
      resetting.forEach(key -> setActivated(key, key.resetValue));
      resetting.clear();
    }
  }

  private void evaluate(Entry key, boolean withResets) {
    boolean blocked = key.blockedByGame || !(key.isLatched() || key.evaluate());
    if (blocked == key.blocked) {
      return;
    }
    touch(key);
    key.blocked = blocked;
    if (key.activated) {
      markStale(key.keyReaderArray());
    }
    if (blocked && withResets && key.resetsWhenBlocked && key.mayReset) {
      key.mayReset = false;
      resetting.add(key);
    }
  }

  private void report(Entry key) {
    if (key.blocked != key.wasBlocked || key.activated != key.wasActivated) {
      emit(key, Kind.CHANGED);
    }
    if (key.blocked != key.wasBlocked) {
      emit(key, key.blocked ? Kind.BLOCKED : Kind.UNBLOCKED);
    }
    if (key.activated != key.wasActivated) {
      emit(key, key.activated ? Kind.ACTIVATED : Kind.DEACTIVATED);
    }
  }

  private void end() {
    for (Watcher watcher : flipped) {
      boolean open = watcher.open;
      if (!watcher.listeners.isEmpty()) {
        queue.addEvent(() -> watcher.listeners.call(open, queue));
      }
    }
    flipped.clear();
    touched.clear();
    change++;
  }
}

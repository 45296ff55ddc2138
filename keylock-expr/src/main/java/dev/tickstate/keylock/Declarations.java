package dev.tickstate.keylock;

import static com.google.common.base.Preconditions.checkArgument;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;

/** Gives keys their locks, timers and resets, and counts who still stands by them. */
final class Declarations {
  private final Function<String, Entry> entries;
  private final Propagation propagation;
  private final Ranks ranks = new Ranks();

  /** Locks of one shape share a program. TeaVM cannot compile Guava's interner. */
  private final Map<Program, WeakReference<Program>> programs = new WeakHashMap<>();

  Declarations(Function<String, Entry> entries, Propagation propagation) {
    this.entries = entries;
    this.propagation = propagation;
  }

  /** Applies all the specs or none, leaving the change for the caller to finish. */
  Subscription declare(List<KeySpec> specs) {
    refuseConflicts(specs);
    List<Entry> affected = new ArrayList<>();
    specs.forEach(spec -> apply(spec, affected));
    // Ranks order the stale readers, so none is marked until every rank is final.
    propagation.markStale(affected);
    Deque<KeySpec> claimed = new ArrayDeque<>(specs);
    return () -> {
      for (KeySpec spec = claimed.poll(); spec != null; spec = claimed.poll()) {
        claim(spec, -1);
      }
    };
  }

  void bind(Reader reader, LockExpression lock) {
    reader.bind(lock, shared(Program.of(lock)), entries);
  }

  private Program shared(Program program) {
    Program known = programs.computeIfAbsent(program, WeakReference::new).get();
    return known == null ? program : known;
  }

  private void refuseConflicts(List<KeySpec> specs) {
    Map<String, LockExpression> locks = new LinkedHashMap<>();
    for (KeySpec spec : specs) {
      if (!spec.lock().isBlank()) {
        Entry key = entries.apply(spec.uid());
        LockExpression first =
            locks.computeIfAbsent(spec.uid(), uid -> key.lockClaims > 0 ? key.lock : spec.lock());
        checkArgument(
            first.equals(spec.lock()),
            "The key %s has the lock \"%s\" on %s and cannot also have \"%s\" on %s",
            spec.uid(),
            first,
            first.keys(),
            spec.lock(),
            spec.lock().keys());
      }
    }
  }

  private void apply(KeySpec spec, List<Entry> affected) {
    Entry key = entries.apply(spec.uid());
    propagation.touch(key);
    // Learning of its own lock is no reason for a key to lose a state that it had before.
    key.mayReset &= !key.known;
    key.known = true;
    if (key.claims == 0 || !spec.timer().isZero()) {
      key.timerNanos = spec.timer().toNanos();
    }
    if (key.claims == 0 || spec.resetsWhenBlocked()) {
      key.resetsWhenBlocked = spec.resetsWhenBlocked();
      key.resetValue = spec.resetValue();
    }
    if (key.latches != spec.latches() && (key.claims == 0 || spec.latches())) {
      key.latches = spec.latches();
      affected.add(key);
    }
    if (key.lockClaims == 0 && !key.lock.equals(spec.lock())) {
      bind(key, spec.lock());
      affected.addAll(key.rank == Long.MIN_VALUE ? ranks.insert(key) : ranks.replace(key));
    }
    claim(spec, 1);
  }

  private void claim(KeySpec spec, int delta) {
    Entry key = entries.apply(spec.uid());
    key.claims += delta;
    key.lockClaims += spec.lock().isBlank() ? 0 : delta;
  }
}

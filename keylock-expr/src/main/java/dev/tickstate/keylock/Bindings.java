package dev.tickstate.keylock;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** The keys and numbers that live in the game's own fields, and are copied from there when read. */
final class Bindings {
  private record BoundNumber(
      Entry entry, DoubleSupplier getter, @Nullable DoubleConsumer setter) {}

  private static final class BoundKey {
    final Entry entry;
    final BooleanSupplier getter;
    final @Nullable Consumer<Boolean> setter;

    /** What the game last said. If the entry differs, a timer or a reset has turned it since. */
    boolean lastRead;

    BoundKey(Entry entry, BooleanSupplier getter, @Nullable Consumer<Boolean> setter) {
      this.entry = entry;
      this.getter = getter;
      this.setter = setter;
      this.lastRead = entry.activated;
    }
  }

  private final Map<String, BoundNumber> boundNumbers = new LinkedHashMap<>();
  private final Map<String, BoundKey> boundKeys = new LinkedHashMap<>();
  private final Propagation propagation;
  private final Numbers numbers;
  private final EventQueue queue;

  /** A getter may itself read the registry, and then sees what has been copied so far. */
  private boolean reading;

  private boolean changed;

  Bindings(Propagation propagation, Numbers numbers, EventQueue queue) {
    this.propagation = propagation;
    this.numbers = numbers;
    this.queue = queue;
  }

  Subscription bindNumber(Entry entry, DoubleSupplier getter, @Nullable DoubleConsumer setter) {
    checkArgument(!entry.constant, "'%s' is a constant and cannot be bound", entry.name);
    Entry.checkNumber(entry.name, getter.getAsDouble());
    BoundNumber binding = new BoundNumber(entry, getter, setter);
    boundNumbers.put(entry.name, binding);
    entry.numberIsBound = true;
    return () -> {
      if (boundNumbers.remove(entry.name, binding)) {
        entry.numberIsBound = false;
        entry.hasOwnNumber = true;
        entry.ownNumber = entry.number;
      }
    };
  }

  Subscription bindKey(Entry entry, BooleanSupplier getter, @Nullable Consumer<Boolean> setter) {
    BoundKey binding = new BoundKey(entry, requireNonNull(getter), setter);
    boundKeys.put(entry.name, binding);
    entry.keyIsBound = true;
    entry.known = true;
    return () -> {
      if (boundKeys.remove(entry.name, binding)) {
        entry.keyIsBound = false;
      }
    };
  }

  boolean lacksSetter(String name) {
    BoundNumber number = boundNumbers.get(name);
    BoundKey key = boundKeys.get(name);
    return number != null ? number.setter() == null : key != null && key.setter == null;
  }

  void writeNumber(String name, double value) {
    BoundNumber binding = requireNonNull(boundNumbers.get(name));
    double checked = Entry.checkNumber(name, value);
    if (checked != binding.getter().getAsDouble()) {
      setterOf(name, binding.setter()).accept(checked);
    }
  }

  void writeKey(String name, boolean on) {
    BoundKey binding = requireNonNull(boundKeys.get(name));
    if (on != binding.getter.getAsBoolean()) {
      setterOf(name, binding.setter).accept(on);
    }
  }

  private static <T> T setterOf(String name, @Nullable T setter) {
    checkArgument(
        setter != null, "'%s' is bound with no setter, so only the game can set it", name);
    return setter;
  }

  /** Copies every bound value as one change, whose events wait in the queue. */
  void read() {
    if (reading || (boundNumbers.isEmpty() && boundKeys.isEmpty())) {
      return;
    }
    reading = true;
    try {
      // The change may reset a bound key, which the next round hands to the game.
      if (copyAndSettle()) {
        copyAndSettle();
      }
    } finally {
      reading = false;
    }
  }

  private boolean copyAndSettle() {
    long before = propagation.changes();
    try {
      copyAll(false);
    } finally {
      if (changed) {
        propagation.finish(null);
      }
    }
    return propagation.changes() != before;
  }

  /** Copies every bound value into a restore, which reports nothing and writes nothing. */
  void readSilently() {
    boolean wasReading = reading;
    reading = true;
    try {
      copyAll(true);
    } finally {
      reading = wasReading;
    }
  }

  private void copyAll(boolean silently) {
    changed = false;
    for (BoundNumber binding : boundNumbers.values()) {
      try {
        Entry entry = binding.entry();
        double value = Entry.checkNumber(entry.name, binding.getter().getAsDouble());
        if (silently) {
          entry.number = value;
        } else {
          changed |= numbers.show(entry, value);
        }
      } catch (RuntimeException e) {
        queue.failOrThrow(e);
      }
    }
    for (BoundKey binding : boundKeys.values()) {
      try {
        copy(binding, silently);
      } catch (RuntimeException e) {
        queue.failOrThrow(e);
      }
    }
  }

  private void copy(BoundKey binding, boolean silently) {
    Entry key = binding.entry;
    if (!silently && key.activated != binding.lastRead && binding.setter != null) {
      binding.lastRead = key.activated;
      binding.setter.accept(key.activated);
    }
    binding.lastRead = binding.getter.getAsBoolean();
    if (silently) {
      key.activated = binding.lastRead;
    } else if (key.activated != binding.lastRead) {
      changed = true;
      queue.noteChange(key.name);
      propagation.setActivated(key, binding.lastRead);
    }
  }
}

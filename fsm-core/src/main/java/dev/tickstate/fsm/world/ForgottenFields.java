package dev.tickstate.fsm.world;

import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Machine;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fields that an object's {@link Saved#fields} leaves out.
 *
 * <p>It goes by behaviour. A field is altered for a moment; the checksum must then differ, and a
 * rewind must put the field back. Only where that cannot be tried, as for a null or in a closed
 * module, does it count what was listed, and names merely choose which fields to blame.
 */
final class ForgottenFields {
  private final SavedClasses classes;
  private final Saved object;
  private final Saved asPart;
  private final Supplier<Set<Object>> everything;
  private final List<String> faults = new ArrayList<>();
  private @Nullable Set<Object> inWorld;

  ForgottenFields(SavedClasses classes, Saved object, Supplier<Set<Object>> everything) {
    this.classes = classes;
    this.object = object;
    this.asPart = f -> f.of(Fields.ITEM, object);
    this.everything = everything;
  }

  void refuseAny() {
    if (!Reflection.IS_RELIABLE) {
      return;
    }
    Listing listed = new Listing(classes, asPart);
    if (!listed.hasSnapshot) {
      search(listed);
    }
    if (!faults.isEmpty()) {
      throw new IllegalStateException(String.join(" ", faults)
          + " Mark a field transient if it is no part of the game's state.");
    }
  }

  private void search(Listing listed) {
    List<Field> closed = new ArrayList<>();
    List<Field> nulls = new ArrayList<>();
    List<Field> collections = new ArrayList<>();
    int spareNames = listed.names.size();
    int spareNulls = listed.nulls;
    int spareCollections = listed.collections;
    for (Field field : Reflection.fieldsOf(object.getClass())) {
      if (!Reflection.canRead(field)) {
        if (!Reflection.isFinal(field)) {
          closed.add(field);
        } else if (listed.names.contains(field.getName())) {
          spareNames--;
        }
        continue;
      }
      Object value = Reflection.get(field, object);
      boolean isCollection = value instanceof Collection || value instanceof Map;
      boolean passed = value != null && listed.objects.contains(value);
      spareCollections -= isCollection && passed ? 1 : 0;
      if (!Reflection.isFinal(field)) {
        if (value == null && Reflection.otherThan(null, field.getType()) == null) {
          nulls.add(field);
        } else if (isRestored(field, value)) {
          spareNames--;
          spareNulls -= value == null ? 1 : 0;
        }
      } else if (value != null && !passed && Changeable.test(value, this::isInWorld)) {
        if (isCollection) {
          collections.add(field);
        } else if (!isListedInPieces(value)) {
          blameFinal(field, value);
        }
      }
    }
    blameUnnamed(closed, spareNames, listed);
    blameUnnamed(nulls, spareNulls, listed);
    blameUnnamed(collections, spareCollections, listed);
  }

  private boolean isInWorld(Object value) {
    if (inWorld == null) {
      inWorld = everything.get();
    }
    return inWorld.contains(value);
  }

  private boolean isRestored(Field field, @Nullable Object value) {
    Memory before = new Memory(classes).take(asPart);
    long hash = hash();
    Object other = Reflection.otherThan(value, field.getType());
    try {
      Reflection.set(field, object, other);
      if (holdsOrThrows(() -> hash() != hash)) {
        Reflection.set(field, object, other);
        if (holdsOrThrows(() -> rewindGives(before, field, value))) {
          return true;
        }
        faults.add(nameOf(field) + " is listed, but the result is not assigned to it. Write "
            + field.getName() + " = f.of(...), or make the field final.");
      } else {
        blame(field);
      }
      return false;
    } finally {
      Reflection.set(field, object, value);
      new Rewinder(classes).rewind(asPart, before);
    }
  }

  private boolean rewindGives(Memory before, Field field, @Nullable Object value) {
    new Rewinder(classes).rewind(asPart, before);
    Object now = Reflection.get(field, object);
    // Code may build an equal object from what was listed, and one without equals cannot be told.
    return Objects.equals(now, value)
        || (now != null && value != null && Reflection.otherThan(null, field.getType()) == null);
  }

  /** Code that trips over the altered field evidently uses it. */
  private static boolean holdsOrThrows(BooleanSupplier test) {
    try {
      return test.getAsBoolean();
    } catch (RuntimeException tripped) {
      return true;
    }
  }

  /** Whether its own fields or elements are listed, as in {@code at.x = f.of("x", at.x)}. */
  private boolean isListedInPieces(Object value) {
    if (value instanceof Machine || value instanceof Crowd) {
      return false;
    } else if (value.getClass().isArray()) {
      Object first = Array.get(value, 0);
      Class<?> type = value.getClass().getComponentType();
      return isNoticed(first, type, other -> Array.set(value, 0, other));
    }
    for (Field inner : Reflection.fieldsOf(value.getClass())) {
      if (Reflection.canChange(inner)
          && isNoticed(
              Reflection.get(inner, value),
              inner.getType(),
              other -> Reflection.set(inner, value, other))) {
        return true;
      }
    }
    return false;
  }

  private boolean isNoticed(
      @Nullable Object value, Class<?> type, Consumer<@Nullable Object> setter) {
    long hash = hash();
    try {
      setter.accept(Reflection.otherThan(value, type));
      return holdsOrThrows(() -> hash() != hash);
    } finally {
      setter.accept(value);
    }
  }

  private long hash() {
    return new Hasher(classes).hash(asPart, new FieldHashes(""));
  }

  /** If fewer such values were listed than there are fields, blames those that no name fits. */
  private void blameUnnamed(List<Field> fields, int listedCount, Listing listed) {
    if (fields.size() > listedCount) {
      fields.stream().filter(field -> !listed.names.contains(field.getName())).forEach(this::blame);
    }
  }

  private void blame(Field field) {
    faults.add(nameOf(field) + " can change, but fields() does not list it.");
  }

  private void blameFinal(Field field, Object value) {
    if (value instanceof Machine || value instanceof Crowd) {
      faults.add(nameOf(field) + " is no part of the world. Start it with world.machine or"
          + " world.crowd.");
    } else {
      faults.add(nameOf(field) + " refers to something that can change, which neither fields()"
          + " nor the world lists.");
    }
  }

  private String nameOf(Field field) {
    return Reflection.nameOf(object) + "." + field.getName();
  }
}

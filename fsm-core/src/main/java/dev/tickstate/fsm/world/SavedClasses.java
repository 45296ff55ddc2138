package dev.tickstate.fsm.world;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.Sets;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one world has learnt about the classes that it saves. */
final class SavedClasses {
  /** Lists every part of the world, and returns all the objects that were passed. */
  private final Supplier<Set<Object>> everything;

  private final Set<Class<?>> checked = Sets.newIdentityHashSet();
  private final Map<Class<?>, Map<String, Class<?>>> enumTypes = new HashMap<>();
  private @Nullable Class<?> lastChecked;
  private boolean paused;

  SavedClasses(Supplier<Set<Object>> everything) {
    this.everything = everything;
  }

  /** Refuses an object whose class forgets a field. Each class is looked at until it passes. */
  void check(Saved object) {
    if (object.getClass() != lastChecked && !paused) {
      checkAnother(object);
    }
  }

  private void checkAnother(Saved object) {
    if (!checked.contains(object.getClass())) {
      unchecked(() -> new ForgottenFields(this, object, everything).refuseAny());
      checked.add(object.getClass());
    }
    lastChecked = object.getClass();
  }

  /** Runs passes that must not set off a check. */
  void unchecked(Runnable work) {
    boolean before = paused;
    paused = true;
    try {
      work.run();
    } finally {
      paused = before;
    }
  }

  /**
   * Returns the type of an enum field that was listed without its class: that of its value, of an
   * earlier value, or of the Java field behind it.
   */
  @SuppressWarnings("unchecked")
  <E extends Enum<E>> Class<E> enumType(Object owner, String name, @Nullable E value) {
    Map<String, Class<?>> types =
        enumTypes.computeIfAbsent(owner.getClass(), any -> new HashMap<>());
    if (value != null) {
      types.put(name, value.getDeclaringClass());
    } else if (!types.containsKey(name)) {
      unchecked(() -> discoverEnums(owner, name, types));
    }
    Class<?> type = types.get(name);
    checkState(
        type != null,
        "%s.%s is a null enum, and a load could not tell its type. Pass its class, as in"
            + " f.of(\"mood\", mood, Mood.class)",
        Reflection.nameOf(owner),
        name);
    return (Class<E>) type;
  }

  /** Gives each null enum a constant for a moment, so that listing the object reveals its name. */
  private void discoverEnums(Object owner, String name, Map<String, Class<?>> types) {
    for (Field field : Reflection.fieldsOf(owner.getClass())) {
      if (!field.getType().isEnum()) {
        continue;
      }
      if (owner instanceof Saved saved && Reflection.canChange(field)) {
        if (Reflection.get(field, owner) == null) {
          Reflection.set(field, owner, Reflection.otherThan(null, field.getType()));
          try {
            new Listing(this, f -> f.of(Fields.ITEM, saved));
          } finally {
            Reflection.set(field, owner, null);
          }
        }
      } else if (field.getName().equals(name)) {
        types.put(name, field.getType());
      }
    }
  }
}

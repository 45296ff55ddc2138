package dev.tickstate.fsm.world;

import static com.google.common.base.Preconditions.checkState;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.NullUnmarked;

/**
 * The pass that refuses what could be written, but would not load as it is now. A rewind keeps
 * references, so it has none of these troubles; a load has to make objects anew.
 */
@NullUnmarked
final class SaveCheck extends Walker {
  static final String NEEDS_MAKER = " is null or changes its class, and a load could not make it."
      + " Pass what makes one, as in f.of(\"bag\", bag, Bag::new), or an Adapter";

  /** By owner and name, the class of each nested object that has no maker. It outlives a pass. */
  private final Map<List<Object>, Class<?>> fixedClasses;

  private final Map<Class<?>, Blank> blanksByMaker = new HashMap<>();

  /** Where each {@link Saved} object was first met, and whether a load would make it there. */
  private final IdentityHashMap<Object, Sighting> met = new IdentityHashMap<>();

  private String part = "";

  /** What a maker makes, with the final fields to which it always gives the same value. */
  private record Blank(Object object, List<Field> constants) {}

  private record Sighting(String owner, String name, boolean made) {
    @Override
    public String toString() {
      return name.isEmpty() ? owner : owner + "." + name;
    }
  }

  SaveCheck(SavedClasses classes, Map<List<Object>, Class<?>> fixedClasses) {
    super(classes);
    this.fixedClasses = fixedClasses;
  }

  void check(Part checked) {
    part = checked.name;
    checked.listBlank(this);
    checked.fields(this);
  }

  private Sighting sighting(String name, boolean made) {
    return name.isEmpty()
        ? new Sighting(depth == 0 ? part : "an item in " + part, name, made)
        : new Sighting(Reflection.nameOf(owner()), name, made);
  }

  /** Lists what a maker makes, since a load starts from that. */
  <T> void listMade(Supplier<? extends T> maker) {
    blankOf(ITEM, maker, false);
  }

  @Override
  <E extends Enum<E>> E constant(String name, E value, Class<E> type) {
    if (type == null) {
      checkState(!name.isEmpty(), "The constants in %s need Adapter.ofEnum", part);
      classes.enumType(owner(), name, value);
    }
    return value;
  }

  @Override
  <T> void insideImmutable(String name, T blank, T value, Adapter.Field<T> content) {
    content.list(this, name, blank);
    content.list(this, name, value);
  }

  @Override
  <T> T reference(String name, T value, Supplier<? extends T> maker) {
    boolean made = false;
    if (maker == null) {
      checkFixedClass(name, value);
    } else if (value instanceof Saved) {
      Blank blank = blankOf(name, maker, false);
      if (misfit(value, blank) != null) {
        // Makers from one line of code may have captured different values.
        blank = blankOf(name, maker, true);
        String misfit = misfit(value, blank);
        checkState(
            misfit == null, "A load could not bring back %s: %s", sighting(name, true), misfit);
      }
      made = blank.object != value;
    }
    if (value instanceof Saved) {
      Sighting now = sighting(name, made);
      Sighting first = met.putIfAbsent(value, now);
      checkState(
          first == null || !(made || first.made),
          "%s and %s are one object, of which a load would make two. List it in one place, and"
              + " elsewhere save an id or a name for it",
          first,
          now);
    }
    return value;
  }

  private void checkFixedClass(String name, Object value) {
    if (!name.isEmpty()) {
      Class<?> type = value == null ? null : value.getClass();
      Class<?> first = fixedClasses.putIfAbsent(List.of(owner().getClass(), name), type);
      checkState(
          type != null && (first == null || first == type),
          "%s%s",
          sighting(name, false),
          NEEDS_MAKER);
    }
  }

  private Blank blankOf(String name, Supplier<?> maker, boolean anew) {
    Blank blank = anew ? null : blanksByMaker.get(maker.getClass());
    if (blank == null) {
      Object one = maker.get();
      blank = new Blank(one, constantsOf(one, maker.get()));
      blanksByMaker.put(maker.getClass(), blank);
      if (one instanceof Saved saved && !met.containsKey(one)) {
        open(name, Shape.OBJECT, saved);
        inside(saved);
        close(name);
      }
    }
    return blank;
  }

  private static List<Field> constantsOf(Object one, Object other) {
    List<Field> constants = new ArrayList<>();
    if (Reflection.IS_RELIABLE && one.getClass() == other.getClass()) {
      for (Field field : Reflection.fieldsOf(one.getClass())) {
        if (Reflection.isFinal(field) && Reflection.canRead(field)) {
          Object value = Reflection.get(field, one);
          boolean same = Objects.equals(value, Reflection.get(field, other));
          checkState(
              same || !(one instanceof Saved && isPlain(field.getType())),
              "%s.%s is final, and its maker gives it another value each time, so a load would"
                  + " lose it. Make it changeable and list it, or mark it transient",
              Reflection.nameOf(one),
              field.getName());
          if (same && !Changeable.test(value, any -> false)) {
            constants.add(field);
          }
        }
      }
    }
    return constants;
  }

  /** Whether a field holds a value, rather than an object that a load could fill. */
  private static boolean isPlain(Class<?> type) {
    return Reflection.otherThan(null, type) != null;
  }

  /** Says how an object differs from a blank in a way that no load would mend, or returns null. */
  private static String misfit(Object value, Blank blank) {
    if (value.getClass() != blank.object.getClass()) {
      return "it is a " + Reflection.nameOf(value) + ", and its maker makes a "
          + Reflection.nameOf(blank.object) + ". Use Adapter.ofKinds";
    }
    for (Field field : blank.constants) {
      if (!Objects.equals(Reflection.get(field, value), Reflection.get(field, blank.object))) {
        return Reflection.nameOf(value) + "." + field.getName() + " is final, and its maker gives"
            + " it another value. Make it changeable and list it, or mark it transient";
      }
    }
    return null;
  }
}

package dev.tickstate.fsm.world;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The little reflection that the checks use. Saving itself needs none. */
final class Reflection {
  /**
   * Whether fields are still as they were written. A shrinker merges classes, and adds and removes
   * modifiers, so nothing can be concluded after one has run. The web shows no fields at all.
   */
  static final boolean IS_RELIABLE =
      Arrays.stream(Canary.class.getDeclaredFields()).anyMatch(f -> f.getName().equals("unused"));

  /** A shrinker removes or renames its field. */
  private static final class Canary {
    @SuppressWarnings("unused")
    int unused;
  }

  private Reflection() {}

  static String nameOf(Object object) {
    String simple = object.getClass().getSimpleName();
    return simple.isEmpty() ? object.getClass().getName() : simple;
  }

  /**
   * Returns the instance fields that are not transient. Those that a library's base class brings
   * are left out, since a game can neither list them nor mark them.
   */
  static List<Field> fieldsOf(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> level = type;
        level != null && (Saved.class.isAssignableFrom(level) || haveOneOwner(level, type));
        level = level.getSuperclass()) {
      for (Field field : level.getDeclaredFields()) {
        int modifiers = field.getModifiers();
        if (!Modifier.isStatic(modifiers)
            && !Modifier.isTransient(modifiers)
            && !field.isSynthetic()) {
          fields.add(field);
        }
      }
    }
    return fields;
  }

  private static boolean haveOneOwner(Class<?> one, Class<?> other) {
    return firstTwoPackages(one).equals(firstTwoPackages(other));
  }

  private static String firstTwoPackages(Class<?> type) {
    String name = type.getName();
    int first = name.indexOf('.');
    return name.substring(0, Math.max(0, Math.max(first, name.indexOf('.', first + 1))));
  }

  static boolean isFinal(Field field) {
    return Modifier.isFinal(field.getModifiers());
  }

  /** It is false for a field in a module that does not open its package. */
  static boolean canRead(Field field) {
    try {
      field.setAccessible(true);
      return true;
    } catch (RuntimeException closed) {
      return false;
    }
  }

  static boolean canChange(Field field) {
    return !isFinal(field) && canRead(field);
  }

  static @Nullable Object get(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  static void set(Field field, Object owner, @Nullable Object value) {
    try {
      field.set(owner, value);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * Returns another value for a field: null in place of an object, and also in place of a null for
   * which no value is known.
   */
  static @Nullable Object otherThan(@Nullable Object value, Class<?> type) {
    if (type.isEnum()) {
      return Arrays.stream(type.getEnumConstants())
          .filter(constant -> constant != value)
          .findFirst()
          .orElse(null);
    }
    List<Object> samples = samplesOf(type);
    return samples.isEmpty() ? null : samples.get(samples.get(0).equals(value) ? 1 : 0);
  }

  private static List<Object> samplesOf(Class<?> type) {
    return switch (type.getName()) {
      case "boolean", "java.lang.Boolean" -> List.of(true, false);
      case "byte", "java.lang.Byte" -> List.of((byte) 1, (byte) 0);
      case "char", "java.lang.Character" -> List.of('a', 'b');
      case "short", "java.lang.Short" -> List.of((short) 1, (short) 0);
      case "int", "java.lang.Integer" -> List.of(1, 0);
      case "long", "java.lang.Long" -> List.of(1L, 0L);
      case "float", "java.lang.Float" -> List.of(1f, 0f);
      case "double", "java.lang.Double" -> List.of(1d, 0d);
      case "java.lang.String" -> List.of("a", "b");
      default -> List.of();
    };
  }
}

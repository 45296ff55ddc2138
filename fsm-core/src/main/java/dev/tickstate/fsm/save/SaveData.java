package dev.tickstate.fsm.save;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * An immutable JSON object. Every getter throws a {@link SaveException} that gives the path to a
 * value that is missing, of the wrong type or out of range, so a reader needs no checks of its own
 * for those. Equality ignores the order of keys.
 */
public final class SaveData {
  /**
   * The key under which a snapshot describes its chart. That is no part of a game's state, so
   * {@link #checksum()} passes over it at every level.
   *
   * @since 0.3.0
   */
  public static final String CHART_KEY = "$chart";

  /**
   * A key that {@link #checksum()} also passes over, at every level. What a format begins to store
   * goes under it, so that recordings made before still verify.
   *
   * @since 0.3.0
   */
  public static final String DETAILS_KEY = "$details";

  private static final SaveData EMPTY = new SaveData(Map.of(), "");

  /** Holds String, Long, Double, Boolean, maps like this one, and lists of those. */
  private final Map<String, Object> values;

  private final String path;

  SaveData(Map<String, Object> values, String path) {
    this.values = values;
    this.path = path;
  }

  /** Returns the object with no keys. */
  public static SaveData empty() {
    return EMPTY;
  }

  /** Returns an empty builder. */
  public static Builder builder() {
    return new Builder(Map.of());
  }

  /** Returns a builder that starts with these values, as a migration would. */
  public Builder toBuilder() {
    return new Builder(values);
  }

  /**
   * Returns data with a copy of these values: strings, booleans, {@code Long}s, finite
   * {@code Double}s, and lists and maps of such values.
   *
   * @throws IllegalArgumentException for any other value, or a key that is no string
   * @since 0.3.0
   */
  @SuppressWarnings("unchecked")
  public static SaveData fromMap(Map<String, ?> values) {
    return new SaveData((Map<String, Object>) copyOf(values), "");
  }

  private static Object copyOf(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      Map<String, Object> copy = new LinkedHashMap<>();
      map.forEach((key, item) -> {
        checkArgument(key instanceof String, "The key %s is no string", key);
        copy.put((String) key, copyOf(item));
      });
      return CompactMap.of(copy);
    } else if (value instanceof List<?> list) {
      return ImmutableList.copyOf(Lists.transform(list, SaveData::copyOf));
    } else if (value instanceof String
        || value instanceof Boolean
        || value instanceof Long
        || (value instanceof Double number && Double.isFinite(number))) {
      return value;
    }
    throw new IllegalArgumentException("A save cannot hold " + value);
  }

  /**
   * Returns the values as {@link #fromMap} takes them, unmodifiable.
   *
   * @since 0.3.0
   */
  public Map<String, Object> toMap() {
    return values;
  }

  /** Returns the keys in the order they were written. */
  public Set<String> keys() {
    return Collections.unmodifiableSet(values.keySet());
  }

  /** Returns whether the key has a value. */
  public boolean has(String key) {
    return values.containsKey(key);
  }

  /** Returns a string. */
  public String getString(String key) {
    return as(String.class, key, values.get(key));
  }

  /** Returns a boolean. */
  public boolean getBoolean(String key) {
    return as(Boolean.class, key, values.get(key));
  }

  /** Returns a whole number that fits an int. */
  public int getInt(String key) {
    return getInt(key, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** Returns a whole number from {@code min} to {@code max}, both included. */
  public int getInt(String key, int min, int max) {
    return (int) getLong(key, min, max);
  }

  /** Returns a whole number. */
  public long getLong(String key) {
    return as(Long.class, key, values.get(key));
  }

  /** Returns a whole number from {@code min} to {@code max}, both included. */
  public long getLong(String key, long min, long max) {
    return inRange(key, getLong(key), min, max);
  }

  /** Returns a finite number, exactly as it was written. */
  public double getDouble(String key) {
    return as(Number.class, key, values.get(key)).doubleValue();
  }

  /** Returns a number from {@code min} to {@code max}, both included. */
  public double getDouble(String key, double min, double max) {
    double value = getDouble(key);
    if (value < min || value > max) {
      throw invalid(key, "expected " + min + " to " + max + " but found " + value);
    }
    return value;
  }

  /** Returns the constant with the stored name. */
  public <T extends Enum<T>> T getEnum(String key, Class<T> type) {
    String name = getString(key);
    for (T constant : type.getEnumConstants()) {
      if (constant.name().equals(name)) {
        return constant;
      }
    }
    throw invalid(key, "expected one of " + EnumSet.allOf(type) + " but found " + describe(name));
  }

  /** Returns a nested object. */
  public SaveData getData(String key) {
    return nested(key, values.get(key));
  }

  /** Returns a list of objects. */
  public List<SaveData> getDataList(String key) {
    List<?> stored = as(List.class, key, values.get(key));
    for (int i = 0; i < stored.size(); i++) {
      if (!(stored.get(i) instanceof Map)) {
        as(Map.class, key + "[" + i + "]", stored.get(i));
      }
    }
    // A view, because each item's path would take more memory than a small item does.
    return new AbstractList<>() {
      @Override
      public SaveData get(int index) {
        return nested(key + "[" + index + "]", stored.get(index));
      }

      @Override
      public int size() {
        return stored.size();
      }
    };
  }

  /** Returns a list of strings. */
  public List<String> getStrings(String key) {
    return list(key, (place, value) -> as(String.class, place, value));
  }

  /** Returns a new array of whole numbers, each from {@code min} to {@code max}. */
  public int[] getInts(String key, int min, int max) {
    return list(key, (place, value) -> inRange(place, as(Long.class, place, value), min, max))
        .stream()
        .mapToInt(Long::intValue)
        .toArray();
  }

  /** Returns, for a reader to throw, an exception that gives the key's path and the problem. */
  public SaveException invalid(String key, String problem) {
    return new SaveException("at " + path + key + ": " + problem, null);
  }

  /** Returns a hash that equal data share on every platform and in every release. */
  public long checksum() {
    return Checksum.of(values);
  }

  @SuppressWarnings("unchecked")
  private SaveData nested(String key, @Nullable Object value) {
    return new SaveData((Map<String, Object>) as(Map.class, key, value), path + key + ".");
  }

  private <T> List<T> list(String key, BiFunction<String, Object, T> reader) {
    List<?> stored = as(List.class, key, values.get(key));
    List<T> items = new ArrayList<>(stored.size());
    for (Object item : stored) {
      items.add(reader.apply(key + "[" + items.size() + "]", item));
    }
    return Collections.unmodifiableList(items);
  }

  private long inRange(String key, long value, long min, long max) {
    if (value < min || value > max) {
      throw invalid(key, "expected " + min + " to " + max + " but found " + value);
    }
    return value;
  }

  private <T> T as(Class<T> type, String key, @Nullable Object value) {
    if (!type.isInstance(value)) {
      throw invalid(key, "expected " + wordsFor(type) + " but found " + describe(value));
    }
    return type.cast(value);
  }

  private static String wordsFor(Class<?> type) {
    return switch (type.getSimpleName()) {
      case "Long" -> "a whole number";
      case "Number" -> "a number";
      case "Boolean" -> "true or false";
      case "String" -> "text";
      case "List" -> "a list";
      default -> "an object";
    };
  }

  static String describe(@Nullable Object value) {
    if (value instanceof String text) {
      return JsonWriter.write(Ascii.truncate(text, 40, "..."), false);
    }
    if (value instanceof Map || value instanceof List) {
      return wordsFor(value instanceof Map ? Map.class : List.class);
    }
    return value == null ? "nothing" : value.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SaveData that && values.equals(that.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  /** Returns the object as JSON on one line. */
  @Override
  public String toString() {
    return JsonWriter.write(values, false);
  }

  /** Collects values in order. Putting a key again replaces its value. */
  public static final class Builder {
    private final Map<String, Object> values;

    private Builder(Map<String, Object> start) {
      this.values = new LinkedHashMap<>(start);
    }

    private Builder set(String key, Object value) {
      values.put(requireNonNull(key), requireNonNull(value, key));
      return this;
    }

    /** Stores a string. */
    public Builder put(String key, String value) {
      return set(key, value);
    }

    /** Stores a boolean. */
    public Builder put(String key, boolean value) {
      return set(key, value);
    }

    /** Stores a whole number. */
    public Builder put(String key, long value) {
      return set(key, value);
    }

    /**
     * Stores a number without loss.
     *
     * @throws IllegalArgumentException if it is infinite or not a number
     */
    public Builder put(String key, double value) {
      checkArgument(Double.isFinite(value), "%s is %s, which JSON cannot hold", key, value);
      return set(key, value);
    }

    /** Stores a constant by its name, which thereby becomes part of the format. */
    public Builder put(String key, Enum<?> value) {
      return set(key, value.name());
    }

    /** Stores a nested object. */
    public Builder put(String key, SaveData value) {
      return set(key, value.values);
    }

    /** Stores a list of objects. */
    public Builder putDataList(String key, Collection<SaveData> items) {
      return set(key, items.stream().map(SaveData::toMap).toList());
    }

    /** Stores a list of strings. */
    public Builder putStrings(String key, Collection<String> items) {
      return set(key, List.copyOf(items));
    }

    /** Stores a list of whole numbers. */
    public Builder putInts(String key, int... items) {
      return set(key, Arrays.stream(items).asLongStream().boxed().toList());
    }

    /** Removes a key, if it is there. */
    public Builder remove(String key) {
      values.remove(key);
      return this;
    }

    /** Returns the values so far. The builder stays usable. */
    public SaveData build() {
      return new SaveData(CompactMap.of(new LinkedHashMap<>(values)), "");
    }
  }
}

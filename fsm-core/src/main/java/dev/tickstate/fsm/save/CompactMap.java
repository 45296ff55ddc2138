package dev.tickstate.fsm.save;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A small, ordered, unchangeable map in one array: a quarter of the memory of a hash map. */
final class CompactMap extends AbstractMap<String, Object> {
  private static final int MAX_SIZE = 16;

  /** Each key, followed by its value. */
  private final Object[] pairs;

  private CompactMap(Map<String, Object> values) {
    pairs = new Object[2 * values.size()];
    int at = 0;
    for (Map.Entry<String, Object> entry : values.entrySet()) {
      pairs[at++] = entry.getKey();
      pairs[at++] = entry.getValue();
    }
  }

  /**
   * Returns an equal map, which is a view of the given one if it is too large to search from end to
   * end.
   */
  static Map<String, Object> of(Map<String, Object> values) {
    if (values.isEmpty()) {
      return Map.of();
    }
    return values.size() > MAX_SIZE ? Collections.unmodifiableMap(values) : new CompactMap(values);
  }

  @Override
  public @Nullable Object get(@Nullable Object key) {
    for (int at = 0; at < pairs.length; at += 2) {
      if (pairs[at].equals(key)) {
        return pairs[at + 1];
      }
    }
    return null;
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return get(key) != null;
  }

  @Override
  public Set<Entry<String, Object>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public Iterator<Entry<String, Object>> iterator() {
        return new Iterator<>() {
          private int at;

          @Override
          public boolean hasNext() {
            return at < pairs.length;
          }

          @Override
          public Entry<String, Object> next() {
            at += 2;
            return new SimpleImmutableEntry<>((String) pairs[at - 2], pairs[at - 1]);
          }
        };
      }

      @Override
      public int size() {
        return pairs.length / 2;
      }
    };
  }
}

package dev.tickstate.fsm.world;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ObjLongConsumer;

/**
 * One part's hash for each of its fields, summed over a crowd's members. A recording keeps these,
 * so that it can say what differs.
 */
final class FieldHashes {
  /** Past this, further names share the last hash, so that made-up names cannot fill the memory. */
  private static final int MAX_FIELDS = 256;

  private final String part;
  private final Map<String, Integer> indexes = new HashMap<>();
  private String[] names = {};
  private String[] paths = {};
  private long[] hashes = {};

  /** Where the next name is likely to be, since every member lists the same fields. */
  private int expected;

  FieldHashes(String part) {
    this.part = part;
  }

  void clear() {
    Arrays.fill(hashes, 0);
  }

  void nextObject() {
    expected = 0;
  }

  void add(String name, long hash) {
    int at = expected;
    if (at >= names.length || !names[at].equals(name)) {
      at = indexOf(name);
    }
    hashes[at] += hash;
    expected = at + 1;
  }

  private int indexOf(String name) {
    Integer known = indexes.get(name);
    if (known != null) {
      return known;
    }
    int added = names.length;
    if (added == MAX_FIELDS) {
      paths[added - 1] = part;
      return added - 1;
    }
    names = Arrays.copyOf(names, added + 1);
    paths = Arrays.copyOf(paths, added + 1);
    hashes = Arrays.copyOf(hashes, added + 1);
    names[added] = name;
    paths[added] = part + "." + name;
    indexes.put(name, added);
    return added;
  }

  void forEach(ObjLongConsumer<String> visitor) {
    for (int i = 0; i < paths.length; i++) {
      if (hashes[i] != 0) {
        visitor.accept(paths[i], hashes[i]);
      }
    }
  }
}

package dev.tickstate.fsm.save;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Hashes values rather than their text, because JDKs print some doubles differently. */
final class Checksum {
  private Checksum() {}

  static long of(Map<String, Object> values) {
    Hasher hasher = Hashing.murmur3_128().newHasher();
    add(hasher, values);
    return hasher.hash().asLong();
  }

  private static void add(Hasher hasher, Object value) {
    if (value instanceof Map<?, ?> map) {
      Map<Object, Object> sorted = new TreeMap<>(map);
      sorted.remove(SaveData.CHART_KEY);
      sorted.remove(SaveData.DETAILS_KEY);
      hasher.putChar('{').putInt(sorted.size());
      sorted.forEach((key, item) -> {
        add(hasher, key);
        add(hasher, item);
      });
    } else if (value instanceof List<?> list) {
      hasher.putChar('[').putInt(list.size());
      list.forEach(item -> add(hasher, item));
    } else if (value instanceof String text) {
      hasher.putChar('s').putInt(text.length()).putUnencodedChars(text);
    } else if (value instanceof Long number) {
      hasher.putChar('l').putLong(number);
    } else if (value instanceof Double number) {
      hasher.putChar('d').putDouble(number);
    } else {
      hasher.putChar('b').putBoolean((Boolean) value);
    }
  }
}

package dev.tickstate.keylock;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A registry's entries by name, in the order they were first mentioned. */
final class Entries {
  private final Map<String, Entry> byName = new LinkedHashMap<>();
  private long serial;

  @Nullable
  Entry find(String name) {
    return byName.get(name);
  }

  Entry findOrAdd(String name) {
    Entry entry = byName.get(name);
    if (entry == null) {
      entry = new Entry(name, nextSerial());
      byName.put(name, entry);
    }
    return entry;
  }

  long nextSerial() {
    return serial++;
  }

  Collection<Entry> all() {
    return byName.values();
  }

  List<String> sortedNames(Predicate<Entry> wanted) {
    return all().stream().filter(wanted).map(entry -> entry.name).sorted().toList();
  }

  /** Returns the values as one key's lock reads them, which is special on a cycle. */
  KeyValues seenBy(Entry key, KeyValues numbers) {
    return new KeyValues() {
      @Override
      public boolean isActive(String uid) {
        Entry read = find(uid);
        return read != null && key.sees(read);
      }

      @Override
      public double number(String name) {
        return numbers.number(name);
      }
    };
  }
}

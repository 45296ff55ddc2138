package dev.tickstate.fsm.world;

import dev.tickstate.fsm.save.Codec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.NullUnmarked;

/**
 * A pass that gives fields other values. A collection that already holds the right items is not
 * written to, so an unmodifiable one can be rewound.
 */
@NullUnmarked
@SuppressWarnings("unchecked")
abstract class Restoring extends Fields {
  /** The items read so far of each collection that is open, the innermost last. */
  private final List<Object> read = new ArrayList<>();

  private final List<Runnable> snapshots = new ArrayList<>();

  /** Whether a snapshot that equals the present one is left unrestored. */
  boolean skipsEqualSnapshots;

  Restoring(SavedClasses classes) {
    super(classes);
  }

  /** Returns whether the item just read no longer exists in the game, and forgets that. */
  boolean takeDropped() {
    return false;
  }

  @Override
  public final <T> void snapshot(
      String name, Supplier<T> take, Consumer<? super T> restore, Codec<T> codec) {
    if (!lacks(name)) {
      T wanted = coded(name, null, codec);
      snapshots.add(() -> {
        if (!skipsEqualSnapshots || !Objects.equals(wanted, take.get())) {
          restore.accept(wanted);
        }
      });
    }
  }

  /** Restores the snapshots that have been read, now that the rest of the world is in place. */
  final void finish() {
    try {
      for (int i = 0; i < snapshots.size(); i++) {
        snapshots.get(i).run();
      }
    } finally {
      snapshots.clear();
    }
  }

  @Override
  final void inside(Saved object) {
    object.fields(this);
  }

  @Override
  final <T> T[] elements(T[] array, Adapter<T> items) {
    int size = size(array.length);
    T[] target = size == array.length ? array : Arrays.copyOf(array, size);
    for (int i = 0; i < size; i++) {
      target[i] = items.list(this, ITEM, target[i]);
      takeDropped();
    }
    System.arraycopy(target, 0, array, 0, Math.min(size, array.length));
    return target;
  }

  @Override
  final <T, C extends Collection<T>> C items(C collection, Adapter<T> items, Supplier<C> maker) {
    int start = read.size();
    for (int left = size(collection.size()); left > 0; left--) {
      T item = items.list(this, ITEM, null);
      if (!takeDropped()) {
        read.add(item);
      }
    }
    C target = collection;
    if (!holdsWhatWasRead(collection, start)) {
      try {
        fill(collection, start);
      } catch (UnsupportedOperationException unmodifiable) {
        target = maker.get();
        fill(target, start);
      }
    }
    forgetFrom(start);
    return target;
  }

  private boolean holdsWhatWasRead(Collection<?> collection, int start) {
    if (collection.size() != read.size() - start) {
      return false;
    }
    Iterator<?> present = collection instanceof ArrayList<?> ? null : collection.iterator();
    for (int i = start; i < read.size(); i++) {
      Object item = present == null ? ((List<?>) collection).get(i - start) : present.next();
      if (item != read.get(i)) {
        return false;
      }
    }
    return true;
  }

  private <T> void fill(Collection<T> collection, int start) {
    // A list may have a fixed size, as one from Arrays.asList has.
    if (collection instanceof List<T> list
        && !(list instanceof ArrayList)
        && list.size() == read.size() - start) {
      var places = list.listIterator();
      for (int i = start; i < read.size(); i++) {
        places.next();
        places.set((T) read.get(i));
      }
    } else {
      collection.clear();
      for (int i = start; i < read.size(); i++) {
        collection.add((T) read.get(i));
      }
    }
  }

  private <K, V> void fill(Map<K, V> map, int start) {
    map.clear();
    for (int i = start; i < read.size(); i += 2) {
      map.put((K) read.get(i), (V) read.get(i + 1));
    }
  }

  @Override
  final <K, V> Map<K, V> entries(Map<K, V> map, Adapter<K> keys, Adapter<V> values) {
    int start = read.size();
    for (int left = size(map.size()); left > 0; left--) {
      open(ITEM, Shape.ENTRY, map);
      K key = keys.list(this, ITEM, null);
      // Asked now, or a collection in the value would take the answer for one of its own items.
      boolean keyDropped = takeDropped();
      V value = values.list(this, ITEM, null);
      close(ITEM);
      if (!takeDropped() && !keyDropped) {
        read.add(key);
        read.add(value);
      }
    }
    Map<K, V> target = map;
    if (!holdsWhatWasRead(map, start)) {
      try {
        fill(map, start);
      } catch (UnsupportedOperationException unmodifiable) {
        target = new LinkedHashMap<>();
        fill(target, start);
      }
    }
    forgetFrom(start);
    return target;
  }

  private boolean holdsWhatWasRead(Map<?, ?> map, int start) {
    if (2 * map.size() != read.size() - start) {
      return false;
    }
    int at = start;
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      if (entry.getKey() != read.get(at++) || entry.getValue() != read.get(at++)) {
        return false;
      }
    }
    return true;
  }

  final void forgetFrom(int start) {
    for (int last = read.size() - 1; last >= start; last--) {
      read.remove(last);
    }
  }
}

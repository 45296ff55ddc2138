package dev.tickstate.fsm.world;

import dev.tickstate.fsm.save.Codec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.NullUnmarked;

/**
 * Takes the fields of a {@link Saved} object. Each method is given a field's name and value, and
 * returns what the field must hold from now on: the same value, unless the world is being loaded or
 * rewound. A name is part of the save's format, and is used once in each object.
 *
 * <p>Any reference may be null. Arrays, collections and nested objects are restored in place, so a
 * {@code final} one needs no assignment. Floating-point numbers come back bit for bit. The id of a
 * crowd's member is a {@code long} that loads and rewinds keep valid.
 *
 * @since 0.3.0
 */
@NullUnmarked // A result is null only where the field was, which annotations cannot say.
@SuppressWarnings("unchecked")
public abstract class Fields {
  /** What stands for the name of an item of a collection or an array. */
  static final String ITEM = "";

  /** It leaves room, within the depth that a save may have, for the world's own levels. */
  private static final int MAX_DEPTH = 50;

  /** What holds further values. An entry is a map's key followed by its value. */
  enum Shape {
    OBJECT,
    LIST,
    SET,
    MAP,
    ENTRY
  }

  final SavedClasses classes;

  /** How many objects and collections are open. The fields of a part are at depth 1. */
  int depth;

  Fields(SavedClasses classes) {
    this.classes = classes;
  }

  /** Lists a boolean. */
  public abstract boolean of(String name, boolean value);

  /** Lists a byte. */
  public final byte of(String name, byte value) {
    return (byte) whole(name, value, Byte.MIN_VALUE, Byte.MAX_VALUE);
  }

  /** Lists a char. */
  public final char of(String name, char value) {
    return (char) whole(name, value, Character.MIN_VALUE, Character.MAX_VALUE);
  }

  /** Lists a short. */
  public final short of(String name, short value) {
    return (short) whole(name, value, Short.MIN_VALUE, Short.MAX_VALUE);
  }

  /** Lists an int. */
  public final int of(String name, int value) {
    return (int) whole(name, value, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** Lists a long, such as the id of a crowd's member. */
  public final long of(String name, long value) {
    return whole(name, value, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  /** Lists a float. */
  public abstract float of(String name, float value);

  /** Lists a double. */
  public abstract double of(String name, double value);

  /** Lists a string. */
  public abstract String of(String name, String value);

  /** Lists a boolean that may be null. */
  public final Boolean of(String name, Boolean value) {
    return of(name, value, Adapter.BOOLEAN);
  }

  /** Lists an int that may be null. */
  public final Integer of(String name, Integer value) {
    return of(name, value, Adapter.INT);
  }

  /** Lists a long that may be null. */
  public final Long of(String name, Long value) {
    return of(name, value, Adapter.LONG);
  }

  /** Lists a float that may be null. */
  public final Float of(String name, Float value) {
    return of(name, value, Adapter.FLOAT);
  }

  /** Lists a double that may be null. */
  public final Double of(String name, Double value) {
    return of(name, value, Adapter.DOUBLE);
  }

  /**
   * Lists an enum constant, which is stored by its name. For one that starts as null the type is
   * found by reflection; where that fails, as on the web, the world asks for the overload that
   * takes the class.
   */
  public final <E extends Enum<E>> E of(String name, E value) {
    return constant(name, value, null);
  }

  /** Lists an enum constant of the given type. */
  public final <E extends Enum<E>> E of(String name, E value, Class<E> type) {
    return constant(name, value, type);
  }

  /** Lists a nested object that is never null and keeps its class, such as a generator. */
  public final <T extends Saved> T of(String name, T value) {
    return of(name, value, (Supplier<T>) null);
  }

  /** Lists a nested object, with what makes a blank one when a load needs it. */
  public final <T extends Saved> T of(String name, T value, Supplier<? extends T> maker) {
    if (lacks(name)) {
      return value;
    }
    T target = reference(name, value, maker);
    if (target != null) {
      open(name, Shape.OBJECT, target);
      inside(target);
      close(name);
    }
    return target;
  }

  /** Lists a value of any type that has an adapter. */
  public final <T> T of(String name, T value, Adapter<T> adapter) {
    return adapter.list(this, name, value);
  }

  /** Lists an array. One of another length is loaded as a new array, and as far as it fits. */
  public final int[] of(String name, int[] value) {
    return primitives(name, value, ArrayType.INTS);
  }

  /** As {@link #of(String, int[])}. */
  public final boolean[] of(String name, boolean[] value) {
    return primitives(name, value, ArrayType.BOOLEANS);
  }

  /** As {@link #of(String, int[])}. */
  public final byte[] of(String name, byte[] value) {
    return primitives(name, value, ArrayType.BYTES);
  }

  /** As {@link #of(String, int[])}. */
  public final char[] of(String name, char[] value) {
    return primitives(name, value, ArrayType.CHARS);
  }

  /** As {@link #of(String, int[])}. */
  public final short[] of(String name, short[] value) {
    return primitives(name, value, ArrayType.SHORTS);
  }

  /** As {@link #of(String, int[])}. */
  public final long[] of(String name, long[] value) {
    return primitives(name, value, ArrayType.LONGS);
  }

  /** As {@link #of(String, int[])}. */
  public final float[] of(String name, float[] value) {
    return primitives(name, value, ArrayType.FLOATS);
  }

  /** As {@link #of(String, int[])}. */
  public final double[] of(String name, double[] value) {
    return primitives(name, value, ArrayType.DOUBLES);
  }

  /** As {@link #of(String, int[])}, for an array of objects. The array itself is never null. */
  public final <T> T[] array(String name, T[] value, Adapter<T> items) {
    if (lacks(name)) {
      return value;
    }
    T[] target = reference(name, value, null);
    if (target != null) {
      open(name, Shape.LIST, target);
      target = elements(target, items);
      close(name);
    }
    return target;
  }

  /** Lists a list. One that is null or unmodifiable is loaded as an {@code ArrayList}. */
  public final <T, L extends List<T>> L list(String name, L value, Adapter<T> items) {
    return (L) this.<T, List<T>>collection(name, value, Shape.LIST, items, ArrayList::new);
  }

  /** Lists a queue or deque. One that is null is loaded as an {@code ArrayDeque}. */
  public final <T, Q extends Queue<T>> Q queue(String name, Q value, Adapter<T> items) {
    return (Q) this.<T, Queue<T>>collection(name, value, Shape.LIST, items, ArrayDeque::new);
  }

  /**
   * Lists a set. One that is null or unmodifiable is loaded as a {@code LinkedHashSet}. Its order
   * is restored, but is no part of a checksum.
   */
  public final <T, S extends Set<T>> S set(String name, S value, Adapter<T> items) {
    return (S) this.<T, Set<T>>collection(name, value, Shape.SET, items, LinkedHashSet::new);
  }

  /**
   * Lists a map. One that is null or unmodifiable is loaded as a {@code LinkedHashMap}. Its order
   * is restored, but is no part of a checksum.
   */
  public final <K, V, M extends Map<K, V>> M map(
      String name, M value, Adapter<K> keys, Adapter<V> values) {
    if (lacks(name)) {
      return value;
    }
    Map<K, V> target = this.<Map<K, V>>reference(name, value, LinkedHashMap::new);
    if (target != null) {
      open(name, Shape.MAP, target);
      target = entries(target, keys, values);
      close(name);
    }
    return (M) target;
  }

  /**
   * Lists state that already has an immutable snapshot and a codec. The object then answers for all
   * its fields itself, and is not checked for forgotten ones. It is restored after all other fields
   * and states, so it may read them.
   *
   * @param restore is called even if the snapshot equals the present one, since what it reads may
   *     have changed
   */
  public <T> void snapshot(
      String name, Supplier<T> take, Consumer<? super T> restore, Codec<T> codec) {
    coded(name, take.get(), codec);
  }

  /**
   * Says that older saves have another name for one of this object's fields, or for an enum
   * constant in one. Call it before listing that field.
   */
  public void renamed(String oldName, String newName) {}

  // What follows are the steps of which the methods above are made. Each kind of pass overrides
  // those that it needs; as they stand here, they visit every value and change none.

  abstract long whole(String name, long value, long min, long max);

  /** The type is null if the caller did not give it. */
  abstract <E extends Enum<E>> E constant(String name, E value, Class<E> type);

  abstract <T> T coded(String name, T snapshot, Codec<T> codec);

  /**
   * Settles which object a field refers to, before its content is listed.
   *
   * @param maker makes one for a load, or is null if nothing can
   */
  abstract <T> T reference(String name, T value, Supplier<? extends T> maker);

  /** Whether the save that is being loaded has no such field. */
  boolean lacks(String name) {
    return false;
  }

  /** Returns the kind that a save gives for an object, or null if none is being loaded. */
  String storedKind(String name, Set<String> known) {
    return null;
  }

  void open(String name, Shape shape, Object target) {
    if (++depth > MAX_DEPTH) {
      throw new IllegalStateException("The field " + name + " is more than " + MAX_DEPTH
          + " levels deep. If objects refer to each other, list each in one place and make the"
          + " other references transient, or save an id");
    }
  }

  void close(String name) {
    depth--;
  }

  /**
   * Lists the context of a crowd's member. The passes that run on every tick each have their own
   * version, into which the compiler can inline the context's calls back to that pass.
   */
  void member(Saved context, Supplier<? extends Saved> maker) {
    of(ITEM, context, maker);
  }

  void inside(Saved object) {
    classes.check(object);
    object.fields(this);
  }

  <T> T immutable(String name, T value, Supplier<T> blank, Adapter.Field<T> content) {
    if (reference(name, value, blank) != null) {
      content.list(this, name, value);
    }
    return value;
  }

  <A> A primitives(String name, A array, ArrayType<A> type) {
    if (reference(name, array, type.empty) != null) {
      open(name, Shape.LIST, array);
      type.list(this, array);
      close(name);
    }
    return array;
  }

  private <T, C extends Collection<T>> C collection(
      String name, C value, Shape shape, Adapter<T> items, Supplier<C> maker) {
    if (lacks(name)) {
      return value;
    }
    C target = reference(name, value, maker);
    if (target != null) {
      open(name, shape, target);
      target = items(target, items, maker);
      close(name);
    }
    return target;
  }

  /** Notes how many items follow, or returns how many are stored. */
  int size(int size) {
    return size;
  }

  <T> T[] elements(T[] array, Adapter<T> items) {
    size(array.length);
    for (T item : array) {
      items.list(this, ITEM, item);
    }
    return array;
  }

  <T, C extends Collection<T>> C items(C collection, Adapter<T> items, Supplier<C> maker) {
    int size = size(collection.size());
    if (collection instanceof ArrayList<?>) {
      for (int i = 0; i < size; i++) {
        items.list(this, ITEM, ((List<T>) collection).get(i));
      }
    } else {
      for (T item : collection) {
        items.list(this, ITEM, item);
      }
    }
    return collection;
  }

  <K, V> Map<K, V> entries(Map<K, V> map, Adapter<K> keys, Adapter<V> values) {
    size(map.size());
    for (Map.Entry<K, V> entry : map.entrySet()) {
      open(ITEM, Shape.ENTRY, map);
      keys.list(this, ITEM, entry.getKey());
      values.list(this, ITEM, entry.getValue());
      close(ITEM);
    }
    return map;
  }
}

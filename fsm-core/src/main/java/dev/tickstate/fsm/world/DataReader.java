package dev.tickstate.fsm.world;

import com.google.common.base.Ascii;
import com.google.common.collect.Sets;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.NullUnmarked;

/** The pass that gives fields what a {@link DataWriter} wrote, perhaps for older code. */
@NullUnmarked
final class DataReader extends Restoring {
  private final List<Level> open = new ArrayList<>();

  /** An object that two fields share now may have had two values then, so it is filled once. */
  private final Set<Object> filled = Sets.newIdentityHashSet();

  private final List<Object> filledInThisRead = new ArrayList<>();
  private final List<String> repairs = new ArrayList<>();
  private String part;
  private int place;
  private boolean lacked;
  private boolean dropped;

  /** An object or a collection that is being read. */
  private static final class Level {
    String name;
    Object target;
    Map<?, ?> named;
    List<?> items;
    int taken;
    final Set<String> used = new HashSet<>();
    /** By old name, the new one. */
    final Map<String, String> renames = new HashMap<>(0);
  }

  DataReader(SavedClasses classes) {
    super(classes);
  }

  /**
   * Reads one object.
   *
   * @param memberPlace its place in a crowd, or -1
   */
  <T> T read(String partName, int memberPlace, Object stored, T present, Adapter<T> adapter) {
    part = partName;
    place = memberPlace;
    lacked = false;
    depth = 0;
    repairs.clear();
    filledInThisRead.clear();
    open.clear();
    open.add(new Level());
    open.get(0).items = List.of(stored);
    return adapter.list(this, ITEM, present);
  }

  /** Whether the last object read keeps some value that it had before. */
  boolean keptSomething() {
    return lacked;
  }

  /** Lets the last object be read once more. */
  void forgetLastRead() {
    filledInThisRead.forEach(filled::remove);
  }

  List<String> repairsOfLastRead() {
    return repairs;
  }

  @Override
  public void renamed(String oldName, String newName) {
    open.get(depth).renames.put(oldName, newName);
  }

  /** Returns the name under which an object stores a field, which may be an older one. */
  private String storedName(Level level, String name) {
    if (!level.renames.isEmpty() && !level.named.containsKey(name)) {
      for (Object key : level.named.keySet()) {
        if (name.equals(newestName(level, (String) key))) {
          return (String) key;
        }
      }
    }
    return name;
  }

  private static String newestName(Level level, String stored) {
    String name = stored;
    for (int i = 0; i < level.renames.size(); i++) {
      name = level.renames.getOrDefault(name, name);
    }
    return name;
  }

  private Object peek(String name) {
    Level level = open.get(depth);
    if (level.named != null) {
      return level.named.get(storedName(level, name));
    } else if (level.taken == level.items.size()) {
      throw invalid(name, "a value", null);
    }
    return level.items.get(level.taken);
  }

  private void pass(String name) {
    Level level = open.get(depth);
    if (level.named == null) {
      level.taken++;
      return;
    }
    String stored = storedName(level, name);
    level.used.add(stored);
    if (!stored.equals(name)) {
      repairs.add("Renamed " + path(stored, false) + " to " + name);
    }
  }

  private <T> T take(String name, Class<T> type, String expected) {
    Object stored = peek(name);
    if (!type.isInstance(stored)) {
      throw invalid(name, expected, stored);
    }
    pass(name);
    return type.cast(stored);
  }

  private boolean takeNull(String name) {
    boolean isNull = DataWriter.NULL.equals(peek(name));
    if (isNull) {
      pass(name);
    }
    return isNull;
  }

  @Override
  boolean lacks(String name) {
    boolean missing = peek(name) == null;
    if (missing) {
      lacked = true;
      repairs.add("Gave " + path(name, false) + " its default, because the save does not have it");
    }
    return missing;
  }

  @Override
  boolean takeDropped() {
    boolean was = dropped;
    dropped = false;
    return was;
  }

  @Override
  void open(String name, Shape shape, Object target) {
    Level level = new Level();
    level.name = name;
    level.target = target;
    if (shape == Shape.OBJECT) {
      level.named = take(name, Map.class, "an object");
    } else {
      level.items = take(name, List.class, "a list");
    }
    super.open(name, shape, target);
    open.add(level);
  }

  @Override
  void close(String name) {
    Level level = open.get(depth);
    if (level.named != null && level.used.size() < level.named.size()) {
      for (Object key : level.named.keySet()) {
        if (!level.used.contains(key)) {
          repairs.add("Dropped " + path((String) key, false) + ", which the game no longer has");
        }
      }
    }
    open.remove(depth--);
  }

  @Override
  int size(int size) {
    return open.get(depth).items.size();
  }

  @Override
  public boolean of(String name, boolean value) {
    return lacks(name) ? value : take(name, Boolean.class, "true or false");
  }

  @Override
  public float of(String name, float value) {
    return lacks(name) ? value : passNumber(name, Reals.readFloat(peek(name)));
  }

  @Override
  public double of(String name, double value) {
    return lacks(name) ? value : passNumber(name, Reals.readDouble(peek(name)));
  }

  private <N extends Number> N passNumber(String name, N number) {
    if (number == null) {
      throw invalid(name, "a number", peek(name));
    }
    pass(name);
    return number;
  }

  @Override
  public String of(String name, String value) {
    if (lacks(name)) {
      return value;
    }
    return takeNull(name) ? null : take(name, String.class, "text");
  }

  /** A field that was a float when it was saved is rounded. */
  @Override
  long whole(String name, long value, long min, long max) {
    if (lacks(name)) {
      return value;
    }
    Object stored = peek(name);
    if (!(stored instanceof Number found)) {
      throw invalid(name, "a whole number", stored);
    }
    long number = found instanceof Long ? found.longValue() : Math.round(found.doubleValue());
    if (number < min || number > max) {
      throw invalid(name, min + " to " + max, stored);
    } else if (found instanceof Double && found.doubleValue() != (double) number) {
      repairs.add("Rounded " + path(name, false) + " to a whole number");
    }
    pass(name);
    return number;
  }

  @Override
  <E extends Enum<E>> E constant(String name, E value, Class<E> given) {
    if (lacks(name)) {
      return value;
    } else if (takeNull(name)) {
      return null;
    }
    Class<E> type = given != null ? given : classes.enumType(open.get(depth).target, name, value);
    String stored = take(name, String.class, "the name of a constant");
    E constant = constantNamed(type, stored);
    for (int i = depth; constant == null && i > 0; i--) {
      constant = constantNamed(type, newestName(open.get(i), stored));
      if (constant != null) {
        repairs.add("Renamed " + stored + " in " + path(name, false) + " to " + constant.name());
      }
    }
    if (constant != null) {
      return constant;
    }
    repairs.add("Dropped " + stored + " from " + path(name, false) + ", as it no longer exists");
    lacked = true;
    dropped |= name.isEmpty();
    return value;
  }

  private static <E extends Enum<E>> E constantNamed(Class<E> type, String name) {
    for (E constant : type.getEnumConstants()) {
      if (constant.name().equals(name)) {
        return constant;
      }
    }
    return null;
  }

  @Override
  @SuppressWarnings("unchecked")
  <T> T coded(String name, T snapshot, Codec<T> codec) {
    SaveData data = SaveData.fromMap(take(name, Map.class, "an object"));
    try {
      return codec.read(data);
    } catch (SaveException e) {
      throw new SaveException("in " + path(name, true) + ", " + e.getMessage(), e);
    }
  }

  @Override
  String storedKind(String name, Set<String> known) {
    Object stored = peek(name);
    if (DataWriter.NULL.equals(stored)) {
      return null;
    }
    Object kind = stored instanceof Map<?, ?> object ? object.get(Adapter.KIND) : stored;
    String newest = kind instanceof String text ? text : "";
    for (int i = depth; !known.contains(newest) && i > 0; i--) {
      newest = newestName(open.get(i), newest);
    }
    if (!known.contains(newest)) {
      throw invalid(name, "one of the kinds " + known, kind);
    }
    return newest;
  }

  @Override
  <T> T reference(String name, T value, Supplier<? extends T> maker) {
    if (maker == null && value != null && DataWriter.NULL.equals(peek(name))) {
      // The game may be unable to do without it, since it gave no way to make another.
      throw invalid(name, "an object", null);
    } else if (takeNull(name)) {
      return null;
    } else if (value != null && (maker == null || filled.add(value))) {
      filledInThisRead.add(value);
      return value;
    } else if (maker == null) {
      throw new IllegalStateException(path(name, true) + SaveCheck.NEEDS_MAKER);
    }
    return maker.get();
  }

  @Override
  <T> T immutable(String name, T value, Supplier<T> blank, Adapter.Field<T> content) {
    if (lacks(name)) {
      return value;
    }
    return takeNull(name) ? null : content.list(this, name, blank.get());
  }

  @Override
  <A> A primitives(String name, A array, ArrayType<A> type) {
    if (lacks(name)) {
      return array;
    }
    A present = reference(name, array, type.empty);
    if (present == null) {
      return null;
    }
    open(name, Shape.LIST, present);
    int size = size(0);
    A target = size == type.length(present) ? present : type.maker.apply(size);
    type.list(this, target);
    System.arraycopy(target, 0, present, 0, Math.min(size, type.length(present)));
    close(name);
    return target;
  }

  /** Without positions, the same repair to many members or items reads the same. */
  private String path(String name, boolean withPositions) {
    StringBuilder path = new StringBuilder(part);
    if (withPositions && place >= 0) {
      path.append('[').append(place).append(']');
    }
    for (int i = 1; i <= depth; i++) {
      Level level = open.get(i);
      if (level.named != null) {
        path.append('.').append(i == depth ? name : open.get(i + 1).name);
      } else if (withPositions) {
        path.append('[').append(i == depth ? level.taken : level.taken - 1).append(']');
      }
    }
    return path.toString();
  }

  private SaveException invalid(String name, String expected, Object found) {
    String words = found == null || DataWriter.NULL.equals(found)
        ? "nothing"
        : Ascii.truncate(found instanceof String ? "\"" + found + "\"" : "" + found, 40, "...");
    return new SaveException(
        "at " + path(name, true) + ": expected " + expected + " but found " + words, null);
  }
}

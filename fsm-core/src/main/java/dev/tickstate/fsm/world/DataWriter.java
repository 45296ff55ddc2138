package dev.tickstate.fsm.world;

import static com.google.common.base.Preconditions.checkState;

import dev.tickstate.fsm.save.Codec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.NullUnmarked;

/** The pass that turns fields into the maps, lists and plain values of which a save is made. */
@NullUnmarked
final class DataWriter extends Fields {
  /** JSON's own null would read as a field that the save lacks. */
  static final Map<String, Object> NULL = Map.of("$null", true);

  /** Whether people will read it, for whom sets and maps go by their keys and not by position. */
  private final boolean shown;

  private final List<Level> open = new ArrayList<>();

  private record Level(Shape shape, Object target, Map<String, Object> named, List<Object> items) {}

  private DataWriter(SavedClasses classes, boolean shown) {
    super(classes);
    this.shown = shown;
  }

  static DataWriter forSave(SavedClasses classes) {
    return new DataWriter(classes, false);
  }

  static DataWriter forShow(SavedClasses classes) {
    return new DataWriter(classes, true);
  }

  <T> Object write(T value, Adapter<T> adapter) {
    List<Object> result = new ArrayList<>(1);
    depth = 0;
    open.clear();
    open.add(new Level(Shape.LIST, this, null, result));
    adapter.list(this, ITEM, value);
    return result.get(0);
  }

  private void put(String name, Object value) {
    Level level = open.get(depth);
    Object stored = value != null ? value : shown ? "null" : NULL;
    if (level.named == null) {
      level.items.add(stored);
    } else {
      checkState(
          level.named.put(name, stored) == null,
          "%s lists two fields named %s",
          level.target.getClass(),
          name);
    }
  }

  @Override
  void open(String name, Shape shape, Object target) {
    super.open(name, shape, target);
    open.add(
        shape == Shape.OBJECT
            ? new Level(shape, target, new LinkedHashMap<>(), null)
            : new Level(shape, target, null, new ArrayList<>()));
  }

  @Override
  void close(String name) {
    Level level = open.remove(depth--);
    if (shown && (level.shape == Shape.SET || level.shape == Shape.MAP)) {
      put(name, byKey(level));
    } else {
      put(name, level.named == null ? level.items : level.named);
    }
  }

  private static Map<String, Object> byKey(Level level) {
    Map<String, Object> byKey = new TreeMap<>();
    for (Object item : level.items) {
      if (level.shape == Shape.MAP && item instanceof List<?> entry) {
        byKey.put("[" + entry.get(0) + "]", entry.get(1));
      } else {
        byKey.put("[" + item + "]", "present");
      }
    }
    return byKey;
  }

  @Override
  public boolean of(String name, boolean value) {
    put(name, value);
    return value;
  }

  @Override
  public float of(String name, float value) {
    put(name, Reals.write(value));
    return value;
  }

  @Override
  public double of(String name, double value) {
    put(name, Reals.write(value));
    return value;
  }

  @Override
  public String of(String name, String value) {
    put(name, value);
    return value;
  }

  @Override
  long whole(String name, long value, long min, long max) {
    put(name, value);
    return value;
  }

  @Override
  <E extends Enum<E>> E constant(String name, E value, Class<E> type) {
    put(name, value == null ? null : value.name());
    return value;
  }

  @Override
  <T> T coded(String name, T snapshot, Codec<T> codec) {
    put(name, codec.write(snapshot).toMap());
    return snapshot;
  }

  @Override
  <T> T reference(String name, T value, Supplier<? extends T> maker) {
    if (value == null) {
      put(name, null);
    }
    return value;
  }
}

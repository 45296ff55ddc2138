package dev.tickstate.fsm.world;

import dev.tickstate.fsm.save.Codec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.NullUnmarked;

/** A pass that only looks at what is listed, and knows the objects that it is inside. */
@NullUnmarked
abstract class Walker extends Fields {
  private final List<Object> owners = new ArrayList<>();

  Walker(SavedClasses classes) {
    super(classes);
  }

  /** Hears of every field. The value is null only if the field is; a primitive's is left out. */
  void note(String name, Object value) {}

  /** Returns the object or collection whose content is being listed, or null outside any. */
  final Object owner() {
    return owners.isEmpty() ? null : owners.get(owners.size() - 1);
  }

  @Override
  void open(String name, Shape shape, Object target) {
    super.open(name, shape, target);
    owners.add(target);
  }

  @Override
  void close(String name) {
    super.close(name);
    owners.remove(owners.size() - 1);
  }

  @Override
  public final boolean of(String name, boolean value) {
    note(name, this);
    return value;
  }

  @Override
  public final float of(String name, float value) {
    note(name, this);
    return value;
  }

  @Override
  public final double of(String name, double value) {
    note(name, this);
    return value;
  }

  @Override
  public final String of(String name, String value) {
    note(name, value);
    return value;
  }

  @Override
  final long whole(String name, long value, long min, long max) {
    note(name, this);
    return value;
  }

  @Override
  <E extends Enum<E>> E constant(String name, E value, Class<E> type) {
    if (type == null && value != null && !name.isEmpty()) {
      classes.enumType(owner(), name, value);
    }
    note(name, value);
    return value;
  }

  @Override
  <T> T coded(String name, T snapshot, Codec<T> codec) {
    return snapshot;
  }

  @Override
  <T> T reference(String name, T value, Supplier<? extends T> maker) {
    note(name, value);
    return value;
  }

  @Override
  final <T> T immutable(String name, T value, Supplier<T> blank, Adapter.Field<T> content) {
    note(name, value);
    if (value != null && !(value instanceof Number || value instanceof Boolean)) {
      insideImmutable(name, blank.get(), value, content);
    }
    return value;
  }

  <T> void insideImmutable(String name, T blank, T value, Adapter.Field<T> content) {}

  @Override
  <A> A primitives(String name, A array, ArrayType<A> type) {
    note(name, array);
    return array;
  }
}

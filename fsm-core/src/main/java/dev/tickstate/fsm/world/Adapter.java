package dev.tickstate.fsm.world;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.world.Fields.Shape;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.NullUnmarked;

/**
 * How to list the values of one type: the items of a collection, or a type that cannot implement
 * {@link Saved}. It is immutable, so make it once and keep it in a constant.
 *
 * <pre>{@code
 * static final Adapter<Point> POINT =
 *     Adapter.of(Point::new, (f, p) -> p.set(f.of("x", p.x), f.of("y", p.y)));
 * }</pre>
 *
 * @param <T> the type listed; its values may be null
 * @since 0.3.0
 */
@NullUnmarked // A result is null only where the field was, which annotations cannot say.
public final class Adapter<T> {
  /** Strings. */
  public static final Adapter<String> STRING = ofField((f, name, text) -> f.of(name, text));

  /** Boxed booleans. */
  public static final Adapter<Boolean> BOOLEAN =
      immutable(false, (f, name, flag) -> f.of(name, flag.booleanValue()));

  // A number that comes back unchanged keeps its box, so that a checksum allocates nothing.

  /** Boxed ints. */
  public static final Adapter<Integer> INT = immutable(0, (f, name, number) -> {
    int result = f.of(name, number.intValue());
    return result == number ? number : Integer.valueOf(result);
  });

  /** Boxed longs, such as the ids of a crowd's members. */
  public static final Adapter<Long> LONG = immutable(0L, (f, name, number) -> {
    long result = f.of(name, number.longValue());
    return result == number ? number : Long.valueOf(result);
  });

  /** Boxed floats. */
  public static final Adapter<Float> FLOAT = immutable(0f, (f, name, number) -> {
    float result = f.of(name, number.floatValue());
    return Float.compare(result, number) == 0 ? number : Float.valueOf(result);
  });

  /** Boxed doubles. */
  public static final Adapter<Double> DOUBLE = immutable(0d, (f, name, number) -> {
    double result = f.of(name, number.doubleValue());
    return Double.compare(result, number) == 0 ? number : Double.valueOf(result);
  });

  /** The field in which a save says which of several kinds an object is. */
  static final String KIND = "$kind";

  /**
   * Lists a value as one field.
   *
   * @param <T> the type listed
   */
  @FunctionalInterface
  public interface Field<T> {
    /** Passes the name and the value to one method of {@code f}, and returns its result. */
    T list(Fields f, String name, T value);
  }

  private final Field<T> field;

  private Adapter(Field<T> field) {
    this.field = field;
  }

  /** Returns an adapter for the {@link Saved} objects of the one class that {@code maker} makes. */
  public static <T extends Saved> Adapter<T> of(Supplier<? extends T> maker) {
    requireNonNull(maker, "maker");
    return new Adapter<>((f, name, value) -> f.of(name, value, maker));
  }

  /**
   * Returns an adapter for a changeable type, which is restored in place.
   *
   * @param maker makes a blank value when a load needs one
   * @param fields lists a value's fields as {@link Saved#fields} would, and returns the value
   */
  public static <T> Adapter<T> of(Supplier<? extends T> maker, BiFunction<Fields, T, T> fields) {
    requireNonNull(maker, "maker");
    Field<T> content = asObject(fields);
    return new Adapter<>((f, name, value) -> {
      if (f.lacks(name)) {
        return value;
      }
      T target = f.reference(name, value, maker);
      return target == null ? null : content.list(f, name, target);
    });
  }

  /**
   * Returns an adapter for a type whose values never change, such as a record. A checkpoint keeps
   * only the reference.
   *
   * @param blank gives the defaults of fields that a save lacks
   * @param fields returns a value made of the results, as in {@code new Cell(f.of("x", c.x()))}
   */
  public static <T> Adapter<T> ofImmutable(T blank, BiFunction<Fields, T, T> fields) {
    return immutable(requireNonNull(blank, "blank"), asObject(fields));
  }

  /** Returns an adapter for an enum's constants. */
  public static <E extends Enum<E>> Adapter<E> ofEnum(Class<E> type) {
    requireNonNull(type, "type");
    return new Adapter<>((f, name, value) -> f.of(name, value, type));
  }

  /**
   * Returns an adapter for {@link Saved} objects of several classes. A save holds the name of each
   * one's kind. Every maker is called once now, to learn its class.
   *
   * @throws IllegalArgumentException if two makers make the same class
   */
  public static <T extends Saved> Adapter<T> ofKinds(Map<String, Supplier<? extends T>> kinds) {
    Map<String, Supplier<? extends T>> makers = new TreeMap<>(kinds);
    Map<Class<?>, String> names = new HashMap<>();
    makers.forEach((kind, maker) -> {
      String rival = names.put(maker.get().getClass(), kind);
      checkArgument(rival == null, "The kinds %s and %s have the same class", rival, kind);
    });
    return new Adapter<>((f, name, value) -> {
      if (f.lacks(name)) {
        return value;
      }
      String present = value == null ? null : names.get(value.getClass());
      if (value != null && present == null) {
        throw new IllegalStateException(
            Reflection.nameOf(value) + " is none of the kinds " + makers.keySet());
      }
      String stored = f.storedKind(name, makers.keySet());
      String kind = stored == null ? present : stored;
      T kept = stored == null || stored.equals(present) ? value : null;
      T target = f.reference(name, kept, kind == null ? () -> null : makers.get(kind));
      if (target != null) {
        f.open(name, Shape.OBJECT, target);
        f.of(KIND, kind);
        f.inside(target);
        f.close(name);
      }
      return target;
    });
  }

  /**
   * Returns an adapter for anything that {@link Fields} can list, such as the rows of a grid:
   * {@code Adapter.<int[]>ofField((f, name, row) -> f.of(name, row))}.
   */
  public static <T> Adapter<T> ofField(Field<T> field) {
    return new Adapter<>(requireNonNull(field, "field"));
  }

  private static <T> Adapter<T> immutable(T blank, Field<T> content) {
    Supplier<T> maker = () -> blank;
    return new Adapter<>((f, name, value) -> f.immutable(name, value, maker, content));
  }

  private static <T> Field<T> asObject(BiFunction<Fields, T, T> fields) {
    requireNonNull(fields, "fields");
    return (f, name, value) -> {
      f.open(name, Shape.OBJECT, value);
      T result = fields.apply(f, value);
      f.close(name);
      return result;
    };
  }

  T list(Fields f, String name, T value) {
    return field.list(f, name, value);
  }
}

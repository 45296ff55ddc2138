package dev.tickstate.fsm.world;

import static dev.tickstate.fsm.internal.store.StateHash.mix;

import dev.tickstate.fsm.internal.store.StateHash;
import dev.tickstate.fsm.save.Codec;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.NullUnmarked;

/**
 * The pass that takes a checksum. Recordings store the result, so it must never change.
 *
 * <p>An object's hash is a sum with one term for each field, made of its name and its value, so the
 * order in which fields are listed does not matter. In a list the position stands for the name, and
 * in a set or a map nothing does.
 */
@NullUnmarked
final class Hasher extends Fields {
  private static final long NULL = 0x6E756C6C_6E756C6CL;
  private static final long NAME_FACTOR = 0xD6E8FEB8_6659FD93L;
  private static final int UNORDERED = -1;

  private long sum;
  /** The position of the next item, or {@link #UNORDERED}. */
  private int position;

  // The same two for each level that is open.
  private long[] outerSums = new long[8];
  private int[] outerPositions = new int[8];

  private FieldHashes byField;
  /** Tells apart the members of a crowd in {@link #byField}. */
  private long memberFactor;

  Hasher(SavedClasses classes) {
    super(classes);
  }

  /** Returns the hash of what the source lists, and adds that of each field to {@code fields}. */
  long hash(Saved source, FieldHashes fields) {
    byField = fields;
    depth = 0;
    sum = 0;
    position = 0;
    source.fields(this);
    return sum;
  }

  @Override
  void member(Saved context, Supplier<? extends Saved> maker) {
    if (context == null) {
      add(ITEM, NULL);
      return;
    }
    classes.check(context);
    open(ITEM, Shape.OBJECT, context);
    context.fields(this);
    close(ITEM);
  }

  private void add(String name, long value) {
    long key = name.hashCode();
    if (name.isEmpty() && position != UNORDERED) {
      key = ++position;
    }
    long term = mix(value + key * NAME_FACTOR);
    sum += term;
    if (depth == 1) {
      byField.add(name, term * memberFactor);
    }
  }

  @Override
  void open(String name, Shape shape, Object target) {
    if (depth == 0) {
      memberFactor = 2L * position + 1;
      byField.nextObject();
    } else if (depth == outerSums.length) {
      outerSums = Arrays.copyOf(outerSums, 2 * depth);
      outerPositions = Arrays.copyOf(outerPositions, 2 * depth);
    }
    outerSums[depth] = sum;
    outerPositions[depth] = position;
    super.open(name, shape, target);
    sum = 0;
    position = shape == Shape.SET || shape == Shape.MAP ? UNORDERED : 0;
  }

  @Override
  void close(String name) {
    long inner = sum;
    depth--;
    sum = outerSums[depth];
    position = outerPositions[depth];
    add(name, inner);
  }

  @Override
  public boolean of(String name, boolean value) {
    add(name, value ? 1 : 0);
    return value;
  }

  @Override
  public float of(String name, float value) {
    of(name, (double) value);
    return value;
  }

  /** Every NaN counts as the same one, since processors differ in the bits that they give it. */
  @Override
  public double of(String name, double value) {
    add(name, Double.doubleToLongBits(value));
    return value;
  }

  @Override
  public String of(String name, String value) {
    add(name, value == null ? NULL : StateHash.ofText(value));
    return value;
  }

  @Override
  long whole(String name, long value, long min, long max) {
    add(name, value);
    return value;
  }

  @Override
  <E extends Enum<E>> E constant(String name, E value, Class<E> type) {
    add(name, value == null ? NULL : value.name().hashCode());
    return value;
  }

  @Override
  <T> T coded(String name, T snapshot, Codec<T> codec) {
    add(name, codec.write(snapshot).checksum());
    return snapshot;
  }

  @Override
  <T> T reference(String name, T value, Supplier<? extends T> maker) {
    if (value == null) {
      add(name, NULL);
    }
    return value;
  }
}

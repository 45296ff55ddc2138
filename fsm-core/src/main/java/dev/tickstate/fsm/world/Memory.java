package dev.tickstate.fsm.world;

import dev.tickstate.fsm.save.Codec;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.NullUnmarked;

/**
 * The pass that takes a checkpoint, and the place where it is kept. Values are stored without their
 * names, in the order listed, in arrays that are used again.
 */
@NullUnmarked
final class Memory extends Fields {
  long[] wholes = {};
  /** Floats are kept here too, because JavaScript computes them with a double's precision. */
  double[] reals = {};

  Object[] references = {};
  /** The contents of each primitive array, in one of the same type that may be longer. */
  Object[] copies = {};

  private int wholeCount;
  private int realCount;
  private int referenceCount;
  private int copyCount;

  Memory(SavedClasses classes) {
    super(classes);
  }

  /** Forgets what it held, and keeps what the source lists. */
  Memory take(Saved source) {
    int before = referenceCount;
    depth = 0;
    wholeCount = 0;
    realCount = 0;
    referenceCount = 0;
    copyCount = 0;
    source.fields(this);
    if (referenceCount < before) {
      Arrays.fill(references, referenceCount, before, null);
    }
    return this;
  }

  /** The crowd's own checkpoint holds the reference. */
  @Override
  void member(Saved context, Supplier<? extends Saved> maker) {
    if (context != null) {
      classes.check(context);
      context.fields(this);
    }
  }

  private long keep(long value) {
    if (wholeCount == wholes.length) {
      wholes = Arrays.copyOf(wholes, 2 * wholeCount + 8);
    }
    wholes[wholeCount++] = value;
    return value;
  }

  private <T> T keepReference(T value) {
    if (referenceCount == references.length) {
      references = Arrays.copyOf(references, 2 * referenceCount + 8);
    }
    // Most references stay the same, and storing one costs the collector's barrier.
    if (references[referenceCount] != value) {
      references[referenceCount] = value;
    }
    referenceCount++;
    return value;
  }

  @Override
  public boolean of(String name, boolean value) {
    keep(value ? 1 : 0);
    return value;
  }

  @Override
  public float of(String name, float value) {
    of(name, (double) value);
    if (Float.isNaN(value)) {
      // Widening may alter the bits of a NaN.
      keep(Float.floatToRawIntBits(value));
    }
    return value;
  }

  @Override
  public double of(String name, double value) {
    if (realCount == reals.length) {
      reals = Arrays.copyOf(reals, 2 * realCount + 8);
    }
    reals[realCount++] = value;
    return value;
  }

  @Override
  public String of(String name, String value) {
    return keepReference(value);
  }

  @Override
  long whole(String name, long value, long min, long max) {
    return keep(value);
  }

  @Override
  <E extends Enum<E>> E constant(String name, E value, Class<E> type) {
    return keepReference(value);
  }

  @Override
  <T> T coded(String name, T snapshot, Codec<T> codec) {
    return keepReference(snapshot);
  }

  @Override
  <T> T reference(String name, T value, Supplier<? extends T> maker) {
    return keepReference(value);
  }

  @Override
  <T> T immutable(String name, T value, Supplier<T> blank, Adapter.Field<T> content) {
    return keepReference(value);
  }

  @Override
  int size(int size) {
    return (int) keep(size);
  }

  @Override
  @SuppressWarnings("unchecked")
  <A> A primitives(String name, A array, ArrayType<A> type) {
    if (keepReference(array) != null) {
      if (copyCount == copies.length) {
        copies = Arrays.copyOf(copies, 2 * copyCount + 2);
      }
      Object copy = copies[copyCount];
      int length = type.length(array);
      if (copy == null || copy.getClass() != array.getClass() || type.length((A) copy) < length) {
        copy = type.maker.apply(length);
      }
      System.arraycopy(array, 0, copy, 0, length);
      copies[copyCount++] = copy;
    }
    return array;
  }
}

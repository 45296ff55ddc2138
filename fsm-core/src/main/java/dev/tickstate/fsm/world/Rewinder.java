package dev.tickstate.fsm.world;

import dev.tickstate.fsm.save.Codec;
import java.util.function.Supplier;
import org.jspecify.annotations.NullUnmarked;

/** The pass that gives fields the values in a {@link Memory}, in the order they were kept. */
@NullUnmarked
@SuppressWarnings("unchecked")
final class Rewinder extends Restoring {
  private Memory memory;
  private int whole;
  private int real;
  private int reference;
  private int copy;

  Rewinder(SavedClasses classes) {
    super(classes);
  }

  /** Returns one for undoing a few side effects, which disturbs no snapshot that is unchanged. */
  static Rewinder ofChanges(SavedClasses classes) {
    Rewinder rewinder = new Rewinder(classes);
    rewinder.skipsEqualSnapshots = true;
    return rewinder;
  }

  void rewind(Saved target, Memory from) {
    memory = from;
    depth = 0;
    whole = 0;
    real = 0;
    reference = 0;
    copy = 0;
    forgetFrom(0);
    target.fields(this);
    memory = null;
  }

  @Override
  void member(Saved context, Supplier<? extends Saved> maker) {
    if (context != null) {
      context.fields(this);
    }
  }

  @Override
  public boolean of(String name, boolean value) {
    return memory.wholes[whole++] != 0;
  }

  @Override
  public float of(String name, float value) {
    double kept = memory.reals[real++];
    return Double.isNaN(kept) ? Float.intBitsToFloat((int) memory.wholes[whole++]) : (float) kept;
  }

  @Override
  public double of(String name, double value) {
    return memory.reals[real++];
  }

  @Override
  public String of(String name, String value) {
    return (String) memory.references[reference++];
  }

  @Override
  long whole(String name, long value, long min, long max) {
    return memory.wholes[whole++];
  }

  @Override
  <E extends Enum<E>> E constant(String name, E value, Class<E> type) {
    return (E) memory.references[reference++];
  }

  @Override
  <T> T coded(String name, T snapshot, Codec<T> codec) {
    return (T) memory.references[reference++];
  }

  @Override
  <T> T reference(String name, T value, Supplier<? extends T> maker) {
    return (T) memory.references[reference++];
  }

  @Override
  <T> T immutable(String name, T value, Supplier<T> blank, Adapter.Field<T> content) {
    return (T) memory.references[reference++];
  }

  @Override
  int size(int size) {
    return (int) memory.wholes[whole++];
  }

  @Override
  <A> A primitives(String name, A array, ArrayType<A> type) {
    A target = (A) memory.references[reference++];
    if (target != null) {
      System.arraycopy(memory.copies[copy++], 0, target, 0, type.length(target));
    }
    return target;
  }
}

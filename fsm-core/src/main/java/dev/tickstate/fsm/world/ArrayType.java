package dev.tickstate.fsm.world;

import static dev.tickstate.fsm.world.Fields.ITEM;

import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** What differs between the eight types of primitive array. */
final class ArrayType<A> {
  static final ArrayType<boolean[]> BOOLEANS =
      new ArrayType<>(boolean[]::new, a -> a.length, (f, a, i) -> a[i] = f.of(ITEM, a[i]));
  static final ArrayType<byte[]> BYTES =
      new ArrayType<>(byte[]::new, a -> a.length, (f, a, i) -> a[i] = f.of(ITEM, a[i]));
  static final ArrayType<char[]> CHARS =
      new ArrayType<>(char[]::new, a -> a.length, (f, a, i) -> a[i] = f.of(ITEM, a[i]));
  static final ArrayType<short[]> SHORTS =
      new ArrayType<>(short[]::new, a -> a.length, (f, a, i) -> a[i] = f.of(ITEM, a[i]));
  static final ArrayType<int[]> INTS =
      new ArrayType<>(int[]::new, a -> a.length, (f, a, i) -> a[i] = f.of(ITEM, a[i]));
  static final ArrayType<long[]> LONGS =
      new ArrayType<>(long[]::new, a -> a.length, (f, a, i) -> a[i] = f.of(ITEM, a[i]));
  static final ArrayType<float[]> FLOATS =
      new ArrayType<>(float[]::new, a -> a.length, (f, a, i) -> a[i] = f.of(ITEM, a[i]));
  static final ArrayType<double[]> DOUBLES =
      new ArrayType<>(double[]::new, a -> a.length, (f, a, i) -> a[i] = f.of(ITEM, a[i]));

  private interface Element<A> {
    void list(Fields f, A array, int index);
  }

  final IntFunction<A> maker;
  final Supplier<A> empty;
  private final ToIntFunction<A> length;
  private final Element<A> element;

  private ArrayType(IntFunction<A> maker, ToIntFunction<A> length, Element<A> element) {
    this.maker = maker;
    this.empty = () -> maker.apply(0);
    this.length = length;
    this.element = element;
  }

  int length(A array) {
    return length.applyAsInt(array);
  }

  void list(Fields f, A array) {
    for (int i = 0, end = length(array); i < end; i++) {
      element.list(f, array, i);
    }
  }
}

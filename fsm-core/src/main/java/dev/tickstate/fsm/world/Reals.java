package dev.tickstate.fsm.world;

import com.google.common.primitives.UnsignedLongs;
import org.jspecify.annotations.Nullable;

/** The stored form of floats and doubles: a number where JSON has one, and otherwise a word. */
final class Reals {
  private static final String NAN = "NaN";
  private static final String DOUBLE_BITS = "NaN:d";
  private static final String FLOAT_BITS = "NaN:f";
  private static final String MINUS_ZERO = "-0";

  private Reals() {}

  static Object write(double value) {
    long bits = Double.doubleToRawLongBits(value);
    if (Double.isNaN(value)) {
      return bits == Double.doubleToLongBits(value) ? NAN : DOUBLE_BITS + Long.toHexString(bits);
    } else if (Double.isInfinite(value)) {
      return value > 0 ? "Infinity" : "-Infinity";
    }
    // JavaScript prints a negative zero without its sign.
    return bits == Long.MIN_VALUE ? MINUS_ZERO : (Object) value;
  }

  /** Writes 0.1f as 0.1, rather than as the double that it widens to, if that reads back alike. */
  static Object write(float value) {
    if (Float.isNaN(value)) {
      int bits = Float.floatToRawIntBits(value);
      return bits == Float.floatToIntBits(value) ? NAN : FLOAT_BITS + Integer.toHexString(bits);
    } else if (Float.isInfinite(value) || value == 0) {
      return write((double) value);
    }
    double brief = Double.parseDouble(Float.toString(value));
    return (float) brief == value ? brief : (double) value;
  }

  /** Returns null if what is stored is no number. */
  static @Nullable Double readDouble(Object stored) {
    if (stored instanceof Number number) {
      return number.doubleValue();
    } else if (stored.equals("Infinity")) {
      return Double.POSITIVE_INFINITY;
    } else if (stored.equals("-Infinity")) {
      return Double.NEGATIVE_INFINITY;
    } else if (stored.equals(MINUS_ZERO)) {
      return -0.0;
    } else if (stored.equals(NAN) || bitsAfter(FLOAT_BITS, stored) != null) {
      return Double.NaN;
    }
    Long bits = bitsAfter(DOUBLE_BITS, stored);
    return bits == null ? null : Double.longBitsToDouble(bits);
  }

  static @Nullable Float readFloat(Object stored) {
    Long bits = bitsAfter(FLOAT_BITS, stored);
    if (bits != null) {
      return Float.intBitsToFloat(bits.intValue());
    }
    Double wide = readDouble(stored);
    return wide == null ? null : wide.floatValue();
  }

  private static @Nullable Long bitsAfter(String prefix, Object stored) {
    try {
      return stored instanceof String text && text.startsWith(prefix)
          ? UnsignedLongs.parseUnsignedLong(text.substring(prefix.length()), 16)
          : null;
    } catch (NumberFormatException notBits) {
      return null;
    }
  }
}

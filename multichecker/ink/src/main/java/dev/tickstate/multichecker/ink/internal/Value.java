package dev.tickstate.multichecker.ink.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * What a variable or an expression holds. Every value is immutable, and prints as Ink prints it.
 */
public sealed interface Value
    permits Value.Num,
        Value.Bool,
        Value.Text,
        Value.Target,
        Value.Ref,
        Value.Tag,
        Value.Nothing,
        InkList {

  /** Returns whether it passes as a condition. */
  default boolean isTrue() {
    return false;
  }

  /**
   * A number.
   *
   * @param integer whether Ink types it as an integer, which makes division round down
   */
  record Num(double value, boolean integer) implements Value {
    public Num {
      if (Double.isNaN(value)) {
        throw new StoryException("the result is not a number");
      }
      value += 0.0; // Turns -0 into 0.
    }

    /** Any whole result is an integer, even that of two fractions. */
    public static Num of(double value) {
      return new Num(value, value % 1 == 0);
    }

    @Override
    public boolean isTrue() {
      return value != 0;
    }

    /** Gives the fewest digits that identify the number, laid out as in JavaScript. */
    @Override
    public String toString() {
      double size = Math.abs(value);
      if (Double.isInfinite(value)) {
        return Double.toString(value);
      } else if (size < 1e15 && value % 1 == 0) {
        return Long.toString((long) value);
      }
      BigDecimal exact = new BigDecimal(value);
      BigDecimal rounded;
      int digits = 0;
      do {
        rounded = exact.round(new MathContext(++digits, RoundingMode.HALF_EVEN));
      } while (Double.parseDouble(rounded.toString()) != value);
      return size >= 1e-6 && size < 1e21
          ? rounded.toPlainString()
          : rounded.toString().replace('E', 'e');
    }
  }

  record Bool(boolean value) implements Value {
    @Override
    public boolean isTrue() {
      return value;
    }

    @Override
    public String toString() {
      return Boolean.toString(value);
    }
  }

  record Text(String value) implements Value {
    public Text {
      Budget.limit(value.length(), Budget.MAX_TEXT, "characters in a text");
    }

    @Override
    public boolean isTrue() {
      return !value.isEmpty();
    }

    @Override
    public String toString() {
      return value;
    }
  }

  /** A place in the story, written {@code -> knot}. */
  record Target(String path) implements Value {
    @Override
    public boolean isTrue() {
      throw new StoryException("'-> " + path + "' is a place, and cannot be a condition");
    }

    @Override
    public String toString() {
      return "DivertTargetValue(" + path + ")";
    }
  }

  /**
   * A variable passed with {@code ref}.
   *
   * @param depth which frame holds it, counted from 1; 0 for a global, and -1 if not yet known
   */
  record Ref(String name, int depth) implements Value {}

  /** A tag that waits beneath its label until the choice takes both. */
  record Tag(String text) implements Value {}

  /** The result of a function that returns nothing. */
  enum Nothing implements Value {
    INSTANCE
  }
}

package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The arithmetic and comparisons of actions. */
final class Operators {
  /** A double holds every decimal of this many digits, so a longer one was never typed as such. */
  private static final int DECIMAL_DIGITS = 15;

  private Operators() {}

  static double signed(String operator, @Nullable Object operand) {
    double number = ActionArguments.convert(operand, Double.class, "an operand");
    return operator.equals("-") ? 0 - number : number;
  }

  static Object apply(String operator, @Nullable Object left, @Nullable Object right) {
    if (left instanceof Double a && right instanceof Double b) {
      return ofNumbers(operator, a, b);
    } else if (operator.equals("==") || operator.equals("!=")) {
      return Objects.equals(left, right) == operator.equals("==");
    } else if (operator.equals("+") && (left instanceof String || right instanceof String)) {
      return ActionArguments.show(left) + ActionArguments.show(right);
    }
    Integer order = order(left, right);
    checkArgument(
        order != null && (operator.startsWith("<") || operator.startsWith(">")),
        "'%s' is not supported between %s and %s",
        operator,
        ActionArguments.show(left),
        ActionArguments.show(right));
    return ofNumbers(operator, order, 0);
  }

  /** Null comes before everything. Values of two types have no order. */
  private static @Nullable Integer order(@Nullable Object left, @Nullable Object right) {
    if (left == null || right == null) {
      return Boolean.compare(left != null, right != null);
    } else if (left instanceof String a && right instanceof String b) {
      return a.compareTo(b);
    } else if (left instanceof Boolean a && right instanceof Boolean b) {
      return a.compareTo(b);
    } else if (left instanceof Comparable<?> && left.getClass().isInstance(right)) {
      @SuppressWarnings("unchecked") // The right one is of the left one's own class.
      Comparable<Object> comparable = (Comparable<Object>) left;
      return comparable.compareTo(right);
    }
    return null;
  }

  private static Object ofNumbers(String operator, double a, double b) {
    return switch (operator) {
      case "==" -> a == b;
      case "!=" -> a != b;
      case "<" -> a < b;
      case "<=" -> a <= b;
      case ">" -> a > b;
      case ">=" -> a >= b;
      default -> calculate(operator, a, b);
    };
  }

  /** Works in decimal where both numbers are decimals, so that 0.3 - 0.1 is 0.2. */
  private static double calculate(String operator, double a, double b) {
    boolean whole = a == Math.rint(a) && b == Math.rint(b);
    if (!whole && b != 0 && isDecimal(a) && isDecimal(b)) {
      BigDecimal x = BigDecimal.valueOf(a);
      BigDecimal y = BigDecimal.valueOf(b);
      BigDecimal result = switch (operator) {
        case "+" -> x.add(y);
        case "-" -> x.subtract(y);
        case "*" -> x.multiply(y);
        case "/" -> x.divide(y, MathContext.DECIMAL128);
        default -> x.remainder(y);
      };
      return result.doubleValue();
    }
    return switch (operator) {
      case "+" -> a + b;
      case "-" -> a - b;
      case "*" -> a * b;
      case "/" -> a / b;
      default -> a % b;
    };
  }

  private static boolean isDecimal(double number) {
    return Double.isFinite(number) && BigDecimal.valueOf(number).precision() <= DECIMAL_DIGITS;
  }
}

package dev.tickstate.multichecker.ink.internal;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ink's operators, and the built-in functions that depend on their arguments alone. */
final class Operators {
  static final Set<String> UNARY = Set.of(
      "_",
      "!",
      "FLOOR",
      "CEILING",
      "INT",
      "FLOAT",
      "LIST_MIN",
      "LIST_MAX",
      "LIST_ALL",
      "LIST_COUNT",
      "LIST_VALUE",
      "LIST_INVERT");
  static final Set<String> BINARY = Set.of(
      "+", "-", "*", "/", "%", "==", "!=", "<", ">", "<=", ">=", "&&", "||", "MIN", "MAX", "POW",
      "?", "!?", "L^");

  private Operators() {}

  static Value apply(String name, Value operand, Lists lists) {
    Value result = null;
    if (operand instanceof InkList list) {
      result = onList(name, list, lists);
    } else if (isNumeric(operand)) {
      result = onNumber(name, numeric(operand));
    }
    if (result == null) {
      throw new StoryException("'" + name + "' cannot take " + describe(operand));
    }
    return result;
  }

  static Value apply(String name, Value left, Value right, Lists lists) {
    Value result = null;
    if (isNumeric(left) && isNumeric(right)) {
      result = onNumbers(name, numeric(left), numeric(right));
    } else if (isPrintable(left) && isPrintable(right)) {
      result = onTexts(name, left.toString(), right.toString());
    } else if (left instanceof Value.Target && right instanceof Value.Target) {
      result = equality(name, left.equals(right));
    } else if (left instanceof InkList list && isShift(name, right)) {
      result = lists.shifted(list, numeric(right).value() * (name.equals("+") ? 1 : -1));
    } else if (left instanceof InkList first && right instanceof InkList second) {
      result = onLists(name, first, second);
    } else if ((left instanceof InkList && isPrintable(right))
        || (isPrintable(left) && right instanceof InkList)) {
      result = logic(name, left, right);
    }
    if (result == null) {
      throw new StoryException(
          "'" + name + "' cannot take " + describe(left) + " and " + describe(right));
    }
    return result;
  }

  private static @Nullable Value onNumber(String name, Value.Num number) {
    double x = number.value();
    return switch (name) {
      case "_" -> new Value.Num(-x, number.integer());
      case "!" -> number.integer() ? new Value.Bool(x == 0) : new Value.Num(x == 0 ? 1 : 0, false);
      case "FLOOR" -> new Value.Num(Math.floor(x), number.integer());
      case "CEILING" -> new Value.Num(Math.ceil(x), number.integer());
      case "INT" -> Value.Num.of(Math.floor(x));
      case "FLOAT" -> new Value.Num(x, false);
      default -> null;
    };
  }

  private static @Nullable Value onNumbers(String name, Value.Num left, Value.Num right) {
    double x = left.value();
    double y = right.value();
    return switch (name) {
      case "+" -> Value.Num.of(x + y);
      case "-" -> Value.Num.of(x - y);
      case "*" -> Value.Num.of(x * y);
      case "/" -> Value.Num.of(left.integer() && right.integer() ? Math.floor(x / y) : x / y);
      case "%" -> Value.Num.of(x % y);
      case "MIN" -> Value.Num.of(Math.min(x, y));
      case "MAX" -> Value.Num.of(Math.max(x, y));
      case "POW" -> Value.Num.of(StrictMath.pow(x, y));
      case "<" -> new Value.Bool(x < y);
      case ">" -> new Value.Bool(x > y);
      case "<=" -> new Value.Bool(x <= y);
      case ">=" -> new Value.Bool(x >= y);
      case "&&", "||" -> logic(name, left, right);
      default -> equality(name, x == y);
    };
  }

  private static @Nullable Value onTexts(String name, String left, String right) {
    return switch (name) {
      case "+" -> new Value.Text(left + right);
      case "?" -> new Value.Bool(left.contains(right));
      case "!?" -> new Value.Bool(!left.contains(right));
      default -> equality(name, left.equals(right));
    };
  }

  private static @Nullable Value onList(String name, InkList list, Lists lists) {
    return switch (name) {
      case "!" -> Value.Num.of(list.isTrue() ? 0 : 1);
      case "LIST_MIN" -> list.lowest();
      case "LIST_MAX" -> list.highest();
      case "LIST_ALL" -> lists.all(list);
      case "LIST_INVERT" -> InkList.of(lists.all(list).minus(list).items().stream());
      case "LIST_COUNT" -> Value.Num.of(list.items().size());
      case "LIST_VALUE" -> Value.Num.of(list.max());
      default -> null;
    };
  }

  private static @Nullable Value onLists(String name, InkList left, InkList right) {
    return switch (name) {
      case "+" -> left.plus(right);
      case "-" -> left.minus(right);
      case "L^" -> left.shared(right);
      case "?", "!?" -> new Value.Bool((right.isTrue() && left.covers(right)) == name.equals("?"));
      case ">", ">=" -> outranks(left, right, name.equals(">"));
      case "<", "<=" -> outranks(right, left, name.equals("<"));
      case "&&", "||" -> logic(name, left, right);
      default -> equality(name, left.covers(right) && right.covers(left));
    };
  }

  /** An empty list outranks nothing, not even another, and every other list outranks it. */
  private static Value outranks(InkList high, InkList low, boolean wholly) {
    boolean above =
        wholly ? high.min() > low.max() : high.min() >= low.min() && high.max() >= low.max();
    return new Value.Bool(high.isTrue() && (above || !low.isTrue()));
  }

  private static @Nullable Value logic(String name, Value left, Value right) {
    return switch (name) {
      case "&&" -> new Value.Bool(left.isTrue() && right.isTrue());
      case "||" -> new Value.Bool(left.isTrue() || right.isTrue());
      default -> null;
    };
  }

  private static @Nullable Value equality(String name, boolean same) {
    return switch (name) {
      case "==" -> new Value.Bool(same);
      case "!=" -> new Value.Bool(!same);
      default -> null;
    };
  }

  private static boolean isShift(String name, Value by) {
    return (name.equals("+") || name.equals("-")) && by instanceof Value.Num step && step.integer();
  }

  private static boolean isNumeric(Value value) {
    return value instanceof Value.Num || value instanceof Value.Bool;
  }

  private static boolean isPrintable(Value value) {
    return isNumeric(value) || value instanceof Value.Text;
  }

  private static Value.Num numeric(Value value) {
    return value instanceof Value.Num number ? number : Value.Num.of(value.isTrue() ? 1 : 0);
  }

  static String describe(Value value) {
    if (value instanceof Value.Nothing) {
      return "the result of a function that returns nothing";
    } else if (value instanceof InkList) {
      return "the list (" + value + ")";
    }
    return value instanceof Value.Text ? "the text \"" + value + "\"" : value.toString();
  }
}

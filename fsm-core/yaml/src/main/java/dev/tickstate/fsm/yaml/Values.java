package dev.tickstate.fsm.yaml;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Reads a value as the type that its property needs. */
public final class Values {
  /** The end of a message about a text that YAML misreads. */
  public static final String QUOTE_IT = YamlAdvice.QUOTE_IT;

  private Values() {}

  /** Returns whether nothing was written. */
  public static boolean isEmpty(Value value) {
    return value instanceof Value.Scalar scalar && scalar.text().isEmpty();
  }

  /** Reads text, refusing a list or a mapping. */
  public static String text(Value value) {
    if (value instanceof Value.Scalar scalar) {
      return scalar.text();
    }
    throw expected("text (in quotes if it has ': ' or starts with a bracket)", value);
  }

  /** Reads an identifier, in which spaces at the ends could only be a slip. */
  public static String name(Value value) {
    String name = text(value).strip();
    if (name.isEmpty()) {
      throw expected("a name", value);
    }
    return name;
  }

  /** Reads true, yes or on, or their opposites, in any case. */
  public static boolean flag(Value value) {
    return switch (word(value)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw expected("true or false", value);
    };
  }

  /** Reads a finite decimal number. */
  public static double number(Value value) {
    String digits = word(value);
    if (!digits.matches("[-+]?(\\d++(\\.\\d*+)?|\\.\\d++)(e[-+]?\\d++)?")
        || Double.isInfinite(Double.parseDouble(digits))) {
      throw expected("a number such as 2 or 0.5", value);
    }
    return Double.parseDouble(digits);
  }

  /** Reads a number that is an int. */
  public static int whole(Value value) {
    double number = number(value);
    if (number != (int) number) {
      throw expected("a whole number", value);
    }
    return (int) number;
  }

  /** Reads an enum's constant by its name, in any case. */
  public static <T extends Enum<T>> T constant(Value value, Class<T> type) {
    String word = word(value);
    return EnumSet.allOf(type).stream()
        .filter(constant -> constant.name().equalsIgnoreCase(word))
        .findFirst()
        .orElseThrow(() ->
            expected("one of " + EnumSet.allOf(type).toString().toLowerCase(Locale.ROOT), value));
  }

  /** A single value counts as a list of one. */
  public static List<Value> list(Value value) {
    if (value instanceof Value.Sequence sequence) {
      return sequence.items();
    }
    return isEmpty(value) ? List.of() : List.of(value);
  }

  /** Reads one name or a list of them. */
  public static List<String> names(Value value) {
    return list(value).stream().map(Values::name).toList();
  }

  /** Returns a mapping's members by their names, in order. */
  public static Map<String, Value.Member> members(Value value, UnaryOperator<String> naming) {
    if (!(value instanceof Value.Mapping mapping)) {
      throw expected("properties, written as 'name: value'", value);
    }
    Map<String, Value.Member> members = new LinkedHashMap<>();
    for (Value.Member member : mapping.members()) {
      Value.Member first = members.putIfAbsent(naming.apply(name(member.key())), member);
      if (first != null && !member.merged()) {
        int line = first.key().place().line();
        throw member.key().place().error(quoted(member.key()) + " is set on line " + line + " too");
      }
    }
    return members;
  }

  /** In {@code {price: 1,000}} YAML sees a second property, {@code 000}, with no value. */
  public static void refuseCutAtComma(Value.Mapping mapping, Value.Member member) {
    int at = mapping.members().indexOf(member);
    if (at > 0
        && isEmpty(member.value())
        && mapping.members().get(at - 1).value() instanceof Value.Scalar before
        && before.runsInto(member.key())) {
      throw before
          .place()
          .error(
              "YAML ends this value at its comma; write a number without one, or put the whole value in double quotes");
    }
  }

  /** Returns strings, and immutable lists and maps of them. */
  public static Object plain(Value value) {
    if (value instanceof Value.Sequence sequence) {
      return sequence.items().stream().map(Values::plain).toList();
    }
    return value instanceof Value.Scalar scalar
        ? scalar.text()
        : ImmutableMap.copyOf(
            Maps.transformValues(members(value, key -> key), member -> plain(member.value())));
  }

  /** Runs a builder's method, and gives what it refuses the value's place. */
  public static <T> T at(Value value, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (RuntimeException e) {
      throw value.place().kind().locate(e, value);
    }
  }

  /** Returns a text as a message shows it: short, on one line and in quotes. */
  public static String quoted(Value.Scalar scalar) {
    return "'" + OneLine.of(Ascii.truncate(scalar.text(), 60, "...")) + "'";
  }

  private static String word(Value value) {
    return value instanceof Value.Scalar scalar
        ? scalar.text().strip().toLowerCase(Locale.ROOT)
        : "";
  }

  /** Returns the error for a value of the wrong type. */
  public static RuntimeException expected(String wanted, Value value) {
    String found = value instanceof Value.Sequence ? "a list" : "properties";
    if (value instanceof Value.Scalar scalar) {
      found = scalar.text().isBlank() ? "nothing" : quoted(scalar);
    }
    return value.place().error("expected " + wanted + " but found " + found);
  }
}

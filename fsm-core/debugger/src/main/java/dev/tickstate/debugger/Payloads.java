package dev.tickstate.debugger;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns what the user types into a payload: a number, a text, a flag or an enum's constant. */
final class Payloads {
  /** What is offered where the chart asks for no type, as a plain Spring guard does not. */
  static final ImmutableList<Class<?>> USUAL =
      ImmutableList.of(Integer.class, Double.class, String.class, Boolean.class);

  private static final ImmutableMap<Class<?>, Function<String, Object>> PARSERS = ImmutableMap.of(
      Byte.class, Byte::valueOf,
      Short.class, Short::valueOf,
      Integer.class, Integer::valueOf,
      Long.class, Long::valueOf,
      Float.class, text -> new BigDecimal(text).floatValue(),
      Double.class, text -> new BigDecimal(text).doubleValue(),
      Number.class, text -> new BigDecimal(text).doubleValue());

  private Payloads() {}

  static Outline.Payload describe(Class<?> type) {
    List<String> choices = choices(type).stream().map(Payloads::nameOf).toList();
    boolean typable = !choices.isEmpty() || PARSERS.containsKey(type) || isText(type);
    return new Outline.Payload(type.getSimpleName(), typable, choices);
  }

  /** Returns null if nothing has been typed yet, unless that is a text. */
  static @Nullable Object parse(Class<?> type, String text) {
    if (isText(type)) {
      return text;
    }
    if (text.isBlank()) {
      return null;
    }
    if (!describe(type).typable()) {
      throw new Refusal(
          Refusal.CONFLICT, "A payload of type " + type.getSimpleName() + " cannot be typed");
    }
    String problem = "\"" + text + "\" is no " + type.getSimpleName();
    Function<String, Object> parser = PARSERS.get(type);
    try {
      return parser != null
          ? parser.apply(text.strip())
          : choices(type).stream()
              .filter(choice -> nameOf(choice).equals(text))
              .findFirst()
              .orElseThrow(() -> new Refusal(Refusal.BAD_REQUEST, problem));
    } catch (NumberFormatException e) {
      throw new Refusal(Refusal.BAD_REQUEST, problem);
    }
  }

  private static boolean isText(Class<?> type) {
    return type.isAssignableFrom(String.class);
  }

  private static List<?> choices(Class<?> type) {
    if (type.equals(Boolean.class)) {
      return List.of(true, false);
    }
    return type.isEnum() ? Arrays.asList(type.getEnumConstants()) : List.of();
  }

  private static String nameOf(Object choice) {
    return choice instanceof Enum<?> constant ? constant.name() : choice.toString();
  }
}

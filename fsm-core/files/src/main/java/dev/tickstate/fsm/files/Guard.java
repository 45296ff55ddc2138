package dev.tickstate.fsm.files;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A lock expression, or a part of one, bound to the game's code.
 *
 * @param text the expression, with each constant replaced by its value
 * @param name what diagrams and explanations call it
 * @param form what holds it together, which decides whether it needs parentheses
 * @param payloadType the payload that it reads, if it reads one
 * @param onContext the test, if it reads no payload
 * @param onPayload the test, in either case
 * @param operands the parts that {@code &} or {@code |} joins
 */
record Guard(
    String text,
    String name,
    Form form,
    @Nullable Class<?> payloadType,
    Predicate<Object> onContext,
    BiPredicate<Object, Object> onPayload,
    List<Guard> operands) {

  /** From tightest to loosest. */
  enum Form {
    SIMPLE,
    COMPARISON,
    ALL,
    ANY
  }

  static Guard of(String text, Form form, Predicate<Object> test) {
    return new Guard(text, text, form, null, test, (it, payload) -> test.test(it), List.of());
  }

  static Guard of(String text, Form form, Class<?> type, BiPredicate<Object, Object> test) {
    return new Guard(text, text, form, type, it -> false, test, List.of());
  }

  Guard named(String shown) {
    return new Guard(text, shown, form, payloadType, onContext, onPayload, operands);
  }

  Guard joining(List<Guard> parts) {
    return new Guard(text, name, form, payloadType, onContext, onPayload, parts);
  }

  /** Returns the parts that all have to be true, so that an explanation can name the false one. */
  List<Guard> requirements() {
    return form == Form.ALL ? operands : List.of(this);
  }
}

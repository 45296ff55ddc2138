package dev.tickstate.fsm.files;

import dev.tickstate.fsm.files.Guard.Form;
import dev.tickstate.fsm.files.Word.Kind;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import dev.tickstate.keylock.Comparison;
import dev.tickstate.keylock.Condition;
import dev.tickstate.keylock.LockExpression;
import dev.tickstate.keylock.LockSyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Binds a lock expression to the game's conditions and numbers, so that no name is left in it. */
@SuppressWarnings("unchecked")
final class GuardReader implements LockExpression.Folder<Guard> {
  /** One side of a comparison. A fixed one has no code. */
  private record Side(
      String text,
      double fixed,
      @Nullable Class<?> payloadType,
      @Nullable Object code) {
    static Side of(double number) {
      return new Side(Amount.digits(number), number, null, null);
    }

    ToDoubleBiFunction<Object, Object> general() {
      if (code == null) {
        return (it, payload) -> fixed;
      } else if (payloadType != null) {
        return (ToDoubleBiFunction<Object, Object>) code;
      }
      ToDoubleFunction<Object> number = (ToDoubleFunction<Object>) code;
      return (it, payload) -> number.applyAsDouble(it);
    }
  }

  private final Value written;
  private final Scope scope;

  private GuardReader(Value written, Scope scope) {
    this.written = written;
    this.scope = scope;
  }

  static Guard read(Value written, Scope scope) {
    try {
      LockExpression lock = LockExpression.parse(Values.text(written));
      if (lock.isBlank()) {
        throw Values.expected("a condition", written);
      }
      return lock.fold(new GuardReader(written, scope));
    } catch (LockSyntaxException e) {
      String problem = e.kind() == LockSyntaxException.Kind.INDEX_OUT_OF_RANGE
          ? "a number is not a condition; compare it, as in 'distance < 50'"
          : e.problem();
      throw written.placeOfColumn(e.column()).error(problem, e);
    }
  }

  /** As {@link #read}, where there is no event and so no payload. */
  static Guard readWithoutPayload(Value written, Scope scope) {
    Guard guard = read(written, scope);
    if (guard.payloadType() != null) {
      throw written.place().error("this reads a payload, which only a row with 'on' has");
    }
    return guard;
  }

  @Override
  public Guard constant(boolean value) {
    return Guard.of(String.valueOf(value), Form.SIMPLE, it -> value);
  }

  @Override
  public Guard condition(Condition condition) {
    scope.reading.spend(1, written);
    if (condition instanceof Condition.OfNumber number) {
      return compare(side(number.name()), number.comparison(), Side.of(number.limit()));
    } else if (condition instanceof Condition.OfNumbers pair) {
      return compare(side(pair.left()), pair.comparison(), side(pair.right()));
    }
    String name = ((Condition.OfKey) condition).uid();
    Scope.Constant constant = scope.constant(name);
    if (constant != null) {
      return read(constant.value(), constant.scope());
    }
    Word word = wordAt(Kind.CONDITION, name);
    Guard guard = word.parameters().isEmpty()
        ? Guard.of(name, Form.SIMPLE, (Predicate<Object>) word.code())
        : Guard.of(
            name, Form.SIMPLE, word.parameters().get(0), (BiPredicate<Object, Object>) word.code());
    return guard.named(word.name());
  }

  @Override
  public Guard not(Guard operand) {
    String text = "!" + within(operand, Form.SIMPLE);
    Class<?> type = operand.payloadType();
    return type == null
        ? Guard.of(text, Form.SIMPLE, operand.onContext().negate())
        : Guard.of(text, Form.SIMPLE, type, operand.onPayload().negate());
  }

  @Override
  public Guard all(List<Guard> operands) {
    return join(Form.ALL, operands);
  }

  @Override
  public Guard any(List<Guard> operands) {
    return join(Form.ANY, operands);
  }

  private Guard join(Form form, List<Guard> operands) {
    List<Guard> flat = new ArrayList<>();
    operands.forEach(each -> flat.addAll(each.form() == form ? each.operands() : List.of(each)));
    String text = String.join(
        form == Form.ALL ? " & " : " | ",
        flat.stream().map(each -> within(each, form)).toList());
    Class<?> type = null;
    for (Guard each : flat) {
      type = narrower(type, each.payloadType());
    }
    // The first operand with this answer decides.
    boolean deciding = form == Form.ANY;
    Guard[] parts = flat.toArray(new Guard[0]);
    if (type == null) {
      return Guard.of(text, form, it -> {
            for (Guard part : parts) {
              if (part.onContext().test(it) == deciding) {
                return deciding;
              }
            }
            return !deciding;
          })
          .joining(flat);
    }
    return Guard.of(text, form, type, (it, payload) -> {
          for (Guard part : parts) {
            if (part.onPayload().test(it, payload) == deciding) {
              return deciding;
            }
          }
          return !deciding;
        })
        .joining(flat);
  }

  private static String within(Guard operand, Form outer) {
    return operand.form().compareTo(outer) > 0 ? "(" + operand.text() + ")" : operand.text();
  }

  private @Nullable Class<?> narrower(@Nullable Class<?> one, @Nullable Class<?> other) {
    if (one == null || (other != null && one.isAssignableFrom(other))) {
      return other;
    } else if (other == null || other.isAssignableFrom(one)) {
      return one;
    }
    throw written
        .place()
        .error("no payload is both a " + one.getSimpleName() + " and a " + other.getSimpleName()
            + "; write a row for each");
  }

  private Side side(String name) {
    Scope.Constant constant = scope.constant(name);
    if (constant != null) {
      Value value = constant.value();
      String text = Values.name(value);
      return Word.isName(text) || text.equals(Word.PAYLOAD)
          ? new GuardReader(value, constant.scope()).side(text)
          : Side.of(Values.number(value));
    } else if (name.equals(Word.PAYLOAD)) {
      ToDoubleBiFunction<Object, Number> itself = (it, payload) -> payload.doubleValue();
      return new Side(name, 0, Number.class, itself);
    }
    Word word = wordAt(Kind.NUMBER, name);
    Class<?> type = word.parameters().isEmpty() ? null : word.parameters().get(0);
    return new Side(name, 0, type, word.code());
  }

  private Guard compare(Side left, Comparison comparison, Side right) {
    if (left.code == null) {
      return right.code == null
          ? constant(comparison.test(left.fixed, right.fixed))
          : compare(right, comparison.mirrored(), left);
    }
    String text = left.text + " " + comparison.symbol() + " " + right.text;
    Class<?> type = narrower(left.payloadType, right.payloadType);
    if (type != null) {
      ToDoubleBiFunction<Object, Object> first = left.general();
      ToDoubleBiFunction<Object, Object> second = right.general();
      return Guard.of(
          text,
          Form.COMPARISON,
          type,
          (it, payload) ->
              comparison.test(first.applyAsDouble(it, payload), second.applyAsDouble(it, payload)));
    }
    ToDoubleFunction<Object> number = (ToDoubleFunction<Object>) left.code;
    ToDoubleFunction<Object> other = (ToDoubleFunction<Object>) right.code;
    return Guard.of(
        text,
        Form.COMPARISON,
        other == null
            ? against(number, comparison, right.fixed)
            : it -> comparison.test(number.applyAsDouble(it), other.applyAsDouble(it)));
  }

  /** The commonest test in a frame, so each comparison has code of its own. */
  private static Predicate<Object> against(
      ToDoubleFunction<Object> number, Comparison comparison, double limit) {
    return switch (comparison) {
      case LESS -> it -> number.applyAsDouble(it) < limit;
      case AT_MOST -> it -> number.applyAsDouble(it) <= limit;
      case EQUAL -> it -> number.applyAsDouble(it) == limit;
      case NOT_EQUAL -> it -> number.applyAsDouble(it) != limit;
      case AT_LEAST -> it -> number.applyAsDouble(it) >= limit;
      case GREATER -> it -> number.applyAsDouble(it) > limit;
    };
  }

  private Word wordAt(Kind kind, String name) {
    Word word = scope.reading.vocabulary.find(kind, name);
    return word != null ? word : scope.madeUp(kind, name, name, placeOf(name));
  }

  /** Returns where a name first stands as a whole word. */
  private Place placeOf(String name) {
    String text = Values.text(written);
    for (int at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
      int end = at + name.length();
      if ((at == 0 || !Word.continuesName(text.charAt(at - 1)))
          && (end == text.length() || !Word.continuesName(text.charAt(end)))) {
        return written.placeOfColumn(text.codePointCount(0, at) + 1);
      }
    }
    return written.place();
  }
}

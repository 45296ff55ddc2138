package dev.tickstate.fsm.files;

import dev.tickstate.fsm.files.Word.Kind;
import dev.tickstate.fsm.task.Status;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A call with the game's word found and its arguments converted, so running it allocates nothing.
 */
@SuppressWarnings("unchecked")
final class BoundCall {
  private static final Object NONE = new Object();

  private final Call call;
  private final Word word;
  private final Object[] values = {NONE, NONE, NONE};
  private int payloadAt = -1;

  /** What diagrams call it: the call with each constant replaced by its value. */
  final String name;

  BoundCall(Kind kind, Call call, Scope scope) {
    this.call = call;
    scope.reading.spend(1 + call.arguments().size(), call.written());
    Word known = scope.reading.vocabulary.find(kind, call.name());
    if (known != null && known.parameters().size() != call.arguments().size()) {
      throw call.written().place().error(wrongCount(known));
    }
    List<String> shown = new ArrayList<>();
    for (Call.Argument argument : call.arguments()) {
      shown.add(bind(shown.size(), argument, known, scope));
    }
    String text = call.name() + (shown.isEmpty() ? "" : "(" + String.join(", ", shown) + ")");
    word = known != null
        ? known
        : scope.madeUp(kind, call.name(), text, call.written().place());
    boolean onlyPayload = shown.size() == 1 && payloadAt == 0;
    name = known != null && (shown.isEmpty() || onlyPayload) ? known.name() : text;
  }

  private String wrongCount(Word known) {
    List<String> wanted = known.parameters().stream().map(BoundCall::describe).toList();
    return Unknown.quoted(call.name()) + " takes "
        + (wanted.isEmpty() ? "no arguments" : "(" + String.join(", ", wanted) + ")")
        + " but was given " + call.arguments().size();
  }

  private static String describe(Class<?> type) {
    if (type == String.class) {
      return "a text in quotes";
    } else if (type == Integer.class || type == Long.class) {
      return "a whole number";
    } else if (type == Double.class || type == Float.class) {
      return "a number";
    } else if (type == Boolean.class) {
      return "true or false";
    }
    return type.isEnum() ? "a " + type.getSimpleName() : Word.PAYLOAD;
  }

  /** Converts an argument, and returns it as the call's name shows it. */
  private String bind(int index, Call.Argument argument, @Nullable Word known, Scope scope) {
    Value written = argument.value();
    Value given = argument.quoted() ? written : scope.follow(written).value();
    String text = Values.text(given);
    if (!argument.quoted() && text.equals(Word.PAYLOAD)) {
      if (payloadAt >= 0) {
        throw written.place().error("a call can be given the payload only once");
      }
      payloadAt = index;
      return text;
    } else if (known == null) {
      return argument.quoted() ? Call.quoted(text) : text;
    }
    Class<?> type = known.parameters().get(index);
    if (type == String.class) {
      if (!argument.quoted() && given.equals(written)) {
        throw written
            .place()
            .error(Unknown.quoted(text) + " is no constant; a text goes in quotes, as in "
                + call.name() + "(" + Call.quoted(text) + ")");
      }
      values[index] = text;
      return Call.quoted(text);
    }
    Object value = convert(given, type, scope);
    values[index] = value;
    if (value instanceof Number) {
      return Amount.digits(Values.number(given));
    }
    return value instanceof Enum<?> constant ? constant.name() : value.toString();
  }

  private static Object convert(Value given, Class<?> type, Scope scope) {
    if (type.isEnum()) {
      return new Ids(type).of(Values.name(given), given.place());
    } else if (type == Boolean.class) {
      return Values.flag(given);
    } else if (describe(type).equals(Word.PAYLOAD)) {
      throw Values.expected("the word 'payload'", given);
    } else if (given instanceof Value.Scalar scalar && Word.isName(scalar.text())) {
      throw scope.notFixed(scalar);
    } else if (type == Integer.class) {
      return Values.whole(given);
    } else if (type == Long.class) {
      return (long) Values.whole(given);
    } else if (type == Float.class) {
      return (float) Values.number(given);
    }
    return Values.number(given);
  }

  /** Returns the type of payload that it is given, if it is given one. */
  @Nullable
  Class<?> payloadType() {
    return payloadAt < 0 || word.parameters().isEmpty()
        ? null
        : word.parameters().get(payloadAt);
  }

  @Nullable
  BiConsumer<Object, Object> sending() {
    return word.code() instanceof Word.Sending sending ? sending.action() : null;
  }

  BiConsumer<Object, Object> withPayload() {
    Word.Action action = (Word.Action) word.code();
    Object first = values[0];
    Object second = values[1];
    Object third = values[2];
    return switch (payloadAt) {
      case 0 -> (it, payload) -> action.run(it, payload, second, third);
      case 1 -> (it, payload) -> action.run(it, first, payload, third);
      default -> (it, payload) -> action.run(it, first, second, payload);
    };
  }

  /** Refuses a call on the payload, in a place that has none. */
  BoundCall withoutPayload() {
    if (payloadAt >= 0) {
      throw call.written()
          .place()
          .error("there is no payload here; only a row with 'on', and 'entry', have one");
    }
    return this;
  }

  /** Returns it as an action on the context alone. */
  Consumer<Object> action() {
    if (sending() != null) {
      throw call.written()
          .place()
          .error(Unknown.quoted(call.name()) + " sends events, so a task cannot run it");
    }
    if (word.parameters().isEmpty()) {
      return (Consumer<Object>) word.code();
    }
    Word.Action action = (Word.Action) word.code();
    Object first = values[0];
    Object second = values[1];
    Object third = values[2];
    return it -> action.run(it, first, second, third);
  }

  Function<Object, Status> step() {
    if (word.parameters().isEmpty()) {
      return (Function<Object, Status>) word.code();
    }
    Word.Step step = (Word.Step) word.code();
    Object first = values[0];
    Object second = values[1];
    return it -> step.step(it, first, second);
  }
}

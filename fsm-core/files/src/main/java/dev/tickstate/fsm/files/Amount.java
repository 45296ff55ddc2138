package dev.tickstate.fsm.files;

import dev.tickstate.fsm.files.Word.Kind;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import java.math.BigDecimal;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A delay, weight or score as a file gives it. */
sealed interface Amount {
  /** A number, or a constant that is one. */
  record Fixed(double value) implements Amount {}

  /** One of the game's numbers. */
  record Computed(String name, ToDoubleFunction<Object> number) implements Amount {
    /** Takes an amount that is not fixed. */
    static Computed of(Amount amount) {
      return amount instanceof Range range
          ? new Computed(
              range.min + ".." + range.max,
              context -> range.generator.apply(context).between(range.min, range.max))
          : (Computed) amount;
    }

    ToIntFunction<Object> rounded() {
      return context -> (int) Math.floor(number.applyAsDouble(context) + 0.5);
    }
  }

  /** A random number of ticks, with both ends included. */
  record Range(int min, int max, Function<Object, SeededRandom> generator) implements Amount {}

  /** Reads a number, a constant or one of the game's numbers. */
  @SuppressWarnings("unchecked")
  static Amount read(Value written, Scope scope) {
    Scope.Constant given = scope.follow(written);
    Value value = given.value();
    if (!(value instanceof Value.Scalar scalar) || !Word.isName(scalar.text().strip())) {
      return new Fixed(Values.number(value));
    }
    Word word = given.scope().word(Kind.NUMBER, scalar.text().strip(), value.place());
    if (!word.parameters().isEmpty()) {
      throw value
          .place()
          .error(Values.quoted(scalar) + " needs a payload, so only a row's 'when' can read it");
    }
    return new Computed(word.name(), (ToDoubleFunction<Object>) word.code());
  }

  /** As {@link #read}, in whole ticks of at least {@code least}, or a range such as 10..20. */
  static Amount ticks(Value written, Scope scope, int least) {
    Scope.Constant given = scope.follow(written);
    Range range = range(given, least);
    if (range != null) {
      return range;
    }
    Amount amount = read(given.value(), given.scope());
    return amount instanceof Fixed ? new Fixed(whole(given.value(), given.scope(), least)) : amount;
  }

  /** Reads a whole number or a constant that is one. */
  static int whole(Value written, Scope scope, int least) {
    Scope.Constant given = scope.follow(written);
    Value value = given.value();
    if (value instanceof Value.Scalar scalar && Word.isName(scalar.text().strip())) {
      throw given.scope().notFixed(scalar);
    }
    int number = Values.whole(value);
    if (number < least) {
      throw Values.expected("a whole number of at least " + least, value);
    }
    return number;
  }

  private static @Nullable Range range(Scope.Constant given, int least) {
    if (!(given.value() instanceof Value.Scalar range) || !range.text().contains("..")) {
      return null;
    }
    int dots = range.text().indexOf("..");
    Value low = new Value.Scalar(range.place(), range.text().substring(0, dots), -1);
    Value high =
        new Value.Scalar(range.placeOfColumn(dots + 3), range.text().substring(dots + 2), -1);
    int min = whole(low, given.scope(), least);
    int max = whole(high, given.scope(), min);
    Function<Object, SeededRandom> generator = given.scope().reading.vocabulary.generator();
    if (generator == null) {
      throw range
          .place()
          .error("a random delay needs chance, but the game's vocabulary has no generator");
    }
    return new Range(min, max, generator);
  }

  /** Returns a number as a file writes it. */
  static String digits(double number) {
    return number == 0 ? "0" : BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}

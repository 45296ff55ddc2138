package dev.tickstate.fsm.internal.model;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.ChartDefinition;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The weight or score of a choice's row or of a task: fixed, or computed from the context. */
public record Rating(
    boolean score,
    double value,
    @Nullable String name,
    @Nullable ToDoubleFunction<Object> computed) {

  public static Rating fixed(boolean score, double value) {
    return new Rating(score, value, null, null);
  }

  @SuppressWarnings("unchecked")
  public static Rating computed(boolean score, String name, ToDoubleFunction<?> number) {
    return new Rating(
        score, 0, requireNonNull(name), (ToDoubleFunction<Object>) requireNonNull(number));
  }

  /** Refuses a fixed number that no pick could use. */
  public void check() {
    if (!Double.isFinite(value) || (!score && value < 0)) {
      throw Refusal.of("The %s is not a finite number%s.", this, score ? "" : " of 0 or more");
    }
  }

  public double of(Object context) {
    double number = computed == null ? value : computed.applyAsDouble(context);
    if (Double.isNaN(number) || (!score && number == Double.POSITIVE_INFINITY)) {
      throw new IllegalStateException("The " + this + " is " + number);
    }
    return number;
  }

  public ChartDefinition.Weight described() {
    return new ChartDefinition.Weight(
        score,
        computed == null ? OptionalDouble.of(value) : OptionalDouble.empty(),
        Optional.ofNullable(name));
  }

  @Override
  public String toString() {
    return described().toString();
  }
}

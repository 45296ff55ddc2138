package dev.tickstate.fsm.internal.model;

import com.google.common.base.Strings;
import dev.tickstate.fsm.ChartDefinition.Place;
import dev.tickstate.fsm.ChartException;
import org.jspecify.annotations.Nullable;

/** Makes the exceptions for charts that cannot run. */
public final class Refusal {
  private Refusal() {}

  public static ChartException of(String template, @Nullable Object... arguments) {
    return at(null, template, arguments);
  }

  public static ChartException at(
      @Nullable Place place, String template, @Nullable Object... arguments) {
    return new ChartException(Strings.lenientFormat(template, arguments), place, null);
  }

  /** Gives a refusal a place, unless it has a more exact one already. */
  public static ChartException placed(ChartException refusal, @Nullable Place place) {
    return place == null || refusal.place().isPresent()
        ? refusal
        : new ChartException(refusal.problem(), place, refusal.getCause());
  }
}

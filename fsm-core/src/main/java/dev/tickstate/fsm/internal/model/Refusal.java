package dev.tickstate.fsm.internal.model;

import com.google.common.base.Strings;
import dev.tickstate.fsm.ChartException;
import org.jspecify.annotations.Nullable;

/** Makes the exceptions for charts that cannot run. */
public final class Refusal {
  private Refusal() {}

  public static ChartException of(String template, @Nullable Object... arguments) {
    return new ChartException(Strings.lenientFormat(template, arguments), null);
  }
}

package dev.tickstate.fsm;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A chart that cannot run. The message gives the cause, the repair and, if known, the place. */
public final class ChartException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final String problem;
  private final transient ChartDefinition.@Nullable Place place;

  /** Creates an exception with the given explanation and, if there is one, its cause. */
  public ChartException(String message, @Nullable Throwable cause) {
    this(message, null, cause);
  }

  /**
   * Creates an exception whose message ends with the place, if one is given.
   *
   * @since 0.3.0
   */
  public ChartException(
      String problem, ChartDefinition.@Nullable Place place, @Nullable Throwable cause) {
    super(place == null ? problem : problem + " (" + place + ")", cause);
    this.problem = problem;
    this.place = place;
  }

  /**
   * Returns the message without the place.
   *
   * @since 0.3.0
   */
  public String problem() {
    return problem;
  }

  /**
   * Returns where the mistake was written.
   *
   * @since 0.3.0
   */
  public Optional<ChartDefinition.Place> place() {
    return Optional.ofNullable(place);
  }
}

package dev.tickstate.fsm.files;

import dev.tickstate.fsm.Chart;
import java.util.List;
import java.util.Optional;

/**
 * What checking a chart file found.
 *
 * @param chart the chart, for drawing, unless there is an error. A file with entry or exit points
 *     at its top level is shown mounted in a state named {@code (host)}
 * @param problems the first error alone, or else the warnings by file and line
 * @since 0.3.0
 */
public record ChartReport(Optional<Chart<?, ?, ?>> chart, List<ChartProblem> problems) {
  /** Keeps an unmodifiable copy of the problems. */
  public ChartReport {
    problems = List.copyOf(problems);
  }

  static ChartReport of(ChartFileException error) {
    return new ChartReport(Optional.empty(), List.of(error.problem()));
  }
}

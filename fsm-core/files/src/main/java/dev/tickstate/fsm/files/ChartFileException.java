package dev.tickstate.fsm.files;

import org.jspecify.annotations.Nullable;

/**
 * A chart file that cannot be used. The message reads {@code wolf.yaml:9:31: there is no state
 * 'chse'; the nearest is 'chase'}.
 *
 * @since 0.3.0
 */
public final class ChartFileException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The place and the cause. */
  private final ChartProblem problem;

  ChartFileException(ChartProblem problem, @Nullable Throwable cause) {
    super(problem.toString(), cause);
    this.problem = problem;
  }

  /** Returns the file, line, column and cause as data. */
  public ChartProblem problem() {
    return problem;
  }
}

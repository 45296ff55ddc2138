package dev.tickstate.fsm.files;

import dev.tickstate.fsm.yaml.OneLine;
import dev.tickstate.fsm.yaml.Place;
import java.io.Serializable;

/**
 * A mistake in a chart file.
 *
 * @param error true if the file is refused, and false for a warning about a file that runs
 * @param file the file's name
 * @param line counted from 1, or 0 if it concerns the whole file
 * @param column counted from 1, or 0 if it concerns the whole file
 * @param message the cause and, where one is known, the repair, on one line
 * @since 0.3.0
 */
public record ChartProblem(boolean error, String file, int line, int column, String message)
    implements Serializable {
  static ChartProblem at(boolean error, Place place, String message) {
    return new ChartProblem(error, place.file(), place.line(), place.column(), OneLine.of(message));
  }

  /** Returns {@code file:line:column: message}. */
  @Override
  public String toString() {
    return OneLine.of(file) + (line > 0 ? ":" + line + ":" + column : "") + ": " + message;
  }
}

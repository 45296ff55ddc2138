package dev.tickstate.multichecker.file;

import dev.tickstate.fsm.yaml.OneLine;
import dev.tickstate.fsm.yaml.Place;

/**
 * Something in a menu file that loads, but is probably a mistake.
 *
 * @param file the file's name
 * @param line from 1
 * @param column from 1
 * @param problem the cause in words
 */
public record MenuWarning(String file, int line, int column, String problem) {
  static MenuWarning at(Place place, String problem) {
    return new MenuWarning(place.file(), place.line(), place.column(), OneLine.of(problem));
  }

  /** Returns {@code file:line:column: problem}. */
  @Override
  public String toString() {
    return file + ":" + line + ":" + column + ": " + problem;
  }
}

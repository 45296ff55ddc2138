package dev.tickstate.multichecker.file;

import dev.tickstate.multichecker.MenuException;
import dev.tickstate.multichecker.internal.OneLine;

/** Where something is written. */
record Place(String file, int line, int column) {
  MenuException error(String problem) {
    return new MenuException(file, line, column, OneLine.of(problem), null);
  }

  MenuWarning warning(String problem) {
    return new MenuWarning(file, line, column, OneLine.of(problem));
  }

  void checkDepth(int depth) {
    if (depth > MenuFile.MAX_NESTING) {
      throw error("lists and mappings nest past the limit of " + MenuFile.MAX_NESTING);
    }
  }
}

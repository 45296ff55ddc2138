package dev.tickstate.debugger;

import dev.tickstate.fsm.files.ChartProblem;
import dev.tickstate.fsm.files.Vocabulary;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The chart files that the page may edit, and what runs them. */
interface ChartFolder {
  /**
   * What came of a reload.
   *
   * @param error why the old chart runs on, if it does
   */
  record Reloaded(List<String> repairs, Optional<String> error) {}

  static boolean isChartFile(String name) {
    return name.matches("(?is).*\\.ya?ml");
  }

  Path path();

  /** Returns their names, relative to the folder. */
  List<String> files();

  /** Returns the files that may mount one of them. */
  List<String> possibleHosts();

  Vocabulary<?> vocabulary();

  /** Returns what would be wrong with a file if it, and perhaps others, held these texts. */
  List<ChartProblem> check(String file, Map<String, String> texts);

  /**
   * Moves the running machines to the files as they are now. Only the game's thread may call it.
   */
  Reloaded reload(String file, Map<String, String> renamedStates);
}

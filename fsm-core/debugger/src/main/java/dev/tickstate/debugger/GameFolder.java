package dev.tickstate.debugger;

import dev.tickstate.fsm.files.ChartProblem;
import dev.tickstate.fsm.files.LiveCharts;
import dev.tickstate.fsm.files.Vocabulary;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The chart files of a running game. */
record GameFolder(LiveCharts<?> live, Path path) implements ChartFolder {
  @Override
  public List<String> files() {
    return live.files();
  }

  @Override
  public List<String> possibleHosts() {
    return files();
  }

  @Override
  public Vocabulary<?> vocabulary() {
    return live.vocabulary();
  }

  @Override
  public List<ChartProblem> check(String file, Map<String, String> texts) {
    return live.check(file, texts).problems();
  }

  @Override
  public Reloaded reload(String file, Map<String, String> renamedStates) {
    live.reload(file, renamedStates);
    return new Reloaded(live.repairs(), live.error().map(Throwable::getMessage));
  }
}

package dev.tickstate.fsm.files;

import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.yaml.FileKind;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the shared reader about chart files. */
enum ChartFileKind implements FileKind {
  CHARTS;

  private static final int MAX_NESTING = 200;

  static ChartDefinition.Place placeOf(Value value) {
    Place place = value.place();
    return new ChartDefinition.Place(place.file(), place.line(), place.column());
  }

  @Override
  public String noun() {
    return "chart file";
  }

  @Override
  public List<String> extensions() {
    return List.of(".yaml", ".yml");
  }

  @Override
  public int maxNesting() {
    return MAX_NESTING;
  }

  @Override
  public ChartFileException exception(Place place, String problem, @Nullable Throwable cause) {
    return new ChartFileException(ChartProblem.at(true, place, problem), cause);
  }
}

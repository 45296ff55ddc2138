package dev.tickstate.fsm.oracle;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.sim.SeededRandom;

/** Random charts for tests of the tools. */
public final class RandomCharts {
  private RandomCharts() {}

  public static Chart<String, String, ?> of(int seed) {
    return SketchConfiguration.read(RandomSketch.draw(new SeededRandom(seed)));
  }
}

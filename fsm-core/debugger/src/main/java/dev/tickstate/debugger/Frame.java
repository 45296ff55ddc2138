package dev.tickstate.debugger;

import java.util.List;
import java.util.Optional;

/**
 * The game at the end of a tick, as immutable data.
 *
 * @param recorded whether the game is being recorded or replayed
 */
record Frame(long tick, List<Reading> readings, List<Value> values, boolean recorded) {
  /**
   * One line of what the game chose to show.
   *
   * @param kind {@code value}, {@code group}, {@code true} or {@code false}
   */
  record Value(int depth, String kind, String name, String text) {}

  Optional<Reading> find(String key) {
    return readings.stream().filter(each -> each.track().key.equals(key)).findFirst();
  }
}

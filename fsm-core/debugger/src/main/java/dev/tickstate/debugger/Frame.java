package dev.tickstate.debugger;

import java.util.List;
import java.util.Optional;

/**
 * The game at the end of a tick, as immutable data.
 *
 * @param recorded whether the game is being recorded or replayed
 * @param read false if the game has not come back from the tick, so that the frame holds only what
 *     its machines reported
 */
record Frame(
    long tick, List<Reading> readings, List<Value> values, boolean recorded, boolean read) {
  /**
   * One line of what the game chose to show.
   *
   * @param kind {@code value}, {@code group}, {@code true} or {@code false}
   */
  record Value(int depth, String kind, String name, String text) {}

  Optional<Reading> find(String name) {
    return readings.stream().filter(each -> each.track().name.equals(name)).findFirst();
  }

  /** Returns the reading of that very machine, and not of another that had its name. */
  Optional<Reading> find(Track track) {
    for (Reading reading : readings) {
      if (reading.track().isSameMachineAs(track)) {
        return Optional.of(reading);
      }
    }
    return Optional.empty();
  }

  String summaryOf(Reading reading) {
    return reading.track().crowd && !read ? "not counted" : reading.summary();
  }

  Frame with(List<Reading> others) {
    return new Frame(tick, others, values, recorded, read);
  }
}

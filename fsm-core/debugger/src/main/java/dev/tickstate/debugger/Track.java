package dev.tickstate.debugger;

/**
 * A machine or crowd, for as long as its chart stays the same. The page knows it by its name, so a
 * later one of that name carries on its lane and its breakpoints, but not its log.
 */
final class Track {
  final String name;
  final ChartIndex<?, ?> chart;
  final boolean crowd;
  private final Object life;

  Track(String name, ChartIndex<?, ?> chart, boolean crowd) {
    this(name, chart, crowd, new Object());
  }

  private Track(String name, ChartIndex<?, ?> chart, boolean crowd, Object life) {
    this.name = name;
    this.chart = chart;
    this.crowd = crowd;
    this.life = life;
  }

  static String nameOfMember(String crowd, long id) {
    return crowd + " #" + id;
  }

  /** Returns the track of the same machine, moved to another chart. */
  Track on(ChartIndex<?, ?> changed) {
    return new Track(name, changed, crowd, life);
  }

  boolean isSameMachineAs(Track other) {
    return life.equals(other.life);
  }
}

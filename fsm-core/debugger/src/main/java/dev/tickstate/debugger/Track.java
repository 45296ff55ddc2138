package dev.tickstate.debugger;

/**
 * What the page calls a machine or crowd. A later machine of the same name and chart has the same
 * key, so it carries on the timeline and the breakpoints of the one that it replaces.
 */
final class Track {
  final String name;
  final String key;
  final Outline outline;
  final boolean crowd;

  Track(String name, ChartIndex<?, ?> chart, boolean crowd) {
    this.name = name;
    this.key = name + (crowd ? "*" : "#") + chart.fingerprint;
    this.outline = chart.outline;
    this.crowd = crowd;
  }
}

package dev.tickstate.debugger;

import java.util.List;

/** The line from one box to another, which all transitions between the two share. */
final class Arrow {
  record Point(double x, double y) {}

  final Box from;
  final Box to;
  final Caption caption = new Caption(24);

  List<Point> route = List.of();
  Point captionCorner = new Point(0, 0);

  Arrow(Box from, Box to) {
    this.from = from;
    this.to = to;
  }
}

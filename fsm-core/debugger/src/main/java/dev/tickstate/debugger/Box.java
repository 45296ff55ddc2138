package dev.tickstate.debugger;

import java.util.ArrayList;
import java.util.List;

/** Something that a drawing places: a state, a region, or the dot that marks an initial state. */
final class Box {
  static final int HEADER = 28;
  static final int PADDING = 12;

  enum Shape {
    STATE,
    FINAL,
    PSEUDOSTATE,
    COMPOSITE,
    FOLDED,
    /** A state outside the part drawn, shown only because an arrow reaches it. */
    OUTSIDE,
    REGION,
    DOT
  }

  final Shape shape;
  final int state;
  final String title;
  final Caption details = new Caption(44);
  final List<Box> children = new ArrayList<>();

  double x;
  double y;
  double width;
  double height;

  Box(Shape shape, int state, String title) {
    this.shape = shape;
    this.state = state;
    this.title = title;
  }

  static Box unnamed(Shape shape) {
    return new Box(shape, Outline.NONE, "");
  }

  boolean canFold() {
    return shape == Shape.COMPOSITE || shape == Shape.FOLDED;
  }

  /** Returns the width that its own text needs. */
  double leastWidth() {
    if (shape == Shape.DOT) {
      return 10;
    }
    double heading = Caption.widthOf(title, shape == Shape.PSEUDOSTATE ? 11 : 13);
    return Math.max(heading + (canFold() ? 20 : 0), details.width()) + 2 * PADDING;
  }

  /** Returns the height of its own text, below which its children begin. */
  double textHeight() {
    return switch (shape) {
      case DOT -> 10;
      case REGION -> 0;
      default -> HEADER + (details.isEmpty() ? 0 : details.height() + 8);
    };
  }
}

package dev.tickstate.fsm.oracle;

import java.util.ArrayList;
import java.util.List;

/** A chart as plain test data, shared by the reference interpreter and the real configuration. */
record Sketch(Box root, List<Box> boxes, List<Arrow> arrows) {
  enum Sort {
    PLAIN,
    FINAL,
    CHOICE,
    JUNCTION,
    FORK,
    JOIN,
    ENTRY,
    EXIT,
    SHALLOW,
    DEEP
  }

  enum Style {
    EXTERNAL,
    INTERNAL,
    LOCAL,
    PSEUDO,
    JOINING
  }

  /** A state. The first of each list of children is the initial one. */
  static final class Box {
    final String name;
    Box parent;
    List<Box> siblings;
    final Sort sort;
    final List<List<Box>> children = new ArrayList<>();
    String timerEvent;
    int timerTicks;
    boolean timerRepeats;
    String defers;
    boolean hasDoAction;
    boolean ticks;
    String sendsOnTick;
    /** If there are any, it is declared as a fork that is the parent of its own regions. */
    List<Box> forkTargets = List.of();

    String sendsOnEntry;
    /** Without entry and exit actions, a state lets the compiled engine take its short path. */
    boolean silent;

    Box(String name, Box parent, List<Box> siblings, Sort sort) {
      this.name = name;
      this.parent = parent;
      this.siblings = siblings;
      this.sort = sort;
    }

    boolean isReal() {
      return sort == Sort.PLAIN || sort == Sort.FINAL;
    }

    boolean isWithin(Box other) {
      return this == other || (parent != null && parent.isWithin(other));
    }

    boolean holds(Box other) {
      return other.isWithin(this);
    }

    /** Returns the siblings at the top level that hold it. */
    List<Box> topRegion() {
      return parent.parent == null ? siblings : parent.topRegion();
    }

    @Override
    public String toString() {
      return name;
    }
  }

  /** What makes a transition without an event fire. */
  enum Wait {
    NONE,
    POLL,
    ONCE,
    REPEATEDLY
  }

  /** A transition. A negative guard is none; others pick one of the world's bits. */
  record Arrow(
      String name,
      Style style,
      List<Box> from,
      List<Box> to,
      String event,
      int guard,
      String sends,
      Wait waits,
      int ticks,
      Box whileIn) {
    boolean isTimed() {
      return waits == Wait.ONCE || waits == Wait.REPEATEDLY;
    }
  }

  /** The context: what guards read and actions write. Fuel keeps chains of steps finite. */
  static final class World {
    final List<String> trace = new ArrayList<>();
    long bits = -1;
    int fuel;

    boolean allows(Arrow arrow) {
      trace.add("?" + arrow.name());
      return (bits >> arrow.guard() & 1) == 1 && (arrow.event() != null || fuel > 0);
    }

    boolean burn() {
      return fuel-- > 0;
    }
  }
}

package dev.tickstate.fsm.internal.run;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Timer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A transition in the form that the stepper reads, and the one to try if it is not enabled. */
public final class Move {
  static final int NOT_DIRECT = -1;

  /** Ends the candidates of a state that defers the event. */
  static final Move DEFER = new Move(false);

  /** Stands for transitions in several regions, after which eventless ones may follow. */
  static final Move SEVERAL = new Move(false);

  /** Stands for a transition after which nothing is left to do. */
  static final Move SETTLED = new Move(true);

  private final @Nullable Edge<?, ?> edge;
  final @Nullable Move next;

  // The rest repeats what the edge and its nodes hold, so that a send reads one object.
  final int edgeIndex;
  final boolean unconditional;

  /** Whether no pseudostate or eventless transition can follow. */
  final boolean settles;

  /** Whether it enters a pseudostate. */
  final boolean passesOn;
  /** The edge's condition, if it waits for just one and that needs only the context. */
  final @Nullable Predicate<Object> onlyTest;
  /** Whether it is a local polled row into its source, which does not fire again once there. */
  final boolean priority;

  /** The edge's action, if it has just one and that needs only the context. */
  final @Nullable Consumer<Object> onlyAction;

  /**
   * The new innermost state, if no exit or entry runs an action or records history. All that they
   * do then is to set that innermost state and write times into slots.
   */
  final int directTarget;

  final int track;
  final int enteredAtSlot;

  /** Any further slots to write, as pairs of a slot and its ticks from now. */
  final int @Nullable [] slotWrites;

  /** With such writes, the ticks until the entered states first have a timer end, or 0. */
  final int wakeAfter;

  private Move(boolean settles) {
    this.edge = null;
    this.next = null;
    this.edgeIndex = Frame.NOWHERE;
    this.unconditional = true;
    this.settles = settles;
    this.passesOn = !settles;
    this.onlyTest = null;
    this.priority = false;
    this.onlyAction = null;
    this.directTarget = NOT_DIRECT;
    this.track = 0;
    this.enteredAtSlot = 0;
    this.slotWrites = null;
    this.wakeAfter = 0;
  }

  Move(Edge<?, ?> edge, @Nullable Move next, boolean settles, @Nullable StateTable directLeaf) {
    this.edge = edge;
    this.next = next;
    this.edgeIndex = edge.index;
    this.unconditional = edge.isUnconditional();
    this.settles = settles;
    this.passesOn = Arrays.stream(edge.arrivals).anyMatch(arrival -> arrival.node().pseudo);
    this.onlyTest =
        edge.guards.length == 1 && edge.awaited.length == 0 ? edge.guards[0].onContext() : null;
    this.priority = isPriority(edge);
    this.onlyAction = edge.effects.length == 1 ? edge.effects[0].onContext() : null;
    Node target = directLeaf == null ? edge.from : directLeaf.node;
    this.directTarget = directLeaf == null ? NOT_DIRECT : target.index;
    this.track = target.area.track;
    this.enteredAtSlot = target.area.enteredAtSlot;
    List<Integer> pairs = new ArrayList<>();
    int wake = 0;
    for (int i = 0; directLeaf != null && i < edge.arrivals.length; i++) {
      Node entered = edge.arrivals[i].node();
      if (entered != target) {
        Collections.addAll(pairs, entered.area.enteredAtSlot, 0);
      }
      for (Timer timer : entered.timers) {
        Collections.addAll(pairs, timer.slot, timer.delay.ticks());
        wake = wake == 0 ? timer.delay.ticks() : Math.min(wake, timer.delay.ticks());
      }
    }
    this.wakeAfter = wake;
    this.slotWrites = pairs.isEmpty() && wake == 0 ? null : Ints.toArray(pairs);
  }

  private static boolean isPriority(Edge<?, ?> edge) {
    return edge.polled
        && edge.local
        && edge.to.get(0) != edge.from
        && edge.from.covers(edge.to.get(0));
  }

  Edge<?, ?> edge() {
    return requireNonNull(edge);
  }
}

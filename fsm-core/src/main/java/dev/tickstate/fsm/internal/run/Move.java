package dev.tickstate.fsm.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Node;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A transition in the form that the stepper reads, and the one to try if it is not enabled. */
public final class Move {
  static final int NOT_QUIET = -1;

  /** Ends the candidates of a state that defers the event. */
  static final Move DEFER = new Move();

  /** Stands for the transitions that one event fired in several regions. */
  static final Move SEVERAL = new Move();

  private final @Nullable Edge<?, ?> edge;
  final @Nullable Move next;

  // The rest repeats what the edge and its nodes hold, so that a send reads one object.
  final int edgeIndex;
  final boolean unconditional;

  /** Whether no pseudostate or eventless transition can follow. */
  final boolean rests;

  /** The edge's action, if it has just one and that needs only the context. */
  final @Nullable Consumer<Object> onlyAction;

  /** The one state entered, if neither that nor the exits run an action or record anything. */
  final int quietTarget;

  final int track;
  final int enteredAtSlot;

  private Move() {
    this.edge = null;
    this.next = null;
    this.edgeIndex = Frame.NOWHERE;
    this.unconditional = true;
    this.rests = false;
    this.onlyAction = null;
    this.quietTarget = NOT_QUIET;
    this.track = 0;
    this.enteredAtSlot = 0;
  }

  Move(Edge<?, ?> edge, @Nullable Move next, boolean rests, boolean quiet) {
    this.edge = edge;
    this.next = next;
    this.edgeIndex = edge.index;
    this.unconditional = edge.isUnconditional();
    this.rests = rests;
    this.onlyAction = edge.effects.length == 1 ? edge.effects[0].onContext() : null;
    Node target = quiet ? edge.arrivals[0].node() : edge.from;
    this.quietTarget = quiet ? target.index : NOT_QUIET;
    this.track = target.area.track;
    this.enteredAtSlot = target.area.enteredAtSlot;
  }

  Edge<?, ?> edge() {
    return requireNonNull(edge);
  }
}

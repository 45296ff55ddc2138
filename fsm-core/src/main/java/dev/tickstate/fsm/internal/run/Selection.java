package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Node;
import org.jspecify.annotations.Nullable;

/** Chooses which transitions fire: children before parents, regions in order, first true guard. */
final class Selection {
  private static final Taker TAKE = (frame, innermost, first) -> takeFirst(frame, first);

  private Selection() {}

  /** Picks among the candidates of one track and takes the pick, or in a preview, notes it. */
  interface Taker {
    @Nullable
    Move takeFirst(Frame frame, Node innermost, @Nullable Move first);
  }

  /** Offers an event. Returns the move taken, {@link Move#DEFER}, or null if nothing wants it. */
  static @Nullable Move dispatch(Frame frame, int event) {
    Tables tables = frame.tables;
    int track = tables.trackOfEvent[event];
    if (track == Tables.SEVERAL_TRACKS) {
      return dispatch(frame, tables.model.tops, Frame.NOWHERE, event, TAKE);
    }
    int innermost = frame.innermost(track);
    return innermost == Frame.NOWHERE ? null : takeFirst(frame, tables.first(innermost, event));
  }

  /** Gives each area the event in turn, until a transition leaves the state that owns them. */
  static @Nullable Move dispatch(
      Frame frame, Area[] areas, int ownerDepth, int event, Taker taker) {
    Move outcome = null;
    frame.shallowestExit = Byte.MAX_VALUE;
    for (int i = 0; i < areas.length && frame.shallowestExit > ownerDepth; i++) {
      Node innermost = frame.tables.model.nodes[frame.innermost(areas[i].track)];
      Move move = innermost.orthogonal
          ? dispatch(frame, innermost.areas, innermost.depth, event, taker)
          : null;
      if (move == null) {
        move = taker.takeFirst(frame, innermost, frame.tables.first(innermost.index, event));
      }
      if (move == Move.DEFER) {
        outcome = outcome == null ? move : outcome;
      } else if (move != null) {
        if (move.passesOn) {
          passPseudostates(frame);
        }
        outcome = outcome == Move.SEVERAL || !move.settles ? Move.SEVERAL : move;
      }
    }
    return outcome;
  }

  /** Takes the first enabled move of a chain, and returns it. */
  static @Nullable Move takeFirst(Frame frame, @Nullable Move first) {
    Move move = firstEnabled(frame, first);
    if (move != null && move != Move.DEFER) {
      Transitions.take(frame, move);
    }
    return move;
  }

  static @Nullable Move firstEnabled(Frame frame, @Nullable Move first) {
    Move move = first;
    while (move != null && !move.unconditional && !isEnabled(frame, move)) {
      move = move.next;
    }
    return move;
  }

  private static boolean isEnabled(Frame frame, Move move) {
    if (move.onlyTest == null || frame.observed) {
      return isEnabled(frame, move.edge());
    }
    frame.edge = move.edgeIndex;
    return move.onlyTest.test(frame.contextObject());
  }

  static boolean isEnabled(Frame frame, Edge<?, ?> edge) {
    return isReady(frame, edge) && falseGuard(frame, edge) == null;
  }

  /** Whether the final states or the sources of a join that an edge waits for are active. */
  static boolean isReady(Frame frame, Edge<?, ?> edge) {
    for (Node[] alternatives : edge.awaited) {
      boolean any = false;
      for (Node node : alternatives) {
        any |= frame.isActive(node);
      }
      if (!any) {
        return false;
      }
    }
    return true;
  }

  /** Returns the first guard of an edge that is false, or null if all are true. */
  static @Nullable Condition falseGuard(Frame frame, Edge<?, ?> edge) {
    frame.edge = edge.index;
    for (Condition guard : edge.guards) {
      if (!(frame.substitute == null ? guard.test(frame) : frame.substitute.test(guard, frame))) {
        if (frame.observed) {
          frame.listeners().noteFalseGuard(edge, guard);
        }
        return guard;
      }
    }
    return null;
  }

  /** Follows pseudostates and eventless transitions until none is enabled. */
  static void settle(Frame frame, Move taken) {
    for (Move move = taken; !move.settles; ) {
      if (move.passesOn) {
        passPseudostates(frame);
      }
      move = eventless(frame, false);
      if (move == null) {
        return;
      }
      Transitions.take(frame, move);
      Failures.countStep(frame, move);
    }
  }

  /** Returns the first enabled transition that has no trigger, inner states first. */
  static @Nullable Move eventless(Frame frame, boolean polledOnly) {
    for (int track : frame.tables.innerFirst) {
      int innermost = frame.innermost(track);
      if (innermost != Frame.NOWHERE) {
        StateTable table = frame.tables.states[innermost];
        Move move = firstEventless(frame, polledOnly ? table.polled : table.eventless);
        if (move != null) {
          return move;
        }
      }
    }
    return null;
  }

  private static @Nullable Move firstEventless(Frame frame, @Nullable Move first) {
    Node held = null;
    for (Move move = first; move != null; move = move.next) {
      boolean barred = held != null && move.edge().polled && move.edge().from == held;
      if (!barred && isEnabled(frame, move)) {
        if (!holds(frame, move)) {
          return move;
        }
        held = move.edge().from;
      }
    }
    return null;
  }

  /**
   * Whether a row, if true, keeps the machine where it is and bars its state's later polled rows.
   */
  static boolean holds(Frame frame, Move move) {
    boolean holds = move.priority;
    for (int i = 0; holds && i < move.edge().to.size(); i++) {
      holds = frame.isActive(move.edge().to.get(i));
    }
    return holds;
  }

  static void passPseudostates(Frame frame) {
    for (StateTable table = pseudostate(frame); table != null; table = pseudostate(frame)) {
      Failures.countStep(frame);
      Node node = table.node;
      boolean remembers = node.isHistory() && frame.remembered(node.area) != null;
      if (remembers || takeFirst(frame, table.eventless) == null) {
        if (!node.isHistory()) {
          throw Failures.stuckIn(node);
        }
        Transitions.resume(frame, node);
      }
    }
  }

  private static @Nullable StateTable pseudostate(Frame frame) {
    for (int track = 0; track < frame.tables.tracks; track++) {
      int innermost = frame.innermost(track);
      if (innermost != Frame.NOWHERE && frame.tables.states[innermost].node.pseudo) {
        return frame.tables.states[innermost];
      }
    }
    return null;
  }
}

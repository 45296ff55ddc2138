package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Arrival;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Node;

/** What taking a transition does: its actions, then the exits, then the entries. */
public final class Transitions {
  private Transitions() {}

  static void take(Frame frame, Move move) {
    frame.edge = move.edgeIndex;
    if (frame.observed) {
      takeObserved(frame, move.edge());
      return;
    }
    if (move.onlyAction != null) {
      try {
        move.onlyAction.accept(frame.contextObject());
      } catch (Throwable thrown) {
        Failures.blame(frame, move.edge().effects[0]);
        throw thrown;
      }
    } else {
      run(frame, move.edge().effects);
    }
    // The action may have added a listener.
    if (move.directTarget != Move.NOT_DIRECT && !frame.observed) {
      if (move.enteredAtSlot == 1) {
        // A chart without regions keeps its top level in the first two slots. With constant indexes
        // the processor can begin the next event before it has fetched this move.
        frame.setInnermost(0, move.directTarget);
        frame.slots[frame.base + 1] = frame.now;
      } else {
        frame.setInnermost(move.track, move.directTarget);
        frame.slots[frame.base + move.enteredAtSlot] = frame.now;
      }
      if (move.slotWrites != null) {
        writeSlots(frame, move.slotWrites, move.wakeAfter);
      }
    } else {
      leaveAndEnter(frame, move.edge());
    }
  }

  private static void writeSlots(Frame frame, int[] slotWrites, int wakeAfter) {
    for (int i = 0; i < slotWrites.length; i += 2) {
      frame.slots[frame.base + slotWrites[i]] = frame.now + slotWrites[i + 1];
    }
    if (wakeAfter > 0) {
      frame.wakeBy(frame.now + wakeAfter);
    }
  }

  private static void takeObserved(Frame frame, Edge<?, ?> edge) {
    Performer performer = frame.performer();
    if (performer != null) {
      performer.take(edge);
    } else {
      act(frame, edge);
      leaveAndEnter(frame, edge);
    }
  }

  private static void leaveAndEnter(Frame frame, Edge<?, ?> edge) {
    if (edge.domain != null) {
      exitAll(frame, edge.domain);
      arriveAll(frame, edge.arrivals, 0);
    }
  }

  /** Tells the listeners of a transition, and runs its actions. */
  @SuppressWarnings("unchecked")
  public static void act(Frame frame, Edge<?, ?> edge) {
    frame.listeners().tell(MachineListener::onTransition, (ChartTransition<Object, Object>) edge);
    run(frame, edge.effects);
  }

  /** Leaves everything that is active in an area, from the inside out. */
  static void exitAll(Frame frame, Area area) {
    Node owner = area.ownerOnTrack();
    int end = owner == null ? Frame.NOWHERE : owner.index;
    for (int innermost = frame.innermost(area.track);
        innermost != end;
        innermost = frame.innermost(area.track)) {
      exit(frame, frame.tables.model.nodes[innermost]);
    }
  }

  /** Leaves the innermost state of a track, and first whatever is still active in its regions. */
  public static void exit(Frame frame, Node node) {
    if (node.orthogonal) {
      frame.shallowestExit = (byte) Math.min(frame.shallowestExit, node.depth);
      for (Area region : node.areas) {
        exitAll(frame, region);
      }
    }
    if (frame.observed && !node.pseudo) {
      frame.listeners().tell(MachineListener::onExit, node.id);
    }
    run(frame, node.onExit);
    Node owner = node.area.ownerOnTrack();
    frame.setInnermost(node.area.track, owner == null ? Frame.NOWHERE : owner.index);
  }

  public static void arriveAll(Frame frame, Arrival[] arrivals, int from) {
    for (int i = from; i < arrivals.length; i++) {
      Arrival arrival = arrivals[i];
      if (arrival.byDefault()) {
        run(frame, arrival.node().area.onInitial);
      }
      arrive(frame, arrival.node());
    }
  }

  private static void arrive(Frame frame, Node node) {
    Performer performer = frame.performer();
    if (performer != null) {
      performer.arrive(node);
    } else {
      enter(frame, node);
    }
  }

  public static void enter(Frame frame, Node node) {
    frame.markEntered(node, 0);
    if (frame.observed && !node.pseudo) {
      frame.listeners().tell(MachineListener::onEntry, node.id);
    }
    run(frame, node.onEntry);
  }

  /** Leaves a history pseudostate for what its area remembers, or else for the initial child. */
  static void resume(Frame frame, Node history) {
    Performer performer = frame.performer();
    if (performer != null) {
      performer.vacate(history.area);
    } else {
      exit(frame, history);
    }
    resume(frame, history.area, history.kind == StateKind.DEEP_HISTORY);
  }

  private static void resume(Frame frame, Area area, boolean deep) {
    Node remembered = frame.remembered(area);
    if (remembered == null) {
      arriveAll(frame, area.defaultArrivals, 0);
      return;
    }
    arrive(frame, remembered);
    for (Area inner : remembered.areas) {
      if (deep) {
        resume(frame, inner, true);
      } else {
        arriveAll(frame, inner.defaultArrivals, 0);
      }
    }
  }

  static void run(Frame frame, Effect[] effects) {
    for (Effect effect : effects) {
      run(frame, effect);
    }
  }

  static void run(Frame frame, Effect effect) {
    if (frame.substitute != null) {
      frame.substitute.run(effect, frame);
    } else {
      try {
        effect.run(frame);
      } catch (Throwable thrown) {
        Failures.blame(frame, effect);
        throw thrown;
      }
    }
  }
}

package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Arrival;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Running;
import java.util.function.BiConsumer;

/** What taking a transition does: its actions, then the exits, then the entries. */
public final class Transit {
  private Transit() {}

  static void take(Frame frame, Move move) {
    frame.edge = move.edgeIndex;
    if (frame.observed) {
      takeObserved(frame, move.edge());
      return;
    }
    if (move.onlyAction != null) {
      move.onlyAction.accept(frame.contextObject());
    } else {
      run(frame, move.edge().effects);
    }
    // The action may have added a listener.
    if (move.quietTarget != Move.NOT_QUIET && !frame.observed) {
      frame.setTip(move.track, move.quietTarget);
      frame.cells[frame.base + move.enteredAtSlot] = frame.now;
      if (move.stamps != null) {
        stamp(frame, move.stamps, move.wakeAfter);
      }
    } else {
      leaveAndEnter(frame, move.edge());
    }
  }

  private static void stamp(Frame frame, int[] stamps, int wakeAfter) {
    for (int i = 0; i < stamps.length; i += 2) {
      frame.cells[frame.base + stamps[i]] = frame.now + stamps[i + 1];
    }
    if (wakeAfter > 0) {
      frame.wakeBy(frame.now + wakeAfter);
    }
  }

  private static void takeObserved(Frame frame, Edge<?, ?> edge) {
    Performer performer = frame.extras().performer;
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
    frame.extras().tell(MachineListener::onTransition, (ChartTransition<Object, Object>) edge);
    run(frame, edge.effects);
  }

  /** Leaves everything that is active in an area, from the inside out. */
  static void exitAll(Frame frame, Area area) {
    Node owner = area.ownerOnTrack();
    int end = owner == null ? Frame.NOWHERE : owner.index;
    for (int tip = frame.tip(area.track); tip != end; tip = frame.tip(area.track)) {
      exit(frame, frame.tables.model.nodes[tip]);
    }
  }

  /** Leaves the tip of a track, and first whatever is still active in its regions. */
  public static void exit(Frame frame, Node node) {
    if (node.orthogonal) {
      frame.shallowestExit = (byte) Math.min(frame.shallowestExit, node.depth);
      for (Area region : node.areas) {
        exitAll(frame, region);
      }
    }
    if (frame.observed && !node.pseudo) {
      frame.extras().tell(MachineListener::onExit, node.id);
    }
    run(frame, node.onExit);
    Node owner = node.area.ownerOnTrack();
    frame.setTip(node.area.track, owner == null ? Frame.NOWHERE : owner.index);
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
    Performer performer = frame.observed ? frame.extras().performer : null;
    if (performer != null) {
      performer.arrive(node);
    } else {
      enter(frame, node);
    }
  }

  public static void enter(Frame frame, Node node) {
    frame.markEntered(node, 0);
    if (frame.observed && !node.pseudo) {
      frame.extras().tell(MachineListener::onEntry, node.id);
    }
    run(frame, node.onEntry);
  }

  /** Leaves a history pseudostate for what its area remembers, or else for the initial child. */
  static void resume(Frame frame, Node history) {
    Performer performer = Extras.performerOf(frame);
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
    BiConsumer<Effect, Running> standIn = frame.observed ? frame.extras().standIn : null;
    if (standIn != null) {
      standIn.accept(effect, frame);
    } else {
      effect.run(frame);
    }
  }
}

package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Layout;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Timer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a machine into states without running any action. */
public final class Placement {
  private Placement() {}

  /**
   * Gives an empty frame the states, history, timers and dynamic state of another, on its own
   * clock.
   */
  public static void copy(Frame from, Frame to) {
    for (Node node : from.activeNodes()) {
      to.markEntered(node, from.age(node));
      for (Timer timer : node.timers) {
        if (from.ticksLeft(timer) > 0) {
          to.startTimer(timer.slot, from.ticksLeft(timer));
        }
      }
    }
    Layout layout = from.model().layout;
    int first = layout.firstHistorySlot;
    System.arraycopy(
        from.slots, from.base + first, to.slots, to.base + first, layout.slots - first);
    copyDynamic(from, to);
  }

  /** Returns a frame of its own with the same row and clock, which is quicker than a copy. */
  public static Frame duplicate(Frame from, @Nullable Object context) {
    long[] row = Arrays.copyOfRange(from.slots, from.base, from.base + from.model().layout.slots);
    Frame to = new Frame(from.tables, row, context);
    to.now = from.now;
    copyDynamic(from, to);
    return to;
  }

  private static void copyDynamic(Frame from, Frame to) {
    if (from.dynamic != null) {
      to.dynamic().copy(from.dynamic, to.now - from.now);
    }
    to.nextDue = Ticks.nextDue(to);
  }

  /**
   * Leaves a machine that failed in the states nearest to where it stopped, with no timer running
   * and no event waiting. It may have stopped between two states, or before its first.
   */
  public static void freeze(Frame frame) {
    List<Node> active = frame.activeNodes();
    for (int track = 0; track < frame.tables.tracks; track++) {
      frame.setInnermost(track, Frame.NOWHERE);
    }
    freeze(frame, frame.model().tops, active);
    if (frame.dynamic != null) {
      frame.dynamic.dropWaiting();
    }
  }

  private static void freeze(Frame frame, Area[] areas, List<Node> active) {
    for (Area area : areas) {
      Node kept = null;
      for (Node node : area.nodes) {
        if (canRestIn(node) && (kept == null || active.contains(node))) {
          kept = node;
        }
      }
      if (kept != null) {
        frame.markEntered(kept, active.contains(kept) ? frame.age(kept) : 0);
        freeze(frame, kept.areas, active);
      }
    }
  }

  private static boolean canRestIn(Node node) {
    for (Area area : node.areas) {
      if (area.nodes.stream().noneMatch(Placement::canRestIn)) {
        return false;
      }
    }
    return !node.pseudo;
  }

  /** Has the next tick try the eventless transitions and the deferred events. */
  public static void unsettle(Frame frame) {
    frame.dynamic().unsettled = true;
    frame.wakeBy(frame.now + 1);
  }

  /** Polled transitions need no help, so their guards are not asked. */
  private static @Nullable Edge<?, ?> openWayOut(Frame frame) {
    List<Node> active = frame.activeNodes();
    Collections.reverse(active);
    for (Node node : active) {
      for (Edge<?, ?> edge : node.eventless) {
        if (!edge.polled && Selection.isEnabled(frame, edge)) {
          return edge;
        }
      }
    }
    return null;
  }

  /**
   * Finishes a placing that may have ended in pseudostates. Their guards choose the way on, and
   * {@code then} starts the timers. If an eventless transition is open afterwards, it is returned,
   * and the next tick will take it. No listener may be attached yet.
   */
  public static @Nullable Edge<?, ?> complete(Frame frame, Runnable then) {
    frame.status = Frame.BUSY;
    Stepper.begin(frame, Frame.STARTING);
    frame.setSubstitute((effect, machine) -> {});
    try {
      Selection.passPseudostates(frame);
      then.run();
      Edge<?, ?> open = openWayOut(frame);
      if (open != null) {
        unsettle(frame);
      }
      return open;
    } catch (RuntimeException thrown) {
      throw Failures.describe(frame, thrown);
    } finally {
      frame.setSubstitute(null);
      frame.queue().clear();
      frame.steps = 0;
      frame.interrupted = false;
      frame.status = Frame.IDLE;
    }
  }
}

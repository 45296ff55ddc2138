package dev.tickstate.fsm.internal.run;

import com.google.common.collect.Lists;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.InState;
import dev.tickstate.fsm.internal.model.Layout;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.save.SaveException;
import java.util.ArrayList;
import java.util.Arrays;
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
   * Leaves a machine that failed in the states nearest to where it stopped, with no timer or task
   * running and no event waiting. It may have stopped between two states, or before its first.
   */
  public static void freeze(Frame frame) {
    List<Node> active = frame.activeNodes();
    for (int track = 0; track < frame.tables.tracks; track++) {
      frame.setInnermost(track, Frame.NOWHERE);
    }
    freeze(frame, frame.model().tops, active);
    Layout layout = frame.model().layout;
    Arrays.fill(frame.slots, frame.base + layout.firstTaskSlot, frame.base + layout.slots, 0);
    if (frame.dynamic != null) {
      frame.dynamic.dropWaiting();
    }
  }

  /** Lets a machine that failed go on from where {@link #freeze} leaves it. */
  public static void revive(Frame frame) {
    freeze(frame);
    try {
      complete(frame);
    } catch (MachineException again) {
      // The game's code for a delay or a guard throws too, so it goes on without those.
      freeze(frame);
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

  /**
   * Returns the eventless rows that only the game's own guards can hold back, inner states first.
   * Polled rows are left out, as every tick tries them.
   */
  public static List<Edge<?, ?>> readyRows(Frame frame) {
    List<Edge<?, ?>> ready = new ArrayList<>(0);
    for (Node node : Lists.reverse(frame.activeNodes())) {
      for (Edge<?, ?> edge : node.eventless) {
        if (!edge.polled && Selection.isReady(frame, edge) && isInItsStates(frame, edge)) {
          ready.add(edge);
        }
      }
    }
    return ready;
  }

  private static boolean isInItsStates(Frame frame, Edge<?, ?> edge) {
    return Arrays.stream(edge.guards)
        .allMatch(guard -> !(guard instanceof InState) || guard.test(frame));
  }

  /** Asks a row's guards. Call it only inside {@link #passPseudostates}. */
  public static boolean isOpen(Frame frame, Edge<?, ?> row) {
    return Selection.isEnabled(frame, row);
  }

  /** Returns whether an event would fire a row, whatever the guards say. */
  public static boolean isSureToTake(Frame frame, int event) {
    for (int track = 0; track < frame.tables.tracks; track++) {
      int innermost = frame.innermost(track);
      if (innermost != Frame.NOWHERE && !frame.model().nodes[innermost].orthogonal) {
        Move move = frame.tables.first(innermost, event);
        for (; move != null && move != Move.DEFER; move = move.next) {
          if (move.unconditional) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Starts the timers of states that were just placed, and has a tick take any open way out. */
  public static void complete(Frame frame) {
    passPseudostates(frame, () -> {
      for (Node node : frame.activeNodes()) {
        for (Timer timer : node.timers) {
          timer.run(frame);
        }
      }
      if (readyRows(frame).stream().anyMatch(row -> isOpen(frame, row))) {
        unsettle(frame);
      }
    });
  }

  /**
   * Finishes a placing that may have ended in pseudostates. Their guards choose the way on, and
   * {@code then} may call the game's code too. No listener may be attached yet.
   */
  public static void passPseudostates(Frame frame, Runnable then) {
    frame.status = Frame.BUSY;
    Stepper.begin(frame, Frame.STARTING);
    frame.setSubstitute((effect, machine) -> {});
    try {
      Selection.passPseudostates(frame);
      then.run();
    } catch (SaveException misfit) {
      throw misfit;
    } catch (RuntimeException thrown) {
      throw Failures.describe(frame, thrown);
    } finally {
      frame.setSubstitute(null);
      if (frame.queue != null) {
        frame.queue.clear();
      }
      frame.steps = 0;
      frame.interrupted = false;
      frame.status = Frame.IDLE;
    }
  }
}

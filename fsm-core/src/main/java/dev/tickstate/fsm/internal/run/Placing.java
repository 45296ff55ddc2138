package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Layout;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Timer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Puts a machine into states without running any action. */
public final class Placing {
  private Placing() {}

  /** Gives an empty frame the states, history, timers and baggage of another, on its own clock. */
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
        from.cells, from.base + first, to.cells, to.base + first, layout.slots - first);
    copyBaggage(from, to);
  }

  /** Returns a frame of its own with the same row and clock, which is quicker than a copy. */
  public static Frame duplicate(Frame from, @Nullable Object context) {
    long[] row = Arrays.copyOfRange(from.cells, from.base, from.base + from.model().layout.slots);
    Frame to = new Frame(from.tables, row, context);
    to.now = from.now;
    copyBaggage(from, to);
    return to;
  }

  private static void copyBaggage(Frame from, Frame to) {
    if (from.baggage != null) {
      to.baggage().copy(from.baggage, to.now - from.now);
    }
    to.nextDue = Clock.nextDue(to, true);
  }

  /**
   * Finishes a placing that may have ended in pseudostates. Their guards choose the way on, and
   * {@code then} starts the timers. If an eventless transition is open afterwards, it is returned,
   * and the next tick will take it. No listener may be attached yet.
   */
  public static @Nullable Edge<?, ?> complete(Frame frame, Runnable then) {
    frame.status = Frame.BUSY;
    Stepper.begin(frame, Frame.STARTING);
    frame.extras().setStandIn((effect, machine) -> {});
    try {
      Choice.passPseudostates(frame);
      then.run();
      Move open = Choice.eventless(frame, false);
      if (open == null || open.edge().polled) {
        return null;
      }
      frame.baggage().unsettled = true;
      frame.wakeBy(frame.now + 1);
      return open.edge();
    } catch (RuntimeException thrown) {
      throw Failures.describe(frame, thrown);
    } finally {
      frame.extras().setStandIn(null);
      frame.extras().queue.clear();
      frame.steps = 0;
      frame.status = Frame.IDLE;
    }
  }
}

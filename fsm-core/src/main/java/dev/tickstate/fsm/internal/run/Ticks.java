package dev.tickstate.fsm.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Timer;
import org.jspecify.annotations.Nullable;

/** What a tick does: tick actions, then timers, then polled transitions, then offered events. */
public final class Ticks {
  private Ticks() {}

  /** Advances a machine's own clock, visiting only the ticks that have something to do. */
  public static void advance(Frame frame, long ticks) {
    Failures.checkIdle(frame, "tick()");
    long end = frame.now + ticks;
    while (frame.nextDue <= end) {
      frame.now = frame.nextDue;
      runTick(frame);
      frame.nextDue = nextDue(frame, true);
    }
    frame.now = end;
  }

  /** Runs the tick that the frame's clock has just reached. The caller finds the next one due. */
  public static void runTick(Frame frame) {
    frame.status = Frame.BUSY;
    try {
      if (frame.tables.hasTickActions) {
        runTickActions(frame);
      }
      for (Timer timer = dueTimer(frame); timer != null; timer = dueTimer(frame)) {
        fire(frame, timer);
      }
      DynamicState dynamic = frame.dynamic;
      boolean unsettled = dynamic != null && dynamic.unsettled;
      if (frame.tables.hasPolledRows || unsettled) {
        poll(frame, unsettled);
      }
      if (frame.dynamic != null) {
        Retries.endTick(frame, frame.dynamic.offered);
      }
      Stepper.finish(frame);
    } catch (Throwable thrown) {
      throw Failures.fail(frame, thrown);
    }
  }

  /** Fails a machine whose entry in {@link Tables#wholeTicks} threw. */
  public static MachineException failTick(Frame frame, Throwable thrown) {
    Stepper.begin(frame, Frame.TICKING);
    return Failures.fail(frame, thrown);
  }

  private static void runTickActions(Frame frame) {
    Stepper.begin(frame, Frame.TICKING);
    for (int track = 0; track < frame.tables.tracks; track++) {
      int innermost = frame.innermost(track);
      if (innermost != Frame.NOWHERE) {
        Transitions.run(frame, frame.tables.states[innermost].tickActions);
      }
    }
    Stepper.drain(frame);
  }

  private static @Nullable Timer dueTimer(Frame frame) {
    return frame.tables.tracks == 1
        ? dueTimer(frame, frame.tables.states[frame.innermost(0)])
        : dueTimer(frame, frame.tables.model.tops);
  }

  /** Returns a timer that has ended, inner states first and regions in order. */
  private static @Nullable Timer dueTimer(Frame frame, Area[] areas) {
    for (Area area : areas) {
      StateTable table = frame.tables.states[frame.innermost(area.track)];
      Timer due = table.node.orthogonal ? dueTimer(frame, table.node.areas) : null;
      due = due == null ? dueTimer(frame, table) : due;
      if (due != null) {
        return due;
      }
    }
    return null;
  }

  private static @Nullable Timer dueTimer(Frame frame, StateTable table) {
    for (Timer timer : table.timers) {
      if (frame.slots[frame.base + timer.slot] == frame.now) {
        return timer;
      }
    }
    return null;
  }

  private static void fire(Frame frame, Timer timer) {
    Stepper.begin(frame, Frame.TICKING);
    frame.slots[frame.base + timer.slot] = 0;
    if (timer.delay.repeats()) {
      Transitions.run(frame, timer);
    }
    if (timer.row == null) {
      Object event = requireNonNull(timer.event);
      Stepper.process(frame, event, frame.tables.events.indexOf(event), null);
    } else {
      Move move = Selection.takeFirst(frame, frame.tables.timed[timer.row.index]);
      if (move != null) {
        Stepper.followUp(frame, move);
      }
    }
    Stepper.drain(frame);
  }

  private static void poll(Frame frame, boolean unsettled) {
    Stepper.begin(frame, Frame.TICKING);
    Move move = Selection.eventless(frame, !unsettled);
    if (move != null) {
      Transitions.take(frame, move);
      Stepper.followUp(frame, move);
    } else if (unsettled) {
      Retries.retry(frame);
    }
    Stepper.drain(frame);
  }

  /**
   * Returns the first tick on which the machine has something to do, or {@link Frame#NEVER}.
   *
   * @param withWholeTicks false if the caller runs {@link Tables#wholeTicks} itself
   */
  public static long nextDue(Frame frame, boolean withWholeTicks) {
    DynamicState dynamic = frame.dynamic;
    if (dynamic != null && (dynamic.unsettled || dynamic.offered.size() > 0)) {
      return frame.now + 1;
    }
    long next = Frame.NEVER;
    for (int track = 0; track < frame.tables.tracks; track++) {
      int innermost = frame.innermost(track);
      if (innermost != Frame.NOWHERE) {
        StateTable table = frame.tables.states[innermost];
        if (table.worksEveryTick
            && (withWholeTicks || frame.tables.wholeTicks[innermost] == null)) {
          return frame.now + 1;
        }
        for (Timer timer : table.timers) {
          long due = frame.slots[frame.base + timer.slot];
          next = due != 0 && due < next ? due : next;
        }
      }
    }
    return next;
  }
}

package dev.tickstate.fsm.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Timer;
import org.jspecify.annotations.Nullable;

/** What a tick does: tick actions, then timers, then polled transitions, then offered events. */
public final class Clock {
  private Clock() {}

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
      Baggage baggage = frame.baggage;
      boolean unsettled = baggage != null && baggage.unsettled;
      if (frame.tables.hasPolledRows || unsettled) {
        poll(frame, unsettled);
      }
      if (frame.baggage != null) {
        Waiting.endTick(frame, frame.baggage.offered);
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
      int tip = frame.tip(track);
      if (tip != Frame.NOWHERE) {
        Transit.run(frame, frame.tables.spots[tip].tickActions);
      }
    }
    Stepper.drain(frame);
  }

  private static @Nullable Timer dueTimer(Frame frame) {
    return frame.tables.tracks == 1
        ? dueTimer(frame, frame.tables.spots[frame.tip(0)])
        : dueTimer(frame, frame.tables.model.tops);
  }

  /** Returns a timer that has ended, inner states first and regions in order. */
  private static @Nullable Timer dueTimer(Frame frame, Area[] areas) {
    for (Area area : areas) {
      Spot spot = frame.tables.spots[frame.tip(area.track)];
      Timer due = spot.node.orthogonal ? dueTimer(frame, spot.node.areas) : null;
      due = due == null ? dueTimer(frame, spot) : due;
      if (due != null) {
        return due;
      }
    }
    return null;
  }

  private static @Nullable Timer dueTimer(Frame frame, Spot spot) {
    for (Timer timer : spot.timers) {
      if (frame.cells[frame.base + timer.slot] == frame.now) {
        return timer;
      }
    }
    return null;
  }

  private static void fire(Frame frame, Timer timer) {
    Stepper.begin(frame, Frame.TICKING);
    frame.cells[frame.base + timer.slot] = 0;
    if (timer.delay.repeats()) {
      Transit.run(frame, timer);
    }
    if (timer.row == null) {
      Object event = requireNonNull(timer.event);
      Stepper.process(frame, event, frame.tables.events.indexOf(event), null);
    } else {
      Move move = Choice.takeFirst(frame, frame.tables.timed[timer.row.index]);
      if (move != null) {
        Stepper.followUp(frame, move);
      }
    }
    Stepper.drain(frame);
  }

  private static void poll(Frame frame, boolean unsettled) {
    Stepper.begin(frame, Frame.TICKING);
    Move move = Choice.eventless(frame, !unsettled);
    if (move != null) {
      Transit.take(frame, move);
      Stepper.followUp(frame, move);
    } else if (unsettled) {
      Waiting.retry(frame);
    }
    Stepper.drain(frame);
  }

  /**
   * Returns the first tick on which the machine has something to do, or {@link Frame#NEVER}.
   *
   * @param withWholeTicks false if the caller runs {@link Tables#wholeTicks} itself
   */
  public static long nextDue(Frame frame, boolean withWholeTicks) {
    Baggage baggage = frame.baggage;
    if (baggage != null && (baggage.unsettled || baggage.offered.size() > 0)) {
      return frame.now + 1;
    }
    long next = Frame.NEVER;
    for (int track = 0; track < frame.tables.tracks; track++) {
      int tip = frame.tip(track);
      if (tip != Frame.NOWHERE) {
        Spot spot = frame.tables.spots[tip];
        if (spot.restless && (withWholeTicks || frame.tables.wholeTicks[tip] == null)) {
          return frame.now + 1;
        }
        for (Timer timer : spot.timers) {
          long due = frame.cells[frame.base + timer.slot];
          next = due != 0 && due < next ? due : next;
        }
      }
    }
    return next;
  }
}

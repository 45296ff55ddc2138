package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Timer;
import org.jspecify.annotations.Nullable;

/** What a tick does: tick actions, then timers, then polled transitions, then offered events. */
public final class Ticks {
  private Ticks() {}

  /** Advances a machine's own clock by one tick. */
  public static void advance(Frame frame) {
    if (frame.status != Frame.IDLE) {
      Failures.checkIdle(frame, "tick()");
    }
    boolean due = ++frame.now >= frame.nextDue;
    TickPlan plan = planOf(frame);
    if (!due && plan == TickPlan.IDLE) {
      return;
    }
    frame.status = Frame.BUSY;
    // This stops the plan after its actions, where the timers come.
    frame.interrupted = due;
    int progress;
    try {
      progress = frame.tables.plans.runner().run(plan.number, frame, frame.context());
    } catch (Throwable thrown) {
      throw failPlan(frame, thrown);
    }
    if (progress == TickPlan.DONE) {
      frame.status = Frame.IDLE;
    } else {
      resume(frame, plan, progress);
      if (due) {
        frame.nextDue = nextDue(frame);
      }
    }
  }

  /** Advances a machine's own clock, visiting only the ticks that have something to do. */
  public static void advance(Frame frame, long ticks) {
    Failures.checkIdle(frame, "tick()");
    long end = frame.now + ticks;
    while (frame.now < end) {
      if (planOf(frame) == TickPlan.IDLE) {
        frame.now = Math.max(frame.now, Math.min(end, frame.nextDue) - 1);
      }
      advance(frame);
    }
  }

  private static TickPlan planOf(Frame frame) {
    if (frame.moved) {
      frame.plan = frame.tables.plans.get(frame.tables.plans.numberOf(frame));
      frame.moved = false;
    }
    return frame.plan;
  }

  /** Fails a machine whose plan threw. */
  public static MachineException failPlan(Frame frame, Throwable thrown) {
    frame.event = Frame.TICKING;
    return Failures.fail(frame, thrown);
  }

  /** Runs the tick that the frame's clock has just reached. The caller finds the next one due. */
  public static void runTick(Frame frame) {
    resume(frame, TickPlan.UNLISTED, TickPlan.NOT_BEGUN);
  }

  /** Runs the rest of a tick, from where its plan stopped. */
  public static void resume(Frame frame, TickPlan plan, int progress) {
    frame.status = Frame.BUSY;
    try {
      Stepper.begin(frame, Frame.TICKING);
      int reached = progress == TickPlan.NOT_BEGUN ? plan.runOnFrame(frame) : progress;
      if (reached == TickPlan.DONE) {
        frame.status = Frame.IDLE;
      } else {
        finish(frame, plan, reached);
      }
    } catch (Throwable thrown) {
      throw Failures.fail(frame, thrown);
    }
  }

  private static void finish(Frame frame, TickPlan plan, int progress) {
    if (progress == TickPlan.NOT_BEGUN) {
      runTickActions(frame);
    }
    if (progress == TickPlan.NOT_BEGUN || progress == TickPlan.AFTER_ACTIONS) {
      Stepper.drain(frame);
      for (Timer timer = dueTimer(frame); timer != null; timer = dueTimer(frame)) {
        fire(frame, timer);
      }
      poll(frame);
    } else if (progress != TickPlan.AFTER_POLLING) {
      Transitions.take(frame, plan.row(progress));
      Stepper.followUp(frame, plan.row(progress));
    }
    Stepper.drain(frame);
    if (frame.dynamic != null) {
      Retries.endTick(frame, frame.dynamic.offered);
    }
    Stepper.finish(frame);
  }

  private static void runTickActions(Frame frame) {
    for (int track = 0; track < frame.tables.tracks; track++) {
      int innermost = frame.innermost(track);
      if (innermost != Frame.NOWHERE) {
        Transitions.run(frame, frame.tables.states[innermost].tickActions);
      }
    }
  }

  /** Returns a timer that has ended, inner states first and regions in order. */
  private static @Nullable Timer dueTimer(Frame frame) {
    for (int track : frame.tables.innerFirst) {
      int innermost = frame.innermost(track);
      if (innermost != Frame.NOWHERE) {
        for (Timer timer : frame.tables.states[innermost].timers) {
          if (frame.slots[frame.base + timer.slot] == frame.now) {
            return timer;
          }
        }
      }
    }
    return null;
  }

  private static void fire(Frame frame, Timer timer) {
    Stepper.begin(frame, Frame.TICKING);
    Edge<?, ?> row = timer.row;
    Move move = row == null ? null : frame.tables.timed[row.index];
    if (row != null && row.waitsForGuards) {
      move = Selection.firstEnabled(frame, move);
      if (move == null) {
        frame.startTimer(timer.slot, 1);
      } else {
        end(frame, timer);
      }
    } else {
      end(frame, timer);
      move = Selection.firstEnabled(frame, move);
    }
    if (move != null) {
      Transitions.take(frame, move);
      Stepper.followUp(frame, move);
    } else if (timer.event != null) {
      Stepper.process(frame, timer.event, frame.tables.events.indexOf(timer.event), null);
    }
    Stepper.drain(frame);
  }

  private static void end(Frame frame, Timer timer) {
    frame.slots[frame.base + timer.slot] = 0;
    if (timer.delay.repeats()) {
      Transitions.run(frame, timer);
    }
  }

  private static void poll(Frame frame) {
    boolean unsettled = frame.dynamic != null && frame.dynamic.unsettled;
    if (frame.tables.hasPolledRows || unsettled) {
      Stepper.begin(frame, Frame.TICKING);
      Move move = Selection.eventless(frame, !unsettled);
      if (move != null) {
        Transitions.take(frame, move);
        Stepper.followUp(frame, move);
      } else if (unsettled) {
        Retries.retry(frame);
      }
    }
  }

  /** Returns the first tick on which a timer ends or an offer waits, or {@link Frame#NEVER}. */
  public static long nextDue(Frame frame) {
    DynamicState dynamic = frame.dynamic;
    if (dynamic != null && (dynamic.unsettled || dynamic.offered.size() > 0)) {
      return frame.now + 1;
    }
    long next = Frame.NEVER;
    for (int track = 0; track < frame.tables.tracks; track++) {
      int innermost = frame.innermost(track);
      if (innermost != Frame.NOWHERE) {
        for (Timer timer : frame.tables.states[innermost].timers) {
          long due = frame.slots[frame.base + timer.slot];
          next = due != 0 && due < next ? due : next;
        }
      }
    }
    return next;
  }
}

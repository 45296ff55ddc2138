package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Arrival;
import dev.tickstate.fsm.internal.model.Events;
import dev.tickstate.fsm.internal.model.Observer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a machine to completion. After each transition come the pseudostates and eventless
 * transitions, then the deferred and offered events, and then the events that actions queued.
 */
public final class Stepper {
  private Stepper() {}

  /** Enters the given nodes, outermost first, and runs whatever follows. */
  public static void start(Frame frame, Arrival[] arrivals) {
    frame.status = Frame.BUSY;
    begin(frame, Frame.STARTING);
    try {
      Transit.arriveAll(frame, arrivals, 0);
      Choice.settle(frame);
      if (frame.extras != null && !frame.extras.observers.isEmpty()) {
        frame.extras.observers.forEach(Observer::onStart);
      }
      Waiting.retry(frame);
      finish(frame);
    } catch (Throwable thrown) {
      throw Failures.fail(frame, thrown);
    }
  }

  /** Runs an event, or queues it if another is running. Returns whether it fired now. */
  public static boolean send(Frame frame, Object event, @Nullable Object cargo) {
    int index = frame.tables.events.indexOf(event);
    if (frame.status != Frame.IDLE) {
      enqueue(frame, event, cargo);
      return false;
    }
    frame.status = Frame.BUSY;
    try {
      boolean fired = process(frame, event, index, cargo);
      finish(frame);
      return fired;
    } catch (Throwable thrown) {
      throw Failures.fail(frame, thrown);
    }
  }

  private static void enqueue(Frame frame, Object event, @Nullable Object cargo) {
    Failures.checkSound(frame);
    if (frame.status == Frame.BUSY) {
      frame.extras().queue.add(event);
      frame.extras().queue.add(cargo == null ? Extras.NO_CARGO : cargo);
    }
  }

  static boolean process(Frame frame, Object event, int index, @Nullable Object cargo) {
    Move move = attempt(frame, index, cargo);
    if (move == null) {
      reportIgnored(frame, event);
      return false;
    }
    if (move == Move.DEFER) {
      Waiting.defer(frame, index, cargo);
      return false;
    }
    followUp(frame, move);
    return true;
  }

  /** Makes an event the current one, and takes the transitions that it enables. */
  static @Nullable Move attempt(Frame frame, int event, @Nullable Object cargo) {
    frame.event = event;
    if (frame.cargo != cargo) {
      frame.cargo = cargo;
    }
    return event == Events.UNKNOWN ? null : Choice.dispatch(frame, event);
  }

  /** Starts a step that no event causes. */
  static void begin(Frame frame, int occasion) {
    frame.event = occasion;
    frame.edge = Frame.NOWHERE;
    if (frame.cargo != null) {
      frame.cargo = null;
    }
  }

  static void followUp(Frame frame, Move taken) {
    if (!taken.rests) {
      Choice.settle(frame);
    }
    if (frame.baggage != null) {
      Waiting.retry(frame);
    }
  }

  static void reportIgnored(Frame frame, Object event) {
    if (frame.observed) {
      Extras extras = frame.extras();
      extras.ignored = event;
      extras.tell(MachineListener::onIgnored, event);
      extras.ignored = null;
    }
  }

  /** Runs the queued events. The limit on steps then starts afresh. */
  static void drain(Frame frame) {
    if (frame.extras != null) {
      runQueue(frame, frame.extras);
    }
    frame.steps = 0;
  }

  private static void runQueue(Frame frame, Extras extras) {
    for (Object event = extras.queue.poll(); event != null; event = extras.queue.poll()) {
      Object cargo = extras.queue.remove();
      Failures.countStep(frame);
      process(
          frame,
          event,
          frame.tables.events.indexOf(event),
          cargo == Extras.NO_CARGO ? null : cargo);
    }
    if (extras.runaway != null) {
      extras.runaway = null;
    }
  }

  /** Runs the queued events, and leaves the machine idle, or stopped if an action asked for it. */
  static void finish(Frame frame) {
    Extras extras = frame.extras;
    if (extras != null) {
      runQueue(frame, extras);
    }
    frame.steps = 0;
    if (frame.cargo != null) {
      frame.cargo = null;
    }
    if (extras != null && extras.stopWanted) {
      leaveEverything(frame, extras);
    } else {
      frame.status = Frame.IDLE;
    }
  }

  /** Runs the exit actions of all active states, at once or when the present run has finished. */
  public static void stop(Frame frame) {
    Failures.checkSound(frame);
    if (frame.status == Frame.STOPPED) {
      return;
    }
    frame.extras().stopWanted = true;
    if (frame.status == Frame.IDLE) {
      frame.status = Frame.BUSY;
      try {
        finish(frame);
      } catch (Throwable thrown) {
        throw Failures.fail(frame, thrown);
      }
    }
  }

  private static void leaveEverything(Frame frame, Extras extras) {
    begin(frame, Frame.STOPPING);
    for (Area top : frame.tables.model.tops) {
      Transit.exitAll(frame, top);
    }
    if (extras.performer != null) {
      extras.performer.stop();
    }
    if (!extras.observers.isEmpty()) {
      extras.observers.forEach(Observer::onStop);
    }
    extras.queue.clear();
    extras.stopWanted = false;
    if (frame.baggage != null) {
      frame.baggage.deferred.clear();
      frame.baggage.offered.clear();
      frame.baggage.unsettled = false;
    }
    frame.nextDue = Frame.NEVER;
    frame.status = Frame.STOPPED;
  }
}

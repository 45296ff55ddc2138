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
      Transitions.arriveAll(frame, arrivals, 0);
      Selection.settle(frame, Move.SEVERAL);
      if (frame.listeners != null && !frame.listeners.declared.isEmpty()) {
        frame.listeners.declared.forEach(Observer::onStart);
      }
      Retries.retry(frame);
      finish(frame);
    } catch (Throwable thrown) {
      throw Failures.fail(frame, thrown);
    }
  }

  /** Runs an event, or queues it if another is running. Returns whether it fired now. */
  public static boolean send(Frame frame, Object event, @Nullable Object payload) {
    int index = frame.tables.events.indexOf(event);
    if (!frame.tables.payloads.alwaysFits(index, payload)) {
      frame.tables.payloads.check(frame, index, payload);
    }
    if (frame.status != Frame.IDLE) {
      enqueue(frame, event, payload);
      return false;
    }
    return run(frame, event, index, payload);
  }

  static boolean run(Frame frame, Object event, int index, @Nullable Object payload) {
    frame.status = Frame.BUSY;
    try {
      boolean fired = process(frame, event, index, payload);
      finish(frame);
      return fired;
    } catch (Throwable thrown) {
      throw Failures.fail(frame, thrown);
    }
  }

  private static void enqueue(Frame frame, Object event, @Nullable Object payload) {
    Failures.checkSound(frame);
    if (frame.status == Frame.BUSY) {
      frame.queue().add(event, payload);
      frame.interrupted = true;
    }
  }

  static boolean process(Frame frame, Object event, int index, @Nullable Object payload) {
    Move move = attempt(frame, index, payload);
    if (move == null) {
      reportIgnored(frame, event);
      return false;
    }
    if (move == Move.DEFER) {
      Retries.defer(frame, index, payload);
      return false;
    }
    followUp(frame, move);
    return true;
  }

  /** Makes an event the current one, and takes the transitions that it enables. */
  static @Nullable Move attempt(Frame frame, int event, @Nullable Object payload) {
    frame.event = event;
    if (frame.rawPayload != payload) {
      frame.rawPayload = payload;
    }
    return event == Events.UNKNOWN ? null : Selection.dispatch(frame, event);
  }

  /** Starts a step that no event causes. */
  static void begin(Frame frame, int occasion) {
    frame.event = occasion;
    frame.edge = Frame.NOWHERE;
    if (frame.rawPayload != null) {
      frame.rawPayload = null;
    }
  }

  static void followUp(Frame frame, Move taken) {
    if (!taken.settles) {
      Selection.settle(frame, taken);
    }
    if (frame.dynamic != null) {
      Retries.retry(frame);
    }
  }

  static void reportIgnored(Frame frame, Object event) {
    if (frame.observed) {
      Listeners listeners = frame.listeners();
      listeners.ignored = event;
      listeners.tell(MachineListener::onIgnored, event);
      listeners.ignored = null;
    }
  }

  /** Runs the queued events. The limit on steps then starts afresh. */
  static void drain(Frame frame) {
    if (frame.queue != null) {
      runQueue(frame, frame.queue);
    }
    frame.steps = 0;
  }

  private static void runQueue(Frame frame, EventQueue queue) {
    while (!queue.isEmpty()) {
      Object event = queue.takeEvent();
      Object payload = queue.takePayload();
      Failures.countStep(frame);
      process(frame, event, frame.tables.events.indexOf(event), payload);
    }
  }

  /** Runs the queued events, and leaves the machine idle, or stopped if an action asked for it. */
  static void finish(Frame frame) {
    drain(frame);
    frame.interrupted = false;
    if (frame.rawPayload != null) {
      frame.rawPayload = null;
    }
    if (frame.queue != null && frame.queue.stopWanted) {
      leaveEverything(frame);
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
    frame.queue().stopWanted = true;
    frame.interrupted = true;
    if (frame.status == Frame.IDLE) {
      frame.status = Frame.BUSY;
      try {
        finish(frame);
      } catch (Throwable thrown) {
        throw Failures.fail(frame, thrown);
      }
    }
  }

  private static void leaveEverything(Frame frame) {
    begin(frame, Frame.STOPPING);
    for (Area top : frame.tables.model.tops) {
      Transitions.exitAll(frame, top);
    }
    Performer performer = frame.performer();
    if (performer != null) {
      performer.stop();
    }
    if (frame.listeners != null && !frame.listeners.declared.isEmpty()) {
      frame.listeners.declared.forEach(Observer::onStop);
    }
    frame.queue().clear();
    if (frame.dynamic != null) {
      frame.dynamic.dropWaiting();
    }
    frame.nextDue = Frame.NEVER;
    frame.status = Frame.STOPPED;
  }
}

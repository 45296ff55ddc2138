package dev.tickstate.fsm.internal.run;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Keeps deferred and offered events, and tries them again when the machine has moved on. */
public final class Waiting {
  public static final int MAX_DEFERRED = 1_000;

  private Waiting() {}

  static void defer(Frame frame, int event, @Nullable Object cargo) {
    Backlog deferred = frame.baggage().deferred;
    if (deferred.size() == MAX_DEFERRED) {
      throw Failures.fault("it already holds " + MAX_DEFERRED
          + " deferred events, which is the limit. Leave the state that defers them sooner");
    }
    deferred.add(event, cargo, 0);
  }

  /** Tries an event now and, if nothing takes it, keeps it for that many ticks. */
  public static boolean offer(Frame frame, Object event, @Nullable Object cargo, int ticks) {
    checkOffer(ticks);
    Failures.checkSound(frame);
    int index = frame.tables.events.indexOf(event);
    if (frame.baggage != null) {
      frame.baggage.offered.forget(index);
    }
    if (ticks == 0 || frame.status == Frame.STOPPED || !frame.tables.events.isUsed(event)) {
      return Stepper.send(frame, event, cargo);
    }
    if (frame.status == Frame.BUSY) {
      keep(frame, index, cargo, ticks);
      return false;
    }
    frame.status = Frame.BUSY;
    try {
      Move move = Stepper.attempt(frame, index, cargo);
      boolean fired = move != null && move != Move.DEFER;
      if (fired) {
        Stepper.followUp(frame, requireNonNull(move));
      } else {
        keep(frame, index, cargo, ticks);
      }
      Stepper.finish(frame);
      return fired;
    } catch (Throwable thrown) {
      throw Failures.fail(frame, thrown);
    }
  }

  public static void checkOffer(int ticks) {
    checkArgument(ticks >= 0, "An event cannot be offered for %s ticks", ticks);
  }

  /** Adds an offer without trying it. */
  public static void keep(Frame frame, int event, @Nullable Object cargo, int ticks) {
    frame.baggage().offered.add(event, cargo, frame.now + ticks);
    frame.wakeBy(frame.now + 1);
  }

  /** Tries the deferred events and then the offered ones, from the start after each that fires. */
  static void retry(Frame frame) {
    Baggage baggage = frame.baggage;
    if (baggage != null) {
      baggage.unsettled = false;
      while (fireDeferred(frame, baggage.deferred) || fireOffered(frame, baggage.offered)) {
        Choice.settle(frame);
      }
    }
  }

  private static boolean fireDeferred(Frame frame, Backlog deferred) {
    int position = 0;
    while (position < deferred.size()) {
      int event = deferred.event(position);
      Move move = Stepper.attempt(frame, event, deferred.cargo(position));
      if (move == Move.DEFER) {
        position++;
      } else {
        deferred.remove(position);
        if (move != null) {
          return true;
        }
        Stepper.reportIgnored(frame, frame.tables.events.get(event));
      }
    }
    return false;
  }

  private static boolean fireOffered(Frame frame, Backlog offered) {
    for (int position = 0; position < offered.size(); position++) {
      int event = offered.event(position);
      Object cargo = offered.cargo(position);
      long lastTick = offered.lastTick(position);
      // It is taken out first, so that the actions it fires may offer the same event anew.
      offered.remove(position);
      Move move = Stepper.attempt(frame, event, cargo);
      if (move != null && move != Move.DEFER) {
        Failures.countStep(frame);
        return true;
      }
      offered.insert(Math.min(position, offered.size()), event, cargo, lastTick);
    }
    return false;
  }

  /** The last part of a tick: tries the offered events, and drops those whose time is up. */
  static void endTick(Frame frame, Backlog offered) {
    if (fireOffered(frame, offered)) {
      Stepper.followUp(frame, Move.SEVERAL);
    }
    Stepper.drain(frame);
    int position = 0;
    while (position < offered.size()) {
      if (offered.lastTick(position) > frame.now) {
        position++;
      } else {
        frame.event = offered.event(position);
        frame.cargo = offered.cargo(position);
        offered.remove(position);
        Stepper.reportIgnored(frame, frame.tables.events.get(frame.event));
        // A listener may have changed the offers.
        position = 0;
      }
    }
  }
}

package dev.tickstate.fsm.internal.run;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Keeps deferred and offered events, and tries them again when the machine has moved on. */
public final class Retries {
  public static final int MAX_DEFERRED = 1_000;

  private Retries() {}

  static void defer(Frame frame, int event, @Nullable Object payload) {
    WaitingEvents deferred = frame.dynamic().deferred;
    if (deferred.size() == MAX_DEFERRED) {
      throw Failures.fault("it already holds " + MAX_DEFERRED
          + " deferred events, which is the limit. Leave the state that defers them sooner");
    }
    deferred.add(event, payload, 0);
  }

  static boolean takeDeferred(WaitingEvents deferred, int event) {
    for (int position = 0; position < deferred.size(); position++) {
      if (deferred.event(position) == event) {
        deferred.remove(position);
        return true;
      }
    }
    return false;
  }

  /** Tries an event now and, if nothing takes it, keeps it for that many ticks. */
  public static boolean offer(Frame frame, Object event, @Nullable Object payload, int ticks) {
    checkOffer(ticks);
    Failures.checkSound(frame);
    int index = frame.tables.events.indexOf(event);
    if (!frame.tables.payloads.alwaysFits(index, payload)) {
      frame.tables.payloads.check(frame, index, payload);
    }
    if (frame.dynamic != null) {
      frame.dynamic.offered.forget(index);
    }
    if (ticks == 0 || frame.status == Frame.STOPPED || !frame.tables.events.isUsed(event)) {
      return Stepper.send(frame, event, payload);
    }
    if (frame.status == Frame.BUSY) {
      frame.interrupted = true;
      keep(frame, index, payload, ticks);
      return false;
    }
    frame.status = Frame.BUSY;
    try {
      Move move = Stepper.attempt(frame, index, payload);
      boolean fired = move != null && move != Move.DEFER;
      if (fired) {
        Stepper.followUp(frame, requireNonNull(move));
      } else {
        keep(frame, index, payload, ticks);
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
  public static void keep(Frame frame, int event, @Nullable Object payload, int ticks) {
    frame.dynamic().offered.add(event, payload, frame.now + ticks);
    frame.wakeBy(frame.now + 1);
  }

  /** Tries the deferred events and then the offered ones, from the start after each that fires. */
  static void retry(Frame frame) {
    DynamicState dynamic = frame.dynamic;
    if (dynamic != null) {
      dynamic.unsettled = false;
      while (fireDeferred(frame, dynamic.deferred) || fireOffered(frame, dynamic.offered)) {
        Selection.settle(frame, Move.SEVERAL);
      }
    }
  }

  private static boolean fireDeferred(Frame frame, WaitingEvents deferred) {
    int position = 0;
    while (position < deferred.size()) {
      int event = deferred.event(position);
      Move move = Stepper.attempt(frame, event, deferred.payload(position));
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

  private static boolean fireOffered(Frame frame, WaitingEvents offered) {
    for (int position = 0; position < offered.size(); position++) {
      int event = offered.event(position);
      Object payload = offered.payload(position);
      long lastTick = offered.lastTick(position);
      // It is taken out first, so that the actions it fires may offer the same event anew.
      offered.remove(position);
      Move move = Stepper.attempt(frame, event, payload);
      if (move != null && move != Move.DEFER) {
        Failures.countStep(frame);
        return true;
      }
      offered.insert(Math.min(position, offered.size()), event, payload, lastTick);
    }
    return false;
  }

  /** The last part of a tick: tries the offered events, and drops those whose time is up. */
  static void endTick(Frame frame, WaitingEvents offered) {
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
        frame.rawPayload = offered.payload(position);
        offered.remove(position);
        Stepper.reportIgnored(frame, frame.tables.events.get(frame.event));
        // A listener may have changed the offers.
        position = 0;
      }
    }
  }
}

package dev.tickstate.fsm.internal.crowd;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.EventSender;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.internal.crowd.RequestQueue.Kind;
import dev.tickstate.fsm.internal.crowd.RequestQueue.Request;
import dev.tickstate.fsm.internal.model.Arrival;
import dev.tickstate.fsm.internal.run.Failures;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Listeners;
import dev.tickstate.fsm.internal.run.PayloadRules;
import dev.tickstate.fsm.internal.run.Placement;
import dev.tickstate.fsm.internal.run.Retries;
import dev.tickstate.fsm.internal.run.Stepper;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs one call on a crowd to its end: the members' own steps, then what their actions queued. It
 * keeps failures until the end, so that one member's does not rob the others of their turn.
 */
final class Dispatcher {
  private static final int BASE_BUDGET = 2_000_000;
  private static final int BUDGET_PER_MEMBER = 16;
  private static final int SENDERS_REPORTED = 100;

  /** The turn of a request that no action made. */
  private static final long NO_TURN = -1;

  final Cursor cursor;
  private final Members members;
  private final Consumer<RuntimeException> throwUnlessCaught;
  private final Readers readers;
  private final TickLoop tickLoop;
  private Arrival[] initialArrivals;
  private final RequestQueue requests = new RequestQueue();

  /** By place. It stays empty unless the chart has actions that send. */
  private @Nullable MemberSender[] senders = {};

  /** By place, the {@link #turn} in which a queued removal was asked for. */
  private long[] removalTurns = {};

  private @Nullable FailureReport report;
  private boolean inCall;

  /** How many queued requests this call has begun. Only what those ask for can be endless. */
  private int answered;

  private long allowed;
  private long queued;

  Dispatcher(
      Members members, Arrival[] initialArrivals, Consumer<RuntimeException> throwUnlessCaught) {
    this.members = members;
    this.throwUnlessCaught = throwUnlessCaught;
    this.initialArrivals = initialArrivals;
    this.readers = new Readers(members);
    this.cursor = new Cursor(members) {
      @Override
      public EventSender<Object> sender() {
        return senderAt(place);
      }

      @Override
      protected void listenerThrew(RuntimeException thrown) {
        report().addOther("A listener threw while it heard member " + id(), thrown);
      }
    };
    this.tickLoop = new TickLoop(this, members, cursor);
    Listeners.addDeclared(cursor);
  }

  /** Goes on with the chart that the members have moved to. */
  void followChart(Arrival[] arrivals) {
    initialArrivals = arrivals;
    readers.followChart();
    if (cursor.tables != members.tables) {
      cursor.follow(members.tables);
      Listeners.addDeclared(cursor);
    }
  }

  /** Whether a guard, action or listener is running. */
  boolean isBusy() {
    return inCall || readers.isPreviewing();
  }

  /** Whether a guard is only being asked by explain() or canFire(), and so may change nothing. */
  boolean isPreviewing() {
    return readers.isPreviewing();
  }

  /** Returns the id of the member whose guard, action or listener is running. */
  long currentId() {
    return readers.isPreviewing() ? readers.previewedId() : cursor.id();
  }

  /** Whether the guard, action or listener that is running is this member's own. */
  boolean isTurnOf(long id) {
    return inCall && cursor.id() == id && !readers.isPreviewing();
  }

  /** Returns a frame for reading a member, without disturbing one that is running. */
  Frame frameAt(int place) {
    return inCall && cursor.place == place ? cursor.attach() : readers.at(place);
  }

  private MemberSender senderAt(int place) {
    if (place >= senders.length) {
      senders = Arrays.copyOf(senders, members.generations.length);
    }
    MemberSender sender = senders[place];
    if (sender == null || sender.id() != members.idAt(place)) {
      sender = new MemberSender(this, members.idAt(place));
      senders[place] = sender;
    }
    return sender;
  }

  /** Removes a member or queues that, and returns false if it is gone or already on its way. */
  boolean remove(long id) {
    int place = members.placeOf(id);
    if (place < 0 || members.isLeaving(place) || isPreviewing()) {
      return false;
    }
    if (inCall) {
      if (place >= removalTurns.length) {
        removalTurns = Arrays.copyOf(removalTurns, members.generations.length);
      }
      removalTurns[place] = turn();
      members.markLeaving(place);
    }
    request(Kind.REMOVE, id, null, null, 0);
    return true;
  }

  /** Tells apart the runs of members within one call. */
  private long turn() {
    return (long) answered << 32 | cursor.place;
  }

  /** Refuses a wrong payload before any member is sent the event, and then makes the request. */
  boolean requestEvent(Kind kind, long id, Object event, @Nullable Object payload, int ticks) {
    int index = members.tables.events.indexOf(event);
    PayloadRules rules = members.tables.payloads;
    if (!rules.alwaysFits(index, payload)) {
      try {
        rules.check(index, payload);
        if (!isBusy()) {
          int first = kind == Kind.BROADCAST ? 0 : members.placeOf(id);
          int end = kind == Kind.BROADCAST ? members.end : first + 1;
          for (int place = Math.max(first, 0); place < end; place++) {
            rules.check(readers.at(place), index, payload);
          }
        }
      } catch (IllegalArgumentException wrongPayload) {
        throwUnlessCaught.accept(wrongPayload);
        return false;
      }
    }
    if (kind == Kind.OFFER && isTurnOf(id)) {
      return Retries.offer(cursor.attach(), event, payload, ticks);
    }
    return request(kind, id, event, payload, ticks);
  }

  /** Carries out a request and all that follows from it, or queues it if a call is under way. */
  boolean request(Kind kind, long id, @Nullable Object event, @Nullable Object payload, int ticks) {
    if (isBusy()) {
      queue(kind, id, event, payload, ticks);
      return false;
    }
    begin();
    try {
      boolean fired = carryOut(kind, id, event, payload, ticks, NO_TURN);
      finish();
      return fired;
    } finally {
      end();
    }
  }

  void tick() {
    begin();
    try {
      members.now++;
      tickLoop.run();
      runRequests();
      Posts posts = members.posts;
      while (posts.hasDue(members.now)) {
        long id = posts.firstId();
        Object event = posts.firstEvent();
        Object payload = posts.firstPayload();
        posts.removeFirst();
        carryOut(Kind.SEND, id, event, payload, 0, NO_TURN);
        runRequests();
      }
      finish();
    } finally {
      end();
    }
  }

  private void begin() {
    inCall = true;
    allowed = BASE_BUDGET + (long) BUDGET_PER_MEMBER * members.size;
    queued = 0;
  }

  private void queue(
      Kind kind, long id, @Nullable Object event, @Nullable Object payload, int ticks) {
    if (isPreviewing()) {
      return;
    }
    // A spawn may replace the arrays that a tick is walking, and a removal ends the member's plan.
    cursor.attach();
    if (queued <= allowed || kind == Kind.REMOVE) {
      if (answered > 0) {
        queued += kind == Kind.BROADCAST ? members.size : 1;
      }
      if (queued > allowed - SENDERS_REPORTED) {
        Failures.addLeafNames(cursor, report().lastSenders);
      }
      requests.add(kind, id, event, payload, ticks, turn());
    } else if (kind == Kind.START) {
      fail(members.placeOf(id), null);
    }
  }

  private void runRequests() {
    for (Request next = requests.poll(); next != null; next = requests.poll()) {
      answered++;
      carryOut(next.kind, next.id, next.event, next.payload, next.ticks, next.turn);
      requests.recycle(next);
    }
    answered = 0;
  }

  private boolean carryOut(
      Kind kind, long id, @Nullable Object event, @Nullable Object payload, int ticks, long turn) {
    if (kind == Kind.BROADCAST) {
      for (int place = 0; place < members.end; place++) {
        if (takesEvents(place, turn)) {
          step(place, Kind.SEND, event, payload, 0);
        }
      }
      return false;
    }
    int place = members.placeOf(id);
    if (place < 0) {
      return false;
    }
    return (event == null || takesEvents(place, turn)) && step(place, kind, event, payload, ticks);
  }

  /** A member on its way out takes only what its remover sent it just before removing it. */
  private boolean takesEvents(int place, long turn) {
    return members.isRunning(place)
        || (members.isLeaving(place)
            && removalTurns[place] == turn
            && !members.hasFailed(place)
            && members.innermost(place, 0) != Frame.NOWHERE);
  }

  private boolean step(
      int place, Kind kind, @Nullable Object event, @Nullable Object payload, int ticks) {
    cursor.at(place);
    boolean fired = false;
    try {
      if (kind == Kind.SEND) {
        fired = Stepper.send(cursor, requireNonNull(event), payload);
      } else if (kind == Kind.OFFER) {
        fired = Retries.offer(cursor, requireNonNull(event), payload, ticks);
      } else if (kind == Kind.REMOVE) {
        removeNow(place);
        return false;
      } else if (kind == Kind.START || members.hasFailed(place)) {
        if (kind == Kind.RESTART) {
          members.reset(place);
        }
        Stepper.start(cursor.at(place), initialArrivals);
      }
      cursor.schedule();
    } catch (MachineException failure) {
      if (cursor.hasFailed()) {
        fail(place, failure);
      } else {
        report().addOther("Member " + cursor.id() + " was not sent an event", failure);
      }
    } catch (IllegalArgumentException wrongPayload) {
      report().addOther("Member " + cursor.id() + " was not sent an event", wrongPayload);
    }
    return fired;
  }

  private void removeNow(int place) {
    try {
      if (!members.hasFailed(place)) {
        Stepper.stop(cursor);
      }
    } catch (MachineException failure) {
      Throwable cause = failure.getCause();
      report()
          .addOther(
              "Member " + cursor.id() + " was removed, though an exit action threw",
              cause == null ? failure : cause);
    } finally {
      members.vacate(place);
    }
  }

  /** Keeps a member that cannot go on, in states that can be read and saved. */
  void fail(int place, @Nullable MachineException failure) {
    freeze(place);
    report().addMember(members.idAt(place), failure);
  }

  private void freeze(int place) {
    members.markFailed(place);
    Placement.freeze(new Cursor(members).at(place));
  }

  private FailureReport report() {
    if (report == null) {
      report = new FailureReport();
    }
    return report;
  }

  private void finish() {
    runRequests();
    if (report != null) {
      try {
        report.throwIfAny(
            queued > allowed
                ? "The crowd of " + members.tables.model.name + " did not settle after queueing "
                    + allowed + " events"
                : null);
      } catch (MachineException failure) {
        throwUnlessCaught.accept(failure);
        failure.failedMembers().forEach(this::revive);
      }
    }
  }

  private void revive(long id) {
    int place = members.placeOf(id);
    if (place >= 0 && members.hasFailed(place)) {
      members.markSound(place);
      Placement.revive(cursor.at(place));
      cursor.schedule(true);
    }
  }

  /** Requests are left only if an error of the JVM cut the call short. None may run in the next. */
  private void end() {
    inCall = false;
    answered = 0;
    if (report != null) {
      report = null;
    }
    for (Request left = requests.poll(); left != null; left = requests.poll()) {
      int place = members.placeOf(left.id);
      if (place >= 0 && left.kind == Kind.REMOVE) {
        members.vacate(place);
      } else if (place >= 0 && left.kind == Kind.START) {
        freeze(place);
      }
    }
  }
}

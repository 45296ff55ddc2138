package dev.tickstate.fsm.internal.crowd;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.EventSender;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.internal.crowd.RequestQueue.Kind;
import dev.tickstate.fsm.internal.model.Arrival;
import dev.tickstate.fsm.internal.run.Failures;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Listeners;
import dev.tickstate.fsm.internal.run.Retries;
import dev.tickstate.fsm.internal.run.Stepper;
import dev.tickstate.fsm.internal.run.Ticks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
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
  private static final int FAILURES_REPORTED = 10;

  final Cursor cursor;
  private final Members members;
  private final Arrival[] initialArrivals;
  private final int[] batch = new int[1024];
  private final RequestQueue requests = new RequestQueue();
  private final List<MachineException> failures = new ArrayList<>();
  private final List<Long> failedIds = new ArrayList<>();
  private final Set<String> lastSenders = new TreeSet<>();
  /** The places whose removal is queued. */
  private final BitSet removalQueued = new BitSet();
  /** By place. It stays empty unless the chart has actions that send. */
  private @Nullable MemberSender[] senders = {};

  private boolean inCall;
  /** Whether queued requests are being carried out. Only what those ask for can be endless. */
  private boolean answering;

  private long allowed;
  private long queued;

  Dispatcher(Members members, Arrival[] initialArrivals) {
    this.members = members;
    this.initialArrivals = initialArrivals;
    this.cursor = new Cursor(members) {
      @Override
      public EventSender<Object> sender() {
        return senderAt(place);
      }
    };
    Listeners.addDeclared(cursor);
  }

  /** Whether a guard, action or listener is running. */
  boolean isBusy() {
    return inCall || cursor.isBusy();
  }

  /** Whether a guard is only being asked by explain() or canFire(), and so may change nothing. */
  boolean isPreviewing() {
    return !inCall && cursor.isBusy();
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
    if (place < 0 || removalQueued.get(place) || isPreviewing()) {
      return false;
    }
    removalQueued.set(place);
    request(Kind.REMOVE, id, null, null, 0);
    return true;
  }

  /** Carries out a request and all that follows from it, or queues it if a call is under way. */
  boolean request(Kind kind, long id, @Nullable Object event, @Nullable Object payload, int ticks) {
    if (isBusy()) {
      queue(kind, id, event, payload, ticks);
      return false;
    }
    begin();
    try {
      boolean fired = carryOut(kind, id, event, payload, ticks);
      finish();
      return fired;
    } finally {
      inCall = false;
    }
  }

  void tick() {
    begin();
    try {
      members.now++;
      if (members.tables.hasTickActions) {
        tickAll((int) members.now, members.end);
      } else {
        tickDue((int) members.now, members.end);
      }
      runRequests();
      Posts posts = members.posts;
      while (posts.hasDue(members.now)) {
        long id = posts.firstId();
        Object event = posts.firstEvent();
        Object payload = posts.firstPayload();
        posts.removeFirst();
        carryOut(Kind.SEND, id, event, payload, 0);
        runRequests();
      }
      finish();
    } finally {
      inCall = false;
    }
  }

  /** Most ticks are one call of the user's code, which needs nothing of the stepper. */
  private void tickAll(int now, int end) {
    @Nullable Consumer<Object>[] wholeTicks = members.tables.wholeTicks;
    for (int place = 0; place < end; place++) {
      int innermost = members.innermost(place, 0);
      if (innermost == Frame.NOWHERE) {
        continue;
      }
      Consumer<Object> wholeTick = wholeTicks[innermost];
      if (members.due[place] == now) {
        wake(place);
      } else if (wholeTick != null) {
        cursor.place = place;
        try {
          call(innermost, wholeTick, requireNonNull(members.contexts[place]));
        } catch (Throwable thrown) {
          drop(place, Ticks.failTick(cursor.at(place), thrown));
        }
      }
    }
  }

  /**
   * The JIT compiler inlines a call only if its site sees one or two targets. With a site for each
   * state of a small chart, it inlines the tick actions and spares most of an indirect call's cost.
   */
  @SuppressWarnings("DuplicateBranches")
  private static void call(int innermost, Consumer<Object> action, Object context) {
    switch (innermost & 7) {
      case 0 -> action.accept(context);
      case 1 -> action.accept(context);
      case 2 -> action.accept(context);
      case 3 -> action.accept(context);
      case 4 -> action.accept(context);
      case 5 -> action.accept(context);
      case 6 -> action.accept(context);
      default -> action.accept(context);
    }
  }

  private void tickDue(int now, int end) {
    for (int from = 0; from < end; from += batch.length) {
      int count = members.findDue(now, from, Math.min(end, from + batch.length), batch);
      for (int i = 0; i < count; i++) {
        if (members.isRunning(batch[i])) {
          wake(batch[i]);
        }
      }
    }
  }

  private void wake(int place) {
    try {
      Ticks.runTick(cursor.at(place));
      members.due[place] = (int) Ticks.nextDue(cursor, false);
    } catch (MachineException failure) {
      drop(place, failure);
    }
  }

  private void begin() {
    inCall = true;
    allowed = BASE_BUDGET + (long) BUDGET_PER_MEMBER * members.size;
    queued = 0;
  }

  private void queue(
      Kind kind, long id, @Nullable Object event, @Nullable Object payload, int ticks) {
    if (!isPreviewing() && (queued <= allowed || kind == Kind.REMOVE)) {
      if (answering) {
        queued += kind == Kind.BROADCAST ? members.size : 1;
      }
      if (queued > allowed - SENDERS_REPORTED) {
        Failures.addLeafNames(cursor.isBusy() ? cursor : cursor.at(cursor.place), lastSenders);
      }
      requests.add(kind, id, event, payload, ticks);
    } else if (kind == Kind.START) {
      members.vacate(members.placeOf(id));
    }
  }

  private void runRequests() {
    for (RequestQueue.Request request = requests.poll();
        request != null;
        request = requests.poll()) {
      answering = true;
      carryOut(request.kind, request.id, request.event, request.payload, request.ticks);
      answering = false;
      requests.recycle(request);
    }
  }

  private boolean carryOut(
      Kind kind, long id, @Nullable Object event, @Nullable Object payload, int ticks) {
    if (kind != Kind.BROADCAST) {
      int place = members.placeOf(id);
      return place >= 0 && step(place, kind, event, payload, ticks);
    }
    for (int place = 0; place < members.end; place++) {
      if (members.isRunning(place)) {
        step(place, Kind.SEND, event, payload, 0);
      }
    }
    return false;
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
      } else if (kind == Kind.START) {
        Stepper.start(cursor, initialArrivals);
      } else {
        Stepper.stop(cursor);
        removalQueued.clear(place);
        members.vacate(place);
      }
      cursor.schedule();
    } catch (MachineException failure) {
      drop(place, failure);
    }
    return fired;
  }

  private void drop(int place, MachineException failure) {
    if (failures.size() < FAILURES_REPORTED) {
      failures.add(failure);
    }
    failedIds.add(members.idAt(place));
    removalQueued.clear(place);
    members.vacate(place);
  }

  private void finish() {
    runRequests();
    if (!failedIds.isEmpty() || !lastSenders.isEmpty()) {
      report();
    }
  }

  private void report() {
    List<String> message = new ArrayList<>();
    if (queued > allowed) {
      message.add("The crowd of " + members.tables.model.name + " did not settle after queueing "
          + allowed + " events, the last from " + String.join(", ", lastSenders)
          + ". Stop the members from answering each other for ever, or post() the answer.");
    }
    if (!failedIds.isEmpty()) {
      int others = failedIds.size() - 1;
      message.add("Member " + failedIds.get(0) + " failed and was removed"
          + (others == 0 ? ". " : ", as were " + others + " more. ")
          + failures.get(0).getMessage());
    }
    MachineException report = new MachineException(
        String.join(" ", message),
        failures.isEmpty() ? null : failures.get(0).getCause(),
        failedIds);
    failures.stream().skip(1).forEach(report::addSuppressed);
    failures.clear();
    failedIds.clear();
    lastSenders.clear();
    if (!message.isEmpty()) {
      throw report;
    }
  }
}

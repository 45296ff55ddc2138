package dev.tickstate.fsm.internal.crowd;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** What actions have asked of the crowd, oldest first. Its entries are reused, not allocated. */
final class RequestQueue {
  /** More spare entries than this are left to the garbage collector after a storm. */
  private static final int MAX_SPARES = 1 << 16;

  enum Kind {
    START,
    RESTART,
    REMOVE,
    SEND,
    OFFER,
    BROADCAST
  }

  /** One request. Only the fields that its kind needs are meaningful. */
  static final class Request {
    Kind kind = Kind.SEND;
    long id;
    int ticks;

    /** Which run of which member made it. */
    long turn;

    @Nullable
    Object event;

    @Nullable
    Object payload;
  }

  private final ArrayDeque<Request> requests = new ArrayDeque<>();
  private final ArrayDeque<Request> spares = new ArrayDeque<>();

  void add(
      Kind kind, long id, @Nullable Object event, @Nullable Object payload, int ticks, long turn) {
    Request request = spares.isEmpty() ? new Request() : spares.pop();
    request.kind = kind;
    request.id = id;
    request.event = event;
    request.payload = payload;
    request.ticks = ticks;
    request.turn = turn;
    requests.add(request);
  }

  @Nullable
  Request poll() {
    return requests.poll();
  }

  void recycle(Request request) {
    request.payload = null;
    if (spares.size() < MAX_SPARES) {
      spares.push(request);
    }
  }
}

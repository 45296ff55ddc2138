package dev.tickstate.fsm.internal.crowd;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** What actions have asked of the crowd, oldest first. Its letters are reused, not allocated. */
final class Mail {
  /** More spare letters than this are left to the garbage collector after a storm. */
  private static final int MAX_SPARES = 1 << 16;

  enum Errand {
    START,
    REMOVE,
    SEND,
    OFFER,
    BROADCAST
  }

  /** One request. Only the fields that its errand needs are meaningful. */
  static final class Letter {
    Errand errand = Errand.SEND;
    long id;
    int ticks;

    @Nullable
    Object event;

    @Nullable
    Object payload;
  }

  private final ArrayDeque<Letter> letters = new ArrayDeque<>();
  private final ArrayDeque<Letter> spares = new ArrayDeque<>();

  void add(Errand errand, long id, @Nullable Object event, @Nullable Object payload, int ticks) {
    Letter letter = spares.isEmpty() ? new Letter() : spares.pop();
    letter.errand = errand;
    letter.id = id;
    letter.event = event;
    letter.payload = payload;
    letter.ticks = ticks;
    letters.add(letter);
  }

  @Nullable
  Letter poll() {
    return letters.poll();
  }

  void recycle(Letter letter) {
    letter.payload = null;
    if (spares.size() < MAX_SPARES) {
      spares.push(letter);
    }
  }
}

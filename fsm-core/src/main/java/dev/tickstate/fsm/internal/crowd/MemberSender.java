package dev.tickstate.fsm.internal.crowd;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.EventSender;
import dev.tickstate.fsm.internal.crowd.RequestQueue.Kind;
import org.jspecify.annotations.Nullable;

/** What a member's actions send with. Like a machine's, it may be kept and used later. */
record MemberSender(Dispatcher dispatcher, long id) implements EventSender<Object> {
  @Override
  public boolean send(Object event) {
    return deliver(event, null);
  }

  @Override
  public boolean send(Object event, Object payload) {
    return deliver(event, requireNonNull(payload, "payload"));
  }

  private boolean deliver(Object event, @Nullable Object payload) {
    requireNonNull(event, "event");
    return dispatcher.isTurnOf(id)
        ? dispatcher.cursor.attach().deliver(event, payload)
        : dispatcher.requestEvent(Kind.SEND, id, event, payload, 0);
  }
}

package dev.tickstate.fsm.files;

import dev.tickstate.fsm.EventSender;
import dev.tickstate.fsm.files.Word.Kind;
import dev.tickstate.fsm.yaml.Value;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The builder's methods for one list of actions, such as a state's entry or a row's.
 *
 * @param onPayload null where there is no event
 * @param send null where the builder has no method that only sends
 */
record Actions(
    BiConsumer<String, Consumer<Object>> plain,
    BiConsumer<String, BiConsumer<Object, EventSender<Object>>> sending,
    @Nullable OnPayload onPayload,
    @Nullable Consumer<Object> send) {

  interface OnPayload {
    void add(String name, Class<?> type, BiConsumer<Object, Object> action);
  }

  void add(Value written, Scope writtenIn) {
    Scope.Constant given = writtenIn.follow(written);
    Call call = Call.parse(given.value());
    if (call.sendsAnEvent()) {
      addSend(call.arguments().get(0).value(), given.scope());
      return;
    }
    BoundCall bound = new BoundCall(Kind.ACTION, call, given.scope());
    BiConsumer<Object, Object> sender = bound.sending();
    Class<?> payloadType = bound.payloadType();
    if (sender != null) {
      sending.accept(bound.name, sender::accept);
    } else if (onPayload == null) {
      plain.accept(bound.name, bound.withoutPayload().action());
    } else if (payloadType != null) {
      onPayload.add(bound.name, payloadType, bound.withPayload());
    } else {
      plain.accept(bound.name, bound.action());
    }
  }

  private void addSend(Value.Scalar name, Scope scope) {
    Object event = scope.sent(name);
    if (send != null) {
      send.accept(event);
    } else {
      sending.accept(sendOf(name.text()), (it, events) -> events.send(event));
    }
  }

  /** Returns the call that sends an event. */
  static String sendOf(String event) {
    return Word.SEND + "(" + (Word.isName(event) ? event : Call.quoted(event)) + ")";
  }
}

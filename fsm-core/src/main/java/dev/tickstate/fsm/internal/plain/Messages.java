package dev.tickstate.fsm.internal.plain;

import dev.tickstate.fsm.internal.model.Envelope;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.Message;
import org.springframework.messaging.support.GenericMessage;

/** Converts between Spring's messages and an event with its cargo. */
public final class Messages {
  private Messages() {}

  public static Envelope envelopeOf(Message<?> message) {
    return new Envelope(message.getHeaders(), message);
  }

  /** Returns the message that was sent, or else builds one. */
  @SuppressWarnings("unchecked")
  public static Message<Object> of(Object event, @Nullable Object cargo) {
    if (cargo instanceof Envelope envelope) {
      Object sent = envelope.message();
      return sent != null
          ? (Message<Object>) sent
          : new GenericMessage<>(event, envelope.headers());
    }
    return cargo == null
        ? new GenericMessage<>(event)
        : new GenericMessage<>(event, Map.of(Envelope.PAYLOAD_HEADER, cargo));
  }
}

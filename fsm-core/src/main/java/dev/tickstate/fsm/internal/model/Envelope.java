package dev.tickstate.fsm.internal.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the payload of an event that was sent as a whole message. The message itself is
 * null once the event has been through a snapshot.
 */
public record Envelope(
    Map<String, Object> headers, @Nullable Object message) {
  public static final String PAYLOAD_HEADER = "payload";

  /** Returns the payload in an event's cargo, which is a payload, an envelope or null. */
  public static @Nullable Object payloadOf(@Nullable Object cargo) {
    return cargo instanceof Envelope envelope ? envelope.headers.get(PAYLOAD_HEADER) : cargo;
  }
}

package dev.tickstate.fsm.internal.model;

import org.jspecify.annotations.Nullable;

/** A guard as the stepper calls it. */
public interface Condition {
  boolean test(Running machine);

  String name();

  /** Returns the type of payload without which it is false, if there is one. */
  default @Nullable Class<?> payloadType() {
    return null;
  }
}

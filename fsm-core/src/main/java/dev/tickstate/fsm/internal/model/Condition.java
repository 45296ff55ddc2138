package dev.tickstate.fsm.internal.model;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A guard as the stepper calls it. */
public interface Condition {
  boolean test(Running machine);

  String name();

  /** Returns the user's code if it needs only the context, so that it can be called directly. */
  default @Nullable Predicate<Object> onContext() {
    return null;
  }

  /** Returns the type of payload without which it is false, if there is one. */
  default @Nullable Class<?> payloadType() {
    return null;
  }
}

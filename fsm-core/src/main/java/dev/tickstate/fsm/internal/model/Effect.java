package dev.tickstate.fsm.internal.model;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An action as the stepper calls it. */
@FunctionalInterface
public interface Effect {
  void run(Running machine);

  /** Returns the name that its author gave it, if any. */
  default @Nullable String name() {
    return null;
  }

  /** Does the part that is known from the chart alone, for tools that have no context. */
  default void rehearse(Running machine) {}

  /** Returns the user's code if it needs only the context, so that it can be called directly. */
  default @Nullable Consumer<Object> onContext() {
    return null;
  }

  /** Returns the type of payload without which it fails, if there is one. */
  default @Nullable Class<?> payloadType() {
    return null;
  }
}

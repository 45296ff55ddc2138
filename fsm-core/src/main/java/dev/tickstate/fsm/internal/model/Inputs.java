package dev.tickstate.fsm.internal.model;

import dev.tickstate.fsm.EventSender;
import org.jspecify.annotations.Nullable;

/** What a typed guard or action reads: from our engines, or from a context that Spring made. */
public interface Inputs {
  /** Returns the context for the game's own code. It is null for a chart whose type is Void. */
  Object contextObject();

  @Nullable
  Object payload();

  EventSender<Object> sender();
}

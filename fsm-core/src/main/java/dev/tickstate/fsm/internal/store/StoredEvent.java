package dev.tickstate.fsm.internal.store;

import org.jspecify.annotations.Nullable;

/** A waiting event that was read back, with its payload or envelope. */
public record StoredEvent(Object event, @Nullable Object payload) {}

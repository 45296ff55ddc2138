package dev.tickstate.fsm.save;

/**
 * A value as read from a text.
 *
 * @param order larger for a later save of the same {@link ResilientSave}
 */
record Stored<T>(T value, long order) {
  /** The order of a text that has none: one from a {@link SaveFile} or an earlier release. */
  static final long UNORDERED = 0;
}

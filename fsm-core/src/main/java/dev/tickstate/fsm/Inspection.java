package dev.tickstate.fsm;

import java.util.function.ObjLongConsumer;

/**
 * Takes what an {@link Inspectable} chooses to show beside its machines. Tools implement it; games
 * only call it, and do not keep it. Names and values are always shown as plain text.
 *
 * @since 0.2.0
 */
public interface Inspection {
  /** Shows a value as its {@code toString()} reads now. */
  void value(String name, Object value);

  /** Shows a heading, and returns what takes the values under it. Fill it before going on. */
  Inspection group(String name);

  /** Shows something that is true or false. Its parts, if it has any, go to the result. */
  Inspection condition(String name, boolean holds);

  /** Shows a crowd: how many of its members are in each state. */
  void crowd(String name, Crowd<?, ?, ?> crowd);

  /**
   * Shows a crowd whose members have values of their own.
   *
   * @param member shows those of the member with an id. A tool may call it until the game goes on
   * @since 0.3.0
   */
  default void crowd(String name, Crowd<?, ?, ?> crowd, ObjLongConsumer<Inspection> member) {
    crowd(name, crowd);
  }

  /** Names one of the machines, which tells apart those of one chart. */
  default void name(MachineView<?, ?> machine, String name) {}

  /** Says that the game is being recorded or replayed, so that no tool sends it an event. */
  default void markRecorded() {}
}

package dev.tickstate.fsm.internal.model;

import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;

/** A type of payload or variable that a chart can save, and the name that saves know it by. */
public record StoredType<T>(String name, Class<T> type, Codec<T> codec) {
  public SaveData write(Object value) {
    return codec.write(type.cast(value));
  }
}

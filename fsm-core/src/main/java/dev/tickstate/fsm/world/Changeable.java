package dev.tickstate.fsm.world;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.EventSender;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.BitSet;
import java.util.Collection;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges whether what a final field refers to can change. */
final class Changeable {
  private static final int LEVELS_SEARCHED = 3;

  private Changeable() {}

  /** Returns whether the value has content that can change, apart from what is saved elsewhere. */
  static boolean test(@Nullable Object value, Predicate<Object> savedElsewhere) {
    return test(value, savedElsewhere, LEVELS_SEARCHED);
  }

  private static boolean test(@Nullable Object value, Predicate<Object> saved, int levels) {
    if (value == null || value instanceof Enum || isHandle(value)) {
      return false;
    }
    String type = value.getClass().getName();
    if (value instanceof Saved || value instanceof Machine || value instanceof Crowd) {
      return !saved.test(value);
    } else if (value.getClass().isArray()) {
      return Array.getLength(value) > 0 && !saved.test(value);
    } else if (value instanceof Collection || value instanceof Map) {
      return Stream.of("Immutable", "Unmodifiable", "Empty", "Singleton").noneMatch(type::contains)
          && !saved.test(value);
    } else if (type.startsWith("java.") || type.startsWith("kotlin.")) {
      // Many of these cache something in a field without ever changing their value.
      return value instanceof Random
          || value instanceof BitSet
          || value instanceof StringBuilder
          || type.contains(".atomic.");
    } else if (value.getClass().isSynthetic()) {
      return false;
    }
    for (Field field : Reflection.fieldsOf(value.getClass())) {
      if (!Reflection.isFinal(field)
          || (levels > 1
              && Reflection.canRead(field)
              && test(Reflection.get(field, value), saved, levels - 1))) {
        return !saved.test(value);
      }
    }
    return false;
  }

  /** These give access to the game, and hold none of its state themselves. */
  private static boolean isHandle(Object value) {
    return value instanceof GameWorld
        || value instanceof Effects
        || value instanceof PartKind
        || value instanceof Adapter
        || value instanceof Chart
        || (!(value instanceof Machine)
            && (value instanceof EventSender || value instanceof MachineView));
  }
}

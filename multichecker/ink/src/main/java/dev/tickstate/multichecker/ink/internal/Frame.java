package dev.tickstate.multichecker.ink.internal;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One call of a function or tunnel, or the story's outermost level. */
final class Frame {
  /** The {@link #textStart} of a tunnel, and of a function that has printed a word. */
  static final int SPOKEN = -1;

  final boolean function;
  final Map<String, Value> temps = new TreeMap<>();

  /** The next instruction, or in a caller the call; null once there is nothing more to run. */
  @Nullable
  Op at;

  boolean inExpression;

  /** Where a function's output begins, since the line breaks around its text are dropped. */
  int textStart = SPOKEN;

  Frame(boolean function, @Nullable Op at) {
    this.function = function;
    this.at = at;
  }

  Frame copy() {
    Frame copy = new Frame(function, at);
    copy.temps.putAll(temps);
    copy.inExpression = inExpression;
    copy.textStart = textStart;
    return copy;
  }
}

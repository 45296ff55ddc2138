package dev.tickstate.multichecker.ink.internal;

import java.util.List;

/** The game, as a story's {@code EXTERNAL} functions see it. */
public interface Host {
  boolean has(String function);

  Value call(String function, List<Value> arguments);
}

package dev.tickstate.fsm.internal.machine;

import dev.tickstate.fsm.internal.ByName;
import dev.tickstate.fsm.internal.run.Performer;
import org.jspecify.annotations.Nullable;

/** Finds Spring's engine, the first time that it is asked for. */
final class Engines {
  private static final @Nullable Object SPRING = ByName.springPart("SpringEngine");

  private Engines() {}

  static Performer.Source spring() {
    if (SPRING == null) {
      throw new IllegalStateException("Engine.SPRING is not in this program: a shrinker or a"
          + " dependency exclusion removed it. Use Engine.COMPILED, or keep the package"
          + " dev.tickstate.fsm.internal.spring with Spring's and Reactor's jars");
    }
    return (Performer.Source) SPRING;
  }
}

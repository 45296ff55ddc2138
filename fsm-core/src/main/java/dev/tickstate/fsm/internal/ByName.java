package dev.tickstate.fsm.internal;

import org.jspecify.annotations.Nullable;

/** Loads the parts that need Spring's runtime by name, so that shrinkers may leave them out. */
public final class ByName {
  private ByName() {}

  /** Returns a new instance of a class of the {@code spring} package, or null if it cannot run. */
  public static @Nullable Object springPart(String simpleName) {
    // A shrinker keeps any class whose whole name it finds as a constant.
    String name = String.join(".", "dev.tickstate.fsm.internal.spring", simpleName);
    try {
      return Class.forName(name).getConstructor().newInstance();
    } catch (ReflectiveOperationException | LinkageError stripped) {
      return null;
    }
  }
}

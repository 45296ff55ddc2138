package dev.tickstate.fsm.internal;

import org.jspecify.annotations.Nullable;

/**
 * Loads the parts that only some programs can run by name, so that shrinkers may leave them out.
 */
public final class ByName {
  private ByName() {}

  /** Returns a new instance of a class of the {@code spring} package, or null if it cannot run. */
  public static @Nullable Object springPart(String simpleName) {
    return part("spring", simpleName);
  }

  /** Likewise for the {@code hotspot} package, whose classes would slow any other JVM down. */
  public static @Nullable Object hotSpotPart(String simpleName) {
    return System.getProperty("java.vm.name", "").endsWith("Server VM")
        ? part("hotspot", simpleName)
        : null;
  }

  private static @Nullable Object part(String folder, String simpleName) {
    // A shrinker keeps any class whose whole name it finds as a constant.
    String name = String.join(".", "dev.tickstate.fsm.internal", folder, simpleName);
    try {
      return Class.forName(name).getConstructor().newInstance();
    } catch (ReflectiveOperationException | LinkageError stripped) {
      return null;
    }
  }
}

package dev.tickstate.fsm.world;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parts that a world has now, by name and in order. */
final class Parts {
  private final Map<String, Part> byName = new LinkedHashMap<>();

  /** Never changed once made, so a checkpoint or a tick can keep it. Null after a change. */
  private Part @Nullable [] ordered;

  void checkFree(String name) {
    checkArgument(!name.isEmpty(), "A part needs a name");
    checkArgument(!byName.containsKey(name), "The world has a part named %s already", name);
  }

  void add(Part part) {
    checkFree(part.name);
    byName.put(part.name, part);
    ordered = null;
  }

  boolean remove(String name) {
    ordered = null;
    return byName.remove(name) != null;
  }

  @Nullable
  Part named(String name) {
    return byName.get(name);
  }

  boolean has(Part part) {
    return byName.get(part.name) == part;
  }

  Part[] inOrder() {
    if (ordered == null) {
      ordered = byName.values().toArray(new Part[0]);
    }
    return ordered;
  }

  void replaceAll(Part[] parts) {
    if (parts != ordered) {
      byName.clear();
      for (Part part : parts) {
        byName.put(part.name, part);
      }
      ordered = parts;
    }
  }
}

package dev.tickstate.fsm.world;

import static dev.tickstate.fsm.internal.store.StateHash.mix;

import dev.tickstate.fsm.internal.Differences;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Tells worlds apart: quickly by a checksum, or field by field in words. */
final class WorldComparer {
  private final GameWorld world;
  private final Hasher hasher;

  WorldComparer(GameWorld world) {
    this.world = world;
    this.hasher = new Hasher(world.classes);
  }

  long checksum(@Nullable ObjLongConsumer<String> pieces) {
    long names = 0;
    long sum = mix(mix(world.ticks()) + world.random().state());
    for (Part part : world.parts.inOrder()) {
      names = mix(names + part.name.hashCode());
      sum = mix(sum + part.hash(hasher, pieces));
    }
    if (pieces != null) {
      pieces.accept("ticks", world.ticks());
      pieces.accept("random", world.random().state());
      pieces.accept("parts", names);
    }
    return sum + names;
  }

  List<String> differences(GameWorld other) {
    Differences differences = new Differences();
    differences.compare("ticks", world.ticks(), other.ticks());
    differences.compare("random", world.random().state(), other.random().state());
    differences.compare("parts", world.names().toString(), other.names().toString());
    DataWriter writer = DataWriter.forShow(world.classes);
    world.classes.unchecked(() -> {
      for (Part part : world.parts.inOrder()) {
        Part theirs = other.parts.named(part.name);
        if (theirs != null && theirs.type().equals(part.type())) {
          part.compare(theirs, writer, differences);
        } else if (theirs != null) {
          differences.add(part.name, part.type(), theirs.type());
        }
      }
    });
    return differences.lines();
  }
}

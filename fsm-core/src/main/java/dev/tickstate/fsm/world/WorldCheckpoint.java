package dev.tickstate.fsm.world;

import static com.google.common.base.Preconditions.checkState;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world at one moment: which parts it had, and a mark of each. */
final class WorldCheckpoint implements GameWorld.Checkpoint {
  final GameWorld world;

  private final List<Part.Mark> marks = new ArrayList<>();
  private Part[] parts = {};
  private long ticks;
  private long random;
  private long effectSerial;

  /** It is false while it is being taken, and stays so if that fails. */
  private boolean whole;

  WorldCheckpoint(GameWorld world) {
    this.world = world;
  }

  @Override
  public long ticks() {
    return ticks;
  }

  WorldCheckpoint take() {
    whole = false;
    parts = world.parts.inOrder();
    while (marks.size() != parts.length) {
      if (marks.size() < parts.length) {
        marks.add(new Part.Mark(world.classes));
      } else {
        marks.remove(marks.size() - 1);
      }
    }
    for (int i = 0; i < parts.length; i++) {
      parts[i].keep(marks.get(i));
    }
    ticks = world.ticks();
    random = world.random().state();
    effectSerial = world.effectSerial;
    whole = true;
    return this;
  }

  /** Returns a part whose chart has been reloaded since, or null if there is none. */
  @Nullable
  Part reloadedPart() {
    checkState(whole, "This checkpoint is not whole, because taking it failed");
    for (int i = 0; i < parts.length; i++) {
      if (!parts[i].canRewind(marks.get(i))) {
        return parts[i];
      }
    }
    return null;
  }

  void restore(Rewinder rewinder) {
    world.parts.replaceAll(parts);
    for (int i = 0; i < parts.length; i++) {
      parts[i].rewind(marks.get(i), rewinder);
    }
    // Snapshots come last, since they may read the clock too.
    world.setClockAndChance(ticks, random);
    rewinder.finish();
    undoEffects();
  }

  void undoEffects() {
    for (int i = 0; i < world.channels.size(); i++) {
      world.channels.get(i).undoFrom(effectSerial);
    }
  }
}

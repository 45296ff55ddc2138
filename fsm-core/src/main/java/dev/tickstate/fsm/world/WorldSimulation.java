package dev.tickstate.fsm.world;

import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.ObjLongConsumer;

/** A world and its step function, as a {@link Simulation}. */
final class WorldSimulation<I, G> implements Simulation<I, G, Object> {
  private final GameWorld world;
  private final G game;
  private final BiConsumer<? super G, ? super I> step;

  WorldSimulation(GameWorld world, G game, BiConsumer<? super G, ? super I> step) {
    this.world = world;
    this.game = game;
    this.step = step;
    takeInterruption();
  }

  @Override
  public boolean step(I input) {
    try {
      step.accept(game, input);
      // Otherwise the game would depend on the steps after which a checksum is taken.
      world.catchUp();
    } finally {
      // A rewind or load that the step makes itself is made again by a playback.
      world.interruption = null;
    }
    for (Part part : world.parts.inOrder()) {
      part.noteChart();
    }
    return true;
  }

  @Override
  public Optional<String> takeInterruption() {
    String reason = world.interruption;
    world.interruption = null;
    for (Part part : world.parts.inOrder()) {
      if (part.takeReloaded()) {
        reason = "the chart of " + part.name + " was reloaded";
      }
    }
    return Optional.ofNullable(reason);
  }

  @Override
  public G view() {
    return game;
  }

  @Override
  public List<Object> takeEvents() {
    List<Object> events = new ArrayList<>();
    world.channels.forEach(channel -> events.addAll(channel.take()));
    return events;
  }

  @Override
  public boolean isOver() {
    return false;
  }

  @Override
  public SaveData snapshot() {
    return world.toData();
  }

  @Override
  public long checksum() {
    return world.checksum();
  }

  @Override
  public long checksum(ObjLongConsumer<String> pieces) {
    return world.checksum(pieces);
  }

  @Override
  public List<String> differences(Simulation<?, ?, ?> other) {
    return other instanceof WorldSimulation<?, ?> that
        ? world.differences(that.world)
        : Simulation.super.differences(other);
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return world.machines();
  }

  @Override
  public void inspect(Inspection inspection) {
    world.inspect(inspection);
  }
}

package dev.tickstate.fsm.world;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.internal.Differences;
import dev.tickstate.fsm.internal.machine.SingleMachine;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.store.Snapshots;
import dev.tickstate.fsm.internal.store.StateHash;
import dev.tickstate.fsm.save.SaveData;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A machine with its context. */
final class MachinePart extends ObjectPart {
  private final SingleMachine<?, ?, ?> machine;

  MachinePart(String name, Machine<?, ?, ?> machine, @Nullable Saved context) {
    super(name, context);
    this.machine = (SingleMachine<?, ?, ?>) machine;
  }

  @Override
  Object handle() {
    return machine;
  }

  @Override
  String type() {
    return "machine";
  }

  @Override
  Chart<?, ?, ?> chart() {
    return machine.chart();
  }

  @Override
  void tick(Duration step) {
    machine.tick();
  }

  @Override
  boolean isBusy() {
    return machine.frame().isBusy();
  }

  @Override
  Object markStates(@Nullable Object buffer) {
    return buffer instanceof Machine.Checkpoint earlier
        ? machine.checkpoint(earlier)
        : machine.checkpoint();
  }

  @Override
  boolean canRewind(Mark mark) {
    return mark.states instanceof Machine.Checkpoint states && machine.fits(states);
  }

  @Override
  void rewindStates(@Nullable Object states) {
    machine.rewind((Machine.Checkpoint) requireNonNull(states));
  }

  @Override
  long hashStates() {
    return StateHash.of(machine.frame());
  }

  @Override
  void write(Map<String, Object> saved, DataWriter writer) {
    if (machine.frame().status == Frame.STOPPED) {
      saved.put("stopped", true);
      saved.put("states", Snapshots.write(machine.frame()).toMap());
    } else {
      saved.put("states", machine.snapshot().toData().toMap());
    }
    super.write(saved, writer);
  }

  @Override
  Runnable read(SaveData saved, WorldLoader loader) {
    super.read(saved, loader);
    if (saved.has("stopped") && saved.getBoolean("stopped")) {
      return () -> machine
          .loadStopped(saved.getData("states"), loader.renamedStatesOf(this))
          .forEach(repair -> loader.note(name + ": " + repair));
    }
    return () -> machine
        .load(Snapshot.fromData(saved.getData("states")), loader.renamedStatesOf(this))
        .forEach(repair -> loader.note(name + ": " + repair));
  }

  @Override
  void compare(Part other, DataWriter writer, Differences differences) {
    if (hashStates() != other.hashStates()) {
      Display.compareStates(name, machine, ((MachinePart) other).machine, differences);
    }
    super.compare(other, writer, differences);
  }

  @Override
  void inspect(Inspection inspection, DataWriter writer) {
    inspection.name(machine, name);
    super.inspect(inspection, writer);
  }

  @Override
  void addMachines(List<MachineView<?, ?>> machines) {
    machines.add(machine);
  }
}

package dev.tickstate.fsm.internal.machine;

import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.internal.run.Frame;

/** A machine at one moment, as a frame that never runs. */
public final class MachineCheckpoint implements Machine.Checkpoint {
  final Frame frame;

  MachineCheckpoint(Frame frame) {
    this.frame = frame;
  }
}

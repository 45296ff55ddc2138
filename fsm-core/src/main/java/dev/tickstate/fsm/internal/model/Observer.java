package dev.tickstate.fsm.internal.model;

import dev.tickstate.fsm.MachineListener;

/** A listener that the chart itself declares, made anew for each machine. */
public interface Observer extends MachineListener<Object, Object> {
  void onStart();

  void onStop();
}

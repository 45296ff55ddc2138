package dev.tickstate.debugger;

/** The debugger's hold on a machine or crowd. It is used on the game's thread only. */
sealed interface Watch permits MachineWatch, CrowdWatch {
  Track track();

  /** Returns how it stands now, with what it did since the last reading. */
  Reading read();

  void close();
}

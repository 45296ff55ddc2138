package dev.tickstate.debugger;

/** The debugger's hold on a machine or crowd. It is used on the game's thread, but for one call. */
sealed interface Watch permits MachineWatch, CrowdWatch {
  Track track();

  /** Returns how it stands now, with what it did since the last reading. */
  Reading read();

  /**
   * Returns what it has reported since the last reading, without clocks or counts. It does not
   * touch the game, so any thread may call it.
   */
  Reading heard();

  void close();
}

package dev.tickstate.lily.boss;

import com.google.common.collect.ImmutableList;
import dev.tickstate.fsm.files.ChartFile;

/** The four rematches, in a class of their own so that their files are read on first use. */
final class Rematches {
  static final ImmutableList<Boss> BOSSES = Boss.shipped().stream()
      .map(first -> ChartFile.read(first.id() + "-rematch.yaml", BossFiles.rematches()))
      .map(BossFiles::boss)
      .collect(ImmutableList.toImmutableList());

  private Rematches() {}
}

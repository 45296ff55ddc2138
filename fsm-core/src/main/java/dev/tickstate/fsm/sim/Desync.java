package dev.tickstate.fsm.sim;

import java.util.List;

/**
 * Where a game first differs from what it should be.
 *
 * @param step the first step that differs, counting from 1; it is 0 if the start does
 * @param differences the parts and fields that differ, as far as they are known
 * @since 0.3.0
 */
public record Desync(int step, List<String> differences) {
  private static final int MAX_SHOWN = 10;

  /** Keeps an unmodifiable copy of the differences. */
  public Desync {
    differences = List.copyOf(differences);
  }

  /** Returns a sentence with the step and the first few differences. */
  @Override
  public String toString() {
    int shown = Math.min(differences.size(), MAX_SHOWN);
    return "The game first differs at step " + step
        + (shown == 0 ? "" : ": " + String.join("; ", differences.subList(0, shown)))
        + (shown < differences.size() ? "; and more" : "");
  }
}

package dev.tickstate.fsm.internal.draft;

import java.util.function.UnaryOperator;

/**
 * Where a guard or action was declared, which Spring's own kind can ask.
 *
 * @param localIds gives states as the fragment that declared it knows them
 */
public record Site(Stage stage, UnaryOperator<Object> localIds) {
  /** These have the names of Spring's stages. */
  public enum Stage {
    TRANSITION,
    STATE_ENTRY,
    STATE_EXIT,
    STATE_CHANGED
  }
}

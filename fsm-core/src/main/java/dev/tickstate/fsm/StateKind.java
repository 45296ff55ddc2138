package dev.tickstate.fsm;

/**
 * What a state of a chart is. All but the first two are pseudostates, which a machine passes
 * through within one step and never rests in. Later releases may add constants.
 *
 * @since 0.2.0
 */
public enum StateKind {
  /** An ordinary state. */
  STATE,
  /** Completes its parent or region. At the top level it finishes the machine. */
  FINAL,
  /** Takes the first of its transitions whose guard is true. Spring's junction is one too. */
  CHOICE,
  /** Enters one state in each of several regions. */
  FORK,
  /** Is reached when one state in each of several regions is active. */
  JOIN,
  /** A named way into its parent. */
  ENTRY_POINT,
  /** A named way out of its parent. */
  EXIT_POINT,
  /** Enters the sibling that was last active. */
  SHALLOW_HISTORY,
  /** Enters the sibling that was last active, and the states that were active inside it. */
  DEEP_HISTORY;

  /** Returns whether a machine passes through such a state without resting. */
  public boolean isPseudostate() {
    return this != STATE && this != FINAL;
  }
}

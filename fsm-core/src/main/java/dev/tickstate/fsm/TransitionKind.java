package dev.tickstate.fsm;

/**
 * What a transition leaves and enters.
 *
 * @since 0.2.0
 */
public enum TransitionKind {
  /** Leaves its source, even if the target is the source itself or lies inside it. */
  EXTERNAL,
  /** Leaves and enters nothing. */
  INTERNAL,
  /** Between a state and its descendant, changes only what is inside the outer one. */
  LOCAL
}

package dev.tickstate.lily.view;

import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.internal.view.Views;

/** Lily's opponent. */
public sealed interface BossView permits Views.Foe {
  /** Returns its id, position and pose. */
  ActorView actor();

  /** Returns the translation key of its name. */
  String title();

  /** Returns the name of its chart's innermost state. */
  String state();

  /** Returns the radius of its body. */
  double radius();

  /** Returns its movement in a tick of world time. */
  Vec velocity();

  /** Returns its health, 0 once it is beaten. */
  int health();

  /** Returns the health that it began with. */
  int maxHealth();

  /** Returns the phase, counted from 1. */
  int phase();

  /**
   * Returns the part of its health at which its next phase is due, or 0 in its last phase.
   *
   * @since 0.3.0
   */
  double nextPhaseAt();

  /** Returns whether it blocks swings, spins and deflected shots. */
  boolean isGuarding();
}

package dev.tickstate.lily.view;

import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.internal.view.Views;

/** A character, or an object that can be spoken to. */
public sealed interface ActorView permits Views.Actor {
  /**
   * Returns the name that is unique in the room: {@code "lily"}, a boss's id, {@code "gate:witch"}.
   */
  String id();

  /**
   * Returns whose pictures to draw it with: its id, or for a rematch that of the first fight.
   *
   * @since 0.3.0
   */
  String look();

  /** Returns where its feet are. */
  Vec position();

  /** Returns the direction it faces, of length 1. */
  Vec facing();

  /** Returns the animation to play, such as {@code "idle"} or {@code "run"}. */
  String pose();

  /** Returns the game time since the pose began. It slows and freezes as the actor does. */
  double poseSeconds();
}

package dev.tickstate.lily;

import dev.tickstate.lily.arena.Arena;
import dev.tickstate.lily.battle.Tuning;
import dev.tickstate.lily.internal.view.Views;
import dev.tickstate.lily.view.ActorView;
import dev.tickstate.lily.view.BattleView;
import dev.tickstate.lily.view.BubbleView;
import java.util.List;
import java.util.Optional;

/**
 * One moment of a game: all that a renderer or a bot may see. It is immutable and compares by
 * value.
 */
public sealed interface LilyView permits Views.Whole {
  /** Returns the innermost state of the game chart. */
  GameConfiguration.State state();

  /** Returns whether the game chart is in that state, itself or through a child. */
  default boolean isIn(GameConfiguration.State state) {
    return state().isWithin(state);
  }

  /** Returns the ticks played, paused ones not counted. */
  long tick();

  /** Returns the room. */
  Arena arena();

  /**
   * Returns everyone and everything in the room, Lily and the boss included, from back to front.
   */
  List<ActorView> actors();

  /** Returns Lily. */
  ActorView lily();

  /** Returns, in the world, what she would speak to now. */
  Optional<ActorView> nearby();

  /** Returns the speech bubbles of a cutscene. */
  List<BubbleView> bubbles();

  /** Returns the fight, during a battle, also when it is paused or has ended the game. */
  Optional<BattleView> battle();

  /** Returns the bosses beaten so far. */
  LilyProgress progress();

  /** Returns the numbers that the game runs on. */
  Tuning tuning();

  /**
   * Returns whether the game is over and was won: the ending was reached, or a single fight or rush
   * won.
   */
  boolean isWon();
}

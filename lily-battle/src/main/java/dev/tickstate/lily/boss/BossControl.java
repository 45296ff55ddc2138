package dev.tickstate.lily.boss;

import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.lily.arena.Arena;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.Tuning;
import dev.tickstate.lily.internal.fight.Foe;
import java.util.List;

/**
 * The context of a boss's chart: what it sees and the orders it can give. All of it is saved with
 * the game, so a chart should keep its memory in the {@linkplain #count counters} and take its
 * chances from {@link #random()}. Speeds are pixels in a tick of world time, from 0.1 to 200. A
 * fight holds at most 512 shots and 512 strikes at once and 64 counters; more throws
 * {@link IllegalStateException}.
 */
public sealed interface BossControl permits Foe {
  /** Returns the numbers that the game runs on. */
  Tuning tuning();

  /** Returns the room. */
  Arena arena();

  /** Returns the game's generator. */
  SeededRandom random();

  /** Returns where the boss is. */
  Vec position();

  /** Returns the radius of its body. */
  double radius();

  /**
   * Returns the direction it faces: along its way, along a tracking warning, or as it last turned.
   */
  Vec facing();

  /** Returns where Lily is. */
  Vec lily();

  /** Turns toward Lily, and returns that direction. */
  Vec faceLily();

  /**
   * Turns to face that way.
   *
   * @since 0.3.0
   */
  void face(Vec direction);

  /**
   * Returns whether it is still walking or diving, or one of its warnings still shows.
   *
   * @since 0.3.0
   */
  boolean isBusy();

  /**
   * Returns how many shots there are, floating, caught and deflected ones included.
   *
   * @since 0.3.0
   */
  int shots();

  /**
   * Returns how many strikes there are, as warnings or as blows.
   *
   * @since 0.3.0
   */
  int strikes();

  /**
   * Returns the part of its health at which its next phase is due, or 0 in its last phase.
   *
   * @since 0.3.0
   */
  double nextPhaseAt();

  /** Returns the part of its health that is left, from 1 to 0. */
  double healthLeft();

  /** Returns the phase, counted from 1. */
  int phase();

  /** Begins the next phase. */
  void nextPhase();

  /** Starts an animation. */
  void pose(String name);

  /**
   * Raises or lowers the guard, which stops swings, spins and deflected shots. It starts lowered.
   */
  void guard(boolean raised);

  /** Shows a line of advice, as a translation key or plain words; an empty one shows none. */
  void hint(String text);

  /** Emits the named particles at the boss. */
  void particles(String name);

  /**
   * Walks round the obstacles to a point. {@link BossEvent#ARRIVED} follows there, or where the
   * boss can get no nearer. Like every order to move, it replaces the one before.
   */
  void moveTo(Vec goal, double speed);

  /** Follows Lily. {@link BossEvent#ARRIVED} follows when she is in sight and that near. */
  void chase(double speed, double distance);

  /**
   * Dives the way it faces, as a projectile that Lily can deflect. {@link BossEvent#ARRIVED}
   * follows at the end of the range or at a wall, or {@link BossEvent#WALL_SLAM} if she sent it
   * into one.
   *
   * @param wallDamage what that costs the boss, 1 or more
   */
  void dive(double speed, double range, int wallDamage);

  /** Stands still, and withdraws the strikes whose blow has not come. */
  void stop();

  /** Fires a shot from where the boss is. */
  void shoot(Shot shot, Vec direction);

  /** Makes shots float in a ring round the boss, in place of any that float already. */
  void gather(List<Shot> shots, double ringRadius);

  /** Returns where the floating shots are, the next to be thrown first. */
  List<Vec> floating();

  /** Throws the next floating shot from where it floats, if there is one. */
  void throwNext(Vec direction);

  /** Begins a strike's warning. */
  void strike(Strike strike);

  /** Returns a counter; one that was never set is 0. */
  int count(String name);

  /** Sets a counter. */
  void setCount(String name, int value);

  /** Adds 1 to a counter. */
  default void increment(String name) {
    setCount(name, count(name) + 1);
  }
}

package dev.tickstate.lily.view;

import dev.tickstate.lily.arena.Shape;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.BattleConfiguration;
import dev.tickstate.lily.internal.view.Views;
import java.util.List;
import java.util.Optional;

/** A fight: Lily's side, the boss, and what is in the air. */
public sealed interface BattleView permits Views.Battle {
  /** Returns Lily's row of the battle table. */
  BattleConfiguration.State state();

  /** Returns the ticks since that state began. */
  long ticksInState();

  /** Returns how much of the state's time is left, from 1 to 0: the duration circle. */
  double fractionLeft();

  /** Returns the hits that she can still take. */
  int health();

  /** Returns the health that she began with. */
  int maxHealth();

  /** Returns whether damage would be stopped. */
  boolean isInvulnerable();

  /**
   * Returns whether a missed swing has left her unable to parry for the moment.
   *
   * @since 0.3.0
   */
  boolean isOffBalance();

  /** Returns whether hit-stop has frozen the next tick. */
  boolean isFrozen();

  /** Returns the speed of everything but Lily: 1, or less in bullet time. */
  double timeScale();

  /**
   * Returns the direction, of length 1, of a swing or teleport, or from a caught shot of its
   * deflection.
   */
  Vec aim();

  /** Returns her hitbox while it is out: an arc for a swing, a circle for the spin. */
  Optional<Shape> hitbox();

  /** Returns the teleport's range: growing in Charge, final in TeleportAttack, else 0. */
  double chargeRange();

  /** Returns, in Charge, where releasing the button would put her. */
  Optional<Vec> teleportTarget();

  /** Returns the boss. */
  BossView boss();

  /** Returns the projectiles, oldest first; a diving boss is one of them. */
  List<ShotView> shots();

  /** Returns the projectile that she holds in BulletTimeProjectile. */
  default Optional<ShotView> caught() {
    return shots().stream()
        .filter(shot -> shot.status() == ShotView.Status.CAUGHT)
        .findFirst();
  }

  /** Returns the warnings and the attacks on the ground, oldest first. */
  List<StrikeView> strikes();

  /** Returns the translation key of the advice to show, if there is any. */
  Optional<String> hint();
}

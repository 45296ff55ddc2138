package dev.tickstate.lily;

import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.internal.view.Views;
import dev.tickstate.lily.view.BattleView;
import dev.tickstate.lily.view.BossView;
import dev.tickstate.lily.view.ShotView;
import dev.tickstate.lily.view.StrikeView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The smart bot with something like a person's limits, to show that the warnings are long enough.
 * It sees each strike, each lock and each shot that it cannot parry a quarter of a second late,
 * taps up to a tenth of a second late, never leads a target, and aims up to 8 degrees off.
 */
final class ClumsyBot implements LilyBot {
  private static final int REACTION_TICKS = 15;

  private final SeededRandom random;
  private final Map<Integer, Long> firstSeen = new TreeMap<>();
  private final Map<Integer, Long> lockedAt = new TreeMap<>();
  private int tapIn = -1;

  ClumsyBot(long seed) {
    this.random = new SeededRandom(seed);
  }

  @Override
  public LilyInput next(LilyView view) {
    if (!view.isIn(GameConfiguration.State.FIGHT)) {
      return LilyBot.smart().next(view);
    }
    LilyInput meant = LilyBot.smart().next(noticed(view));
    Vec origin = view.battle()
        .orElseThrow()
        .caught()
        .map(ShotView::position)
        .orElse(view.lily().position());
    Vec aim = meant.aimFrom(origin).orElse(Vec.UP).rotated(random.between(-8, 8));
    LilyInput done = LilyInput.none()
        .withMove(meant.move())
        .withAimToward(aim)
        .withAttackHeld(meant.isAttackHeld());
    if (meant.isPressed(LilyCommand.ATTACK) && tapIn < 0) {
      tapIn = meant.isAttackHeld() ? 0 : random.between(0, 6);
    }
    return tapIn >= 0 && tapIn-- == 0 ? done.withPress(LilyCommand.ATTACK) : done;
  }

  private LilyView noticed(LilyView view) {
    BattleView battle = view.battle().orElseThrow();
    long now = view.tick();
    boolean aiming = battle.caught().isPresent();
    List<ShotView> shots = battle.shots().stream()
        .filter(shot -> shot.isDeflectable() || aiming || isOld(firstSeen, shot.id(), now))
        .map(shot -> aiming && shot.status() == ShotView.Status.FLYING
            ? new Views.Projectile(
                shot.id(),
                shot.kind(),
                shot.position(),
                Vec.ZERO,
                shot.radius(),
                shot.isDeflectable(),
                shot.status())
            : shot)
        .toList();
    List<StrikeView> strikes = battle.strikes().stream()
        .filter(strike -> isOld(firstSeen, strike.id(), now))
        .map(strike -> strike.kind().equals("skybeam")
                && !strike.isTracking()
                && !isOld(lockedAt, strike.id(), now)
            ? stillTracking(strike)
            : strike)
        .toList();
    BossView boss = battle.boss();
    BossView still = new Views.Foe(
        boss.actor(),
        boss.title(),
        boss.state(),
        boss.radius(),
        Vec.ZERO,
        boss.health(),
        boss.maxHealth(),
        boss.phase(),
        boss.nextPhaseAt(),
        boss.isGuarding());
    BattleView seen = new Views.Battle(
        battle.state(),
        battle.ticksInState(),
        battle.fractionLeft(),
        battle.health(),
        battle.maxHealth(),
        battle.isInvulnerable(),
        battle.isOffBalance(),
        battle.isFrozen(),
        battle.timeScale(),
        battle.aim(),
        battle.hitbox(),
        battle.chargeRange(),
        battle.teleportTarget(),
        still,
        shots,
        strikes,
        battle.hint());
    return new Views.Whole(
        view.state(),
        now,
        view.arena(),
        view.actors(),
        view.lily(),
        view.nearby(),
        view.bubbles(),
        Optional.of(seen),
        view.progress(),
        view.tuning(),
        false);
  }

  private static StrikeView stillTracking(StrikeView strike) {
    return new Views.Blow(
        strike.id(),
        strike.kind(),
        strike.shape(),
        strike.ticksToBlow(),
        strike.warningProgress(),
        true,
        false,
        false);
  }

  private static boolean isOld(Map<Integer, Long> since, int id, long now) {
    return now - since.computeIfAbsent(id, unused -> now) >= REACTION_TICKS;
  }
}

package dev.tickstate.lily;

import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.BattleConfiguration;
import dev.tickstate.lily.view.BattleView;
import dev.tickstate.lily.view.BossView;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Bots that stand for ways in which people play. */
final class Players {
  private Players() {}

  /** Walks up to the boss and attacks as fast as it can. */
  static LilyBot masher() {
    return view -> {
      if (!view.isIn(GameConfiguration.State.FIGHT)) {
        return LilyBot.smart().next(view);
      }
      Vec lily = view.lily().position();
      BossView boss = view.battle().orElseThrow().boss();
      Vec foe = boss.actor().position();
      LilyInput walking = LilyInput.none()
          .withMove(view.arena().nextWaypoint(lily, foe, 4).minus(lily))
          .withAimAt(foe);
      return lily.distanceTo(foe) < 26 + boss.radius()
          ? walking.withPress(LilyCommand.ATTACK)
          : walking;
    };
  }

  /** Stands still, aims at the boss, and clicks once in that many ticks. */
  static LilyBot clicker(int period) {
    return view -> {
      if (!view.isIn(GameConfiguration.State.FIGHT)
          && !view.isIn(GameConfiguration.State.PRACTICE)) {
        return LilyBot.smart().next(view);
      }
      LilyInput aiming =
          LilyInput.none().withAimAt(view.battle().orElseThrow().boss().actor().position());
      return view.tick() % period == 0 ? aiming.withPress(LilyCommand.ATTACK) : aiming;
    };
  }

  /** Charges and teleports at the boss, again and again. */
  static LilyBot teleporter() {
    return view -> {
      if (!view.isIn(GameConfiguration.State.FIGHT)) {
        return LilyBot.smart().next(view);
      }
      BattleView battle = view.battle().orElseThrow();
      Vec foe = battle.boss().actor().position();
      boolean farEnough =
          battle.chargeRange() >= Math.min(100, view.lily().position().distanceTo(foe));
      return battle.state() != BattleConfiguration.State.IDLE
          ? LilyInput.none()
              .withAimAt(foe)
              .withMove(foe.minus(view.lily().position()))
              .withAttackHeld(!farEnough)
          : LilyInput.none().withAimAt(foe).withAttackHeld(true).withPress(LilyCommand.ATTACK);
    };
  }

  /**
   * Changes its way of playing every few seconds, which brings a boss into every corner of its
   * chart.
   */
  static LilyBot moody(long seed) {
    SeededRandom random = new SeededRandom(seed);
    List<LilyBot> moods = List.of(
        LilyBot.smart(),
        LilyBot.smart(),
        catcher(),
        masher(),
        teleporter(),
        LilyBot.random(seed),
        Play.STILL);
    Map<Long, LilyBot> byPeriod = new TreeMap<>();
    return view -> byPeriod
        .computeIfAbsent(view.tick() / 200, period -> random.pick(moods))
        .next(view);
  }

  /** Plays well, but wastes every bullet time. */
  static LilyBot catcher() {
    return view -> view.battle().filter(battle -> battle.timeScale() < 1).isPresent()
        ? LilyInput.none()
        : LilyBot.smart().next(view);
  }
}

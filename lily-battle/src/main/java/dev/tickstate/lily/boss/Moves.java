package dev.tickstate.lily.boss;

import dev.tickstate.lily.arena.Box;
import dev.tickstate.lily.arena.Shape;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.battle.Tuning;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** The orders and questions that the shipped bosses have in common. */
final class Moves {
  /** Longer than the screen's diagonal. */
  static final double ACROSS = 400;

  private static final int SPOTS_TRIED = 12;
  private static final double WALL_MARGIN = 26;

  private Moves() {}

  static ToIntFunction<BossControl> ticks(Tunable duration) {
    return boss -> boss.tuning().getInt(duration);
  }

  static ToIntFunction<BossControl> hasted(Tunable duration) {
    return boss -> hasted(boss, duration);
  }

  /** Returns a duration that the second phase shortens. */
  static int hasted(BossControl boss, Tunable duration) {
    return Math.max(1, (int) (boss.tuning().get(duration) * haste(boss)));
  }

  /** Returns a speed that the second phase raises, by half as much as it shortens durations. */
  static double quickened(BossControl boss, Tunable speed) {
    return boss.tuning().get(speed) * 2 / (1 + haste(boss));
  }

  private static double haste(BossControl boss) {
    return isEnraged(boss) ? boss.tuning().get(Tunable.BOSS_HASTE) : 1;
  }

  static boolean isEnraged(BossControl boss) {
    return boss.phase() > 1;
  }

  static boolean isDueToRoar(BossControl boss) {
    return !isEnraged(boss) && boss.healthLeft() <= boss.tuning().get(Tunable.BOSS_PHASE_HEALTH);
  }

  static boolean isCrowded(BossControl boss) {
    return boss.position().distanceTo(boss.lily()) < boss.tuning().get(Tunable.BOSS_DISTANCE) / 2;
  }

  static Consumer<BossControl> standing(String pose, boolean guarded) {
    return boss -> stand(boss, pose, guarded);
  }

  static void stand(BossControl boss, String pose, boolean guarded) {
    boss.stop();
    boss.faceLily();
    boss.pose(pose);
    boss.guard(guarded);
  }

  /** Gives advice in the first phase only: by the second the player knows. */
  static void advise(BossControl boss, String key) {
    boss.hint(isEnraged(boss) ? "" : "lily.hint." + key);
  }

  static void roar(BossControl boss) {
    stand(boss, "roar", true);
    boss.hint("");
    boss.nextPhase();
  }

  static void burst(BossControl boss) {
    stand(boss, "windup", true);
    advise(boss, "burst");
    Shape ground = new Shape.Circle(boss.position(), boss.tuning().get(Tunable.BURST_RADIUS));
    blow(boss, Strike.of("burst", ground, boss.tuning().getInt(Tunable.BURST_WARNING_TICKS)));
  }

  static int burstTicks(BossControl boss) {
    return boss.tuning().getInt(Tunable.BURST_WARNING_TICKS)
        + boss.tuning().getInt(Tunable.BLOW_TICKS);
  }

  static void blow(BossControl boss, Strike strike) {
    boss.strike(strike.withBlowTicks(boss.tuning().getInt(Tunable.BLOW_TICKS)));
  }

  static Strike aimed(BossControl boss, Strike strike) {
    return strike.tracking(boss.tuning().getInt(Tunable.AIM_LOCK_TICKS));
  }

  static Shape line(Vec from, Vec direction, double length, double width) {
    return new Shape.Line(from, from.plus(direction.times(length)), width);
  }

  /** Shows where a shot will go; the boss faces along it when the time is up. */
  static void aimFrom(BossControl boss, Vec origin, int ticks) {
    Vec direction = boss.lily().minus(origin).unitOr(boss.facing());
    boss.strike(aimed(boss, Strike.warning("aim", line(origin, direction, ACROSS, 2), ticks)));
  }

  static void sweep(BossControl boss, int ticks) {
    stand(boss, "windup", true);
    Shape arc = new Shape.Arc(
        boss.position(),
        boss.facing(),
        boss.tuning().get(Tunable.MERC_SWEEP_REACH),
        boss.tuning().get(Tunable.MERC_SWEEP_DEGREES));
    blow(boss, aimed(boss, Strike.of("sweep", arc, ticks).parryable()));
  }

  static void chaseToSweep(BossControl boss) {
    boss.pose("run");
    boss.guard(true);
    boss.chase(
        quickened(boss, Tunable.MERC_SPEED),
        boss.tuning().get(Tunable.MERC_SWEEP_REACH) * boss.tuning().get(Tunable.MERC_CLOSE_IN));
  }

  static void skybeam(BossControl boss) {
    Tuning tuning = boss.tuning();
    Shape ground = new Shape.Circle(boss.position(), tuning.get(Tunable.WITCH_BEAM_RADIUS));
    int lock = hasted(boss, Tunable.WITCH_LOCK_TICKS);
    boss.strike(Strike.of("skybeam", ground, tuning.getInt(Tunable.WITCH_TRACK_TICKS) + lock)
        .tracking(lock, tuning.get(Tunable.WITCH_BEAM_SPEED))
        .withBlowTicks(tuning.getInt(Tunable.WITCH_BEAM_TICKS)));
  }

  /** Returns the time from the overhead beam's lock to the end of its blow. */
  static int skybeamFallTicks(BossControl boss) {
    return hasted(boss, Tunable.WITCH_LOCK_TICKS) + boss.tuning().getInt(Tunable.WITCH_BEAM_TICKS);
  }

  /** Heads, guarded, for open ground. */
  static void keepDistance(BossControl boss, Tunable speed) {
    boss.pose("run");
    boss.guard(true);
    boss.hint("");
    boss.moveTo(openGround(boss), quickened(boss, speed));
  }

  /** Returns a place in sight of Lily and at a comfortable distance from her. */
  static Vec openGround(BossControl boss) {
    Box ground = boss.arena().floor().grown(-WALL_MARGIN);
    Vec best = boss.position();
    double leastFault = Double.POSITIVE_INFINITY;
    for (int i = 0; i < SPOTS_TRIED; i++) {
      Vec spot = new Vec(
          ground.left() + boss.random().nextDouble() * (ground.right() - ground.left()),
          ground.top() + boss.random().nextDouble() * (ground.bottom() - ground.top()));
      double fault =
          Math.abs(spot.distanceTo(boss.lily()) - boss.tuning().get(Tunable.BOSS_DISTANCE))
              + spot.distanceTo(boss.position()) / 8
              + (boss.arena().isClear(spot, boss.lily(), boss.radius()) ? 0 : ACROSS);
      if (fault < leastFault && boss.arena().fits(spot, boss.radius())) {
        leastFault = fault;
        best = spot;
      }
    }
    return best;
  }
}

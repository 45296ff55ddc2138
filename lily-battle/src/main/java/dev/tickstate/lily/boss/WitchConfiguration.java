package dev.tickstate.lily.boss;

import static dev.tickstate.lily.boss.BossEvent.TIME_UP;
import static dev.tickstate.lily.boss.Moves.hasted;
import static dev.tickstate.lily.boss.Moves.standing;
import static dev.tickstate.lily.boss.Moves.ticks;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.lily.arena.Box;
import dev.tickstate.lily.arena.Shape;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.Tunable;

/**
 * The Witch casts nothing that can be parried: arrays of light, then volleys of beams under an
 * overhead beam that follows Lily until the last moment. Her ward drops when it locks, so the
 * teleport that escapes it can land on her. In the second phase the arrays roll, the volleys are
 * wider, and the lock is shorter.
 */
public final class WitchConfiguration extends BossConfiguration<WitchConfiguration.State> {
  private static final String WAVES = "waves";
  private static final String VOLLEYS = "volleys";
  private static final int COLUMNS = 8;
  private static final int ROWS = 4;

  /** What the Witch is doing. */
  public enum State {
    /** The parent of all but {@link #DOWN}. */
    FIGHTING,
    /** Waiting for the fight to begin. */
    READY,
    /** Entering the second phase. */
    ROAR,
    /** Calling one wave of light strikes. */
    ARRAY,
    /** Moving away from Lily. */
    DRIFT,
    /** The overhead beam follows Lily. */
    TRACKING,
    /** Casting a volley of beams meanwhile. */
    VOLLEY,
    /** Between the last volley and the lock. */
    CHANNEL,
    /** The beam has locked and falls; her ward is down. */
    SKYBEAM,
    /** Worn out, and open to the sword. */
    SPENT,
    /** Beaten. */
    DOWN
  }

  /** Creates the configuration. */
  public WitchConfiguration() {}

  @Override
  protected void define(ChartBuilder<State, BossEvent, BossControl> chart) {
    chart.states(State.FIGHTING, State.DOWN).state(State.DOWN).as(StateKind.FINAL);
    chart
        .state(State.FIGHTING)
        .children(
            State.READY,
            State.ROAR,
            State.ARRAY,
            State.DRIFT,
            State.TRACKING,
            State.SKYBEAM,
            State.SPENT);
    chart.state(State.TRACKING).children(State.VOLLEY, State.CHANNEL);

    timed(chart, State.READY, standing("idle", true), ticks(Tunable.BOSS_READY_TICKS));
    timed(chart, State.ROAR, Moves::roar, ticks(Tunable.BOSS_ROAR_TICKS));
    timed(chart, State.ARRAY, WitchConfiguration::castArray, WitchConfiguration::waveTicks);
    chart.state(State.DRIFT).onEntry(boss -> Moves.keepDistance(boss, Tunable.WITCH_SPEED));
    timed(chart, State.TRACKING, WitchConfiguration::raiseBeam, ticks(Tunable.WITCH_TRACK_TICKS));
    timed(chart, State.SKYBEAM, WitchConfiguration::dropWard, Moves::skybeamFallTicks);
    timed(chart, State.SPENT, WitchConfiguration::slump, hasted(Tunable.WITCH_SPENT_TICKS));
    timed(chart, State.VOLLEY, WitchConfiguration::castVolley, WitchConfiguration::volleyTicks);
    chart.state(State.CHANNEL).onEntry(boss -> boss.pose("windup"));

    chart.from(State.READY).on(TIME_UP).to(State.ARRAY);
    chart
        .from(State.ARRAY)
        .on(TIME_UP)
        .when("more waves", boss -> boss.count(WAVES) < (Moves.isEnraged(boss) ? 3 : 2))
        .to(State.ARRAY);
    chart.from(State.ARRAY).on(TIME_UP).to(State.DRIFT);
    chart.from(State.DRIFT).on(BossEvent.ARRIVED).to(State.TRACKING);
    chart
        .from(State.VOLLEY)
        .on(TIME_UP)
        .when("time for another", WitchConfiguration::hasTimeForVolley)
        .to(State.VOLLEY);
    chart
        .from(State.VOLLEY)
        .on(TIME_UP)
        .when("lock is still to come", boss -> timeToLock(boss) > 0)
        .to(State.CHANNEL);
    // A player who is hit keeps holding the button, and would wait for a teleport that never comes.
    chart
        .from(State.TRACKING)
        .on(BossEvent.LILY_HURT)
        .run(boss -> Moves.advise(boss, "recharge"))
        .stay();
    chart.from(State.TRACKING).on(TIME_UP).to(State.SKYBEAM);
    chart.from(State.SKYBEAM).on(TIME_UP).to(State.SPENT);
    chart.from(State.SPENT).on(TIME_UP).when("wounded", Moves::isDueToRoar).to(State.ROAR);
    chart.from(State.SPENT).on(TIME_UP).to(State.ARRAY);
    chart.from(State.ROAR).on(TIME_UP).to(State.ARRAY);
    chart.from(State.FIGHTING).on(BossEvent.DEFEATED).to(State.DOWN);
  }

  /** A checkerboard that always covers Lily's square, so that standing still never works. */
  private static void castArray(BossControl boss) {
    Moves.stand(boss, "cast", true);
    Moves.advise(boss, "array");
    boss.increment(WAVES);
    Box floor = boss.arena().floor();
    double width = (floor.right() - floor.left()) / COLUMNS;
    double height = (floor.bottom() - floor.top()) / ROWS;
    int lilySquare = (int) ((boss.lily().x() - floor.left()) / width)
        + (int) ((boss.lily().y() - floor.top()) / height);
    boolean fromLeft = boss.random().chance(1, 2);
    for (int column = 0; column < COLUMNS; column++) {
      int delay = rollTicks(boss) * (fromLeft ? column : COLUMNS - 1 - column);
      for (int row = (column + lilySquare) % 2; row < ROWS; row += 2) {
        Vec center =
            new Vec(floor.left() + (column + 0.5) * width, floor.top() + (row + 0.5) * height);
        Shape ground = new Shape.Circle(center, boss.tuning().get(Tunable.WITCH_ARRAY_RADIUS));
        Moves.blow(
            boss, Strike.of("light", ground, hasted(boss, Tunable.WITCH_ARRAY_TICKS) + delay));
      }
    }
  }

  private static int rollTicks(BossControl boss) {
    return Moves.isEnraged(boss) ? boss.tuning().getInt(Tunable.WITCH_ROLL_TICKS) : 0;
  }

  private static int waveTicks(BossControl boss) {
    int roll = rollTicks(boss) * (COLUMNS - 1);
    return hasted(boss, Tunable.WITCH_ARRAY_TICKS)
        + roll
        + boss.tuning().getInt(Tunable.BLOW_TICKS);
  }

  private static void raiseBeam(BossControl boss) {
    Moves.advise(boss, "charge");
    boss.setCount(WAVES, 0);
    boss.setCount(VOLLEYS, 0);
    Moves.skybeam(boss);
  }

  private static void castVolley(BossControl boss) {
    boss.pose("cast");
    boss.increment(VOLLEYS);
    Vec toLily = boss.faceLily();
    int eachSide = Moves.isEnraged(boss) ? 2 : 1;
    for (int i = -eachSide; i <= eachSide; i++) {
      Vec direction = toLily.rotated(i * boss.tuning().get(Tunable.WITCH_VOLLEY_DEGREES));
      Shape beam = Moves.line(
          boss.position(), direction, Moves.ACROSS, boss.tuning().get(Tunable.WITCH_VOLLEY_WIDTH));
      Moves.blow(boss, Strike.of("beam", beam, hasted(boss, Tunable.WITCH_VOLLEY_TICKS)));
    }
  }

  private static int volleyTicks(BossControl boss) {
    return hasted(boss, Tunable.WITCH_VOLLEY_TICKS) + boss.tuning().getInt(Tunable.BLOW_TICKS);
  }

  private static int timeToLock(BossControl boss) {
    return boss.tuning().getInt(Tunable.WITCH_TRACK_TICKS)
        - boss.count(VOLLEYS) * volleyTicks(boss);
  }

  /** No volley outlasts the tracking, so that the teleport never has to land in one. */
  private static boolean hasTimeForVolley(BossControl boss) {
    return timeToLock(boss) > volleyTicks(boss);
  }

  private static void dropWard(BossControl boss) {
    boss.pose("attack");
    boss.guard(false);
    Moves.advise(boss, "release");
  }

  private static void slump(BossControl boss) {
    Moves.stand(boss, "stunned", false);
    Moves.advise(boss, "open");
  }
}

package dev.tickstate.lily.boss;

import static dev.tickstate.lily.boss.BossEvent.TIME_UP;
import static dev.tickstate.lily.boss.Moves.hasted;
import static dev.tickstate.lily.boss.Moves.standing;
import static dev.tickstate.lily.boss.Moves.ticks;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.battle.Tuning;
import java.util.stream.IntStream;

/**
 * The Goddess throws three pairs of spears, in which the leading one can destroy its homing
 * partner, and a seventh that can hurt her. Then she and Lily bat an ever faster orb to and fro. In
 * the second phase she moves between the pairs, all is faster, and the volley is longer.
 */
public final class GoddessConfiguration extends BossConfiguration<GoddessConfiguration.State> {
  private static final String RETURNS = "returns";
  private static final int PAIRS = 3;

  /** What the Goddess is doing. */
  public enum State {
    /** The parent of all but {@link #DOWN}. */
    FIGHTING,
    /** Waiting for the fight to begin. */
    READY,
    /** Chooses between the roar and the spears. */
    NEXT,
    /** Entering the second phase. */
    ROAR,
    /** Gathering seven spears. */
    SUMMON,
    /** Chooses whether to move before a throw. */
    SPACE,
    /** Moving away from Lily. */
    DRIFT,
    /** Aiming the next spear. */
    AIM,
    /** The first spear of a pair is in flight. */
    FIRST_SPEAR,
    /** The second follows it. */
    SECOND_SPEAR,
    /** The seventh is in flight, and her guard is down. */
    LAST_SPEAR,
    /** Hit by it. */
    STAGGERED,
    /** Making room for the volley. */
    WITHDRAW,
    /** Showing the orb. */
    SERVE,
    /** The orb is in flight. */
    VOLLEY,
    /** Holding the orb for a moment before it goes back. */
    RETURN,
    /** She missed it, and is open to the sword. */
    FALLEN,
    /** Beaten. */
    DOWN
  }

  /** Creates the configuration. */
  public GoddessConfiguration() {}

  @Override
  protected void define(ChartBuilder<State, BossEvent, BossControl> chart) {
    chart.states(State.FIGHTING, State.DOWN).state(State.DOWN).as(StateKind.FINAL);
    chart
        .state(State.FIGHTING)
        .children(
            State.READY,
            State.NEXT,
            State.SPACE,
            State.ROAR,
            State.SUMMON,
            State.DRIFT,
            State.AIM,
            State.FIRST_SPEAR,
            State.SECOND_SPEAR,
            State.LAST_SPEAR,
            State.STAGGERED,
            State.WITHDRAW,
            State.SERVE,
            State.VOLLEY,
            State.RETURN,
            State.FALLEN);
    chart.state(State.NEXT).as(StateKind.CHOICE);
    chart.state(State.SPACE).as(StateKind.CHOICE);

    timed(chart, State.READY, standing("idle", true), ticks(Tunable.BOSS_READY_TICKS));
    timed(chart, State.ROAR, Moves::roar, ticks(Tunable.BOSS_ROAR_TICKS));
    timed(chart, State.SUMMON, GoddessConfiguration::summon, hasted(Tunable.GODDESS_SUMMON_TICKS));
    chart.state(State.DRIFT).onEntry(boss -> Moves.keepDistance(boss, Tunable.GODDESS_SPEED));
    timed(chart, State.AIM, GoddessConfiguration::aim, hasted(Tunable.GODDESS_AIM_TICKS));
    timed(
        chart,
        State.FIRST_SPEAR,
        GoddessConfiguration::throwStraight,
        ticks(Tunable.GODDESS_PAIR_TICKS));
    chart.state(State.SECOND_SPEAR).onEntry(GoddessConfiguration::throwWide);
    chart.state(State.LAST_SPEAR).onEntry(GoddessConfiguration::throwLast);
    timed(chart, State.STAGGERED, standing("hurt", false), hasted(Tunable.GODDESS_STAGGER_TICKS));
    chart.state(State.WITHDRAW).onEntry(boss -> Moves.keepDistance(boss, Tunable.GODDESS_SPEED));
    timed(chart, State.SERVE, GoddessConfiguration::serve, ticks(Tunable.GODDESS_AIM_TICKS));
    chart.state(State.VOLLEY).onEntry(GoddessConfiguration::sendOrb);
    timed(chart, State.RETURN, GoddessConfiguration::holdOrb, ticks(Tunable.GODDESS_RETURN_TICKS));
    timed(chart, State.FALLEN, GoddessConfiguration::fall, hasted(Tunable.GODDESS_FALLEN_TICKS));

    chart.from(State.READY).on(TIME_UP).to(State.SUMMON);
    chart.from(State.SUMMON).on(TIME_UP).to(State.SPACE);
    chart
        .from(State.SPACE)
        .when("crowded or second phase", boss -> Moves.isCrowded(boss) || Moves.isEnraged(boss))
        .to(State.DRIFT);
    chart.from(State.SPACE).to(State.AIM);
    chart.from(State.DRIFT).on(BossEvent.ARRIVED).to(State.AIM);
    chart
        .from(State.AIM)
        .on(TIME_UP)
        .when("one spear left", GoddessConfiguration::isLast)
        .to(State.LAST_SPEAR);
    chart.from(State.AIM).on(TIME_UP).to(State.FIRST_SPEAR);
    chart.from(State.FIRST_SPEAR).on(TIME_UP).to(State.SECOND_SPEAR);
    chart.from(State.SECOND_SPEAR).on(BossEvent.SHOTS_GONE).to(State.SPACE);
    chart.from(State.LAST_SPEAR).on(BossEvent.SHOT_TAKEN).to(State.STAGGERED);
    chart.from(State.LAST_SPEAR).on(BossEvent.SHOTS_GONE).to(State.WITHDRAW);
    chart.from(State.STAGGERED).on(TIME_UP).to(State.WITHDRAW);
    chart.from(State.WITHDRAW).on(BossEvent.ARRIVED).to(State.SERVE);
    chart.from(State.SERVE).on(TIME_UP).to(State.VOLLEY);
    chart.from(State.VOLLEY).on(BossEvent.SHOT_BLOCKED).to(State.RETURN);
    chart.from(State.RETURN).on(TIME_UP).to(State.VOLLEY);
    chart.from(State.VOLLEY).on(BossEvent.SHOT_TAKEN).to(State.FALLEN);
    chart.from(State.VOLLEY).on(BossEvent.SHOTS_GONE).to(State.NEXT);
    chart.from(State.FALLEN).on(TIME_UP).to(State.NEXT);
    chart.from(State.NEXT).when("wounded", Moves::isDueToRoar).to(State.ROAR);
    chart.from(State.NEXT).to(State.SUMMON);
    chart.from(State.ROAR).on(TIME_UP).to(State.SUMMON);
    chart.from(State.FIGHTING).on(BossEvent.DEFEATED).to(State.DOWN);
  }

  private static void summon(BossControl boss) {
    Moves.stand(boss, "cast", true);
    Moves.advise(boss, "pair");
    boss.particles("light");
    Tuning tuning = boss.tuning();
    Shot spear = Shot.of("spear", Moves.quickened(boss, Tunable.GODDESS_SPEAR_SPEED))
        .withRadius(tuning.get(Tunable.GODDESS_SPEAR_RADIUS))
        .deflectable(tuning.getInt(Tunable.GODDESS_SPEAR_DAMAGE));
    Shot seeker = Shot.of("seeker", Moves.quickened(boss, Tunable.GODDESS_SEEKER_SPEED))
        .withRadius(tuning.get(Tunable.GODDESS_SPEAR_RADIUS))
        .homing(tuning.get(Tunable.GODDESS_SEEKER_TURN))
        .breakable();
    boss.gather(
        IntStream.rangeClosed(0, 2 * PAIRS)
            .mapToObj(i -> i % 2 == 0 ? spear : seeker)
            .toList(),
        tuning.get(Tunable.GODDESS_RING_RADIUS));
  }

  private static boolean isLast(BossControl boss) {
    return boss.floating().size() < 2;
  }

  private static void aim(BossControl boss) {
    Moves.stand(boss, "aim", true);
    Moves.advise(boss, isLast(boss) ? "last" : "pair");
    Vec origin = boss.floating().stream().findFirst().orElse(boss.position());
    Moves.aimFrom(boss, origin, hasted(boss, Tunable.GODDESS_AIM_TICKS));
  }

  private static void throwStraight(BossControl boss) {
    boss.pose("attack");
    boss.throwNext(boss.facing());
  }

  private static void throwWide(BossControl boss) {
    double side = boss.random().chance(1, 2) ? 1 : -1;
    boss.throwNext(
        boss.faceLily().rotated(side * boss.tuning().get(Tunable.GODDESS_SEEKER_DEGREES)));
  }

  private static void throwLast(BossControl boss) {
    boss.guard(false);
    throwStraight(boss);
  }

  private static void serve(BossControl boss) {
    Moves.stand(boss, "cast", true);
    Moves.advise(boss, "volley");
    boss.setCount(RETURNS, 0);
    Moves.aimFrom(boss, boss.position(), boss.tuning().getInt(Tunable.GODDESS_AIM_TICKS));
  }

  private static void holdOrb(BossControl boss) {
    Moves.stand(boss, "windup", true);
    boss.increment(RETURNS);
    Moves.aimFrom(boss, boss.position(), boss.tuning().getInt(Tunable.GODDESS_RETURN_TICKS));
  }

  /** The guard is how she returns the orb, so it drops when she has no return left in her. */
  private static void sendOrb(BossControl boss) {
    Tuning tuning = boss.tuning();
    int returns = Math.max(0, boss.count(RETURNS));
    double speed =
        tuning.get(Tunable.GODDESS_ORB_SPEED) + returns * tuning.get(Tunable.GODDESS_ORB_GAIN);
    Shot orb = Shot.of("orb", Math.min(speed, Tunable.GODDESS_ORB_SPEED.max()))
        .withRadius(tuning.get(Tunable.GODDESS_ORB_RADIUS));
    boss.pose("attack");
    boss.guard(returns < tuning.getInt(Tunable.GODDESS_RETURNS) + (Moves.isEnraged(boss) ? 2 : 0));
    boss.shoot(orb.deflectable(tuning.getInt(Tunable.GODDESS_ORB_DAMAGE)), boss.facing());
  }

  private static void fall(BossControl boss) {
    Moves.stand(boss, "stunned", false);
    Moves.advise(boss, "open");
  }
}

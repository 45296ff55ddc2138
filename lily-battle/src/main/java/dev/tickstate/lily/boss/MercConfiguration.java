package dev.tickstate.lily.boss;

import static dev.tickstate.lily.boss.BossEvent.TIME_UP;
import static dev.tickstate.lily.boss.Moves.hasted;
import static dev.tickstate.lily.boss.Moves.standing;
import static dev.tickstate.lily.boss.Moves.ticks;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.lily.arena.Shape;
import dev.tickstate.lily.battle.Tunable;

/**
 * The Merc keeps his guard up until a sweep is parried or his charge is deflected into a wall. In
 * the second phase a cleave that cannot be parried comes before each sweep, and a charge that Lily
 * only dodges comes again.
 */
public final class MercConfiguration extends BossConfiguration<MercConfiguration.State> {
  private static final String CHARGES = "charges";
  private static final String HACKS = "hacks";

  /** What the Merc is doing. */
  public enum State {
    /** The parent of all but {@link #DOWN}. */
    FIGHTING,
    /** Waiting for the fight to begin. */
    READY,
    /** Chooses between the roar and the chase. */
    NEXT,
    /** Entering the second phase. */
    ROAR,
    /** Walking up to Lily. */
    CHASE,
    /** Driving her off, after she hacked at his guard. */
    BURST,
    /** Winding up a straight blow that must be sidestepped. */
    CLEAVE,
    /** The parent of the states in which he can be parried. */
    SWEEPING,
    /** Raising the sword. */
    WIND_UP,
    /** Sweeping, and getting his breath back. */
    SWEEP,
    /** Parried, and open to the sword. */
    REELING,
    /** Making room for a charge. */
    BACK_OFF,
    /** Showing the lane of the charge. */
    BRACE,
    /** Charging, as a projectile. */
    CHARGE,
    /** Flying where Lily sent him, or knocked back. */
    HURLED,
    /** Out of a wall, and open to the sword. */
    STUNNED,
    /** Resting after a charge. */
    REST,
    /** Beaten. */
    DOWN
  }

  /** Creates the configuration. */
  public MercConfiguration() {}

  @Override
  protected void define(ChartBuilder<State, BossEvent, BossControl> chart) {
    chart.states(State.FIGHTING, State.DOWN).state(State.DOWN).as(StateKind.FINAL);
    chart
        .state(State.FIGHTING)
        .children(
            State.READY,
            State.NEXT,
            State.SWEEPING,
            State.ROAR,
            State.CHASE,
            State.BURST,
            State.CLEAVE,
            State.REELING,
            State.BACK_OFF,
            State.BRACE,
            State.CHARGE,
            State.HURLED,
            State.STUNNED,
            State.REST);
    chart.state(State.SWEEPING).children(State.WIND_UP, State.SWEEP);
    chart.state(State.NEXT).as(StateKind.CHOICE);

    timed(chart, State.READY, standing("idle", true), ticks(Tunable.BOSS_READY_TICKS));
    timed(chart, State.ROAR, Moves::roar, ticks(Tunable.BOSS_ROAR_TICKS));
    timed(chart, State.CHASE, MercConfiguration::chase, ticks(Tunable.MERC_CHASE_TICKS));
    timed(chart, State.BURST, Moves::burst, Moves::burstTicks);
    timed(chart, State.CLEAVE, MercConfiguration::cleave, MercConfiguration::cleaveTicks);
    timed(chart, State.REELING, MercConfiguration::reel, ticks(Tunable.MERC_REEL_TICKS));
    chart
        .state(State.BACK_OFF)
        .onEntry(boss -> Moves.keepDistance(boss, Tunable.MERC_RETREAT_SPEED));
    timed(chart, State.BRACE, MercConfiguration::brace, hasted(Tunable.MERC_BRACE_TICKS));
    chart.state(State.CHARGE).onEntry(MercConfiguration::charge);
    chart.state(State.HURLED).onEntry(boss -> boss.pose("hurt"));
    timed(chart, State.STUNNED, MercConfiguration::slump, hasted(Tunable.MERC_STUN_TICKS));
    timed(chart, State.REST, MercConfiguration::rest, hasted(Tunable.MERC_REST_TICKS));
    timed(chart, State.WIND_UP, MercConfiguration::windUp, hasted(Tunable.MERC_SWEEP_TICKS));
    timed(chart, State.SWEEP, boss -> boss.pose("attack"), hasted(Tunable.MERC_REST_TICKS));

    chart.from(State.READY).on(TIME_UP).to(State.CHASE);
    chart
        .from(State.CHASE)
        .on(BossEvent.ARRIVED)
        .when("second phase", Moves::isEnraged)
        .to(State.CLEAVE);
    chart.from(State.CHASE).on(BossEvent.ARRIVED).to(State.SWEEPING);
    chart.from(State.CHASE).on(TIME_UP).to(State.BRACE);
    chart.from(State.CHASE).on(BossEvent.BLOCKED).to(State.BURST);
    chart.from(State.REST).on(BossEvent.BLOCKED).to(State.BURST);
    chart.from(State.SWEEP).on(BossEvent.BLOCKED).to(State.BURST);
    // One early swing is a mistimed parry; a second is mashing, which must not be paid with a
    // clash.
    chart
        .from(State.WIND_UP)
        .on(BossEvent.BLOCKED)
        .when("second hack", boss -> boss.count(HACKS) > 0)
        .to(State.BURST);
    chart
        .from(State.WIND_UP)
        .on(BossEvent.BLOCKED)
        .run(boss -> boss.increment(HACKS))
        .stay();
    chart.from(State.BURST).on(TIME_UP).to(State.NEXT);
    chart.from(State.CLEAVE).on(TIME_UP).to(State.SWEEPING);
    chart.from(State.WIND_UP).on(TIME_UP).to(State.SWEEP);
    chart.from(State.SWEEP).on(TIME_UP).to(State.BACK_OFF);
    chart.from(State.SWEEPING).on(BossEvent.CLASHED).to(State.REELING);
    chart.from(State.REELING).on(TIME_UP).to(State.BACK_OFF);
    chart.from(State.BACK_OFF).on(BossEvent.ARRIVED).to(State.BRACE);
    chart.from(State.BRACE).on(TIME_UP).to(State.CHARGE);
    chart
        .from(State.CHARGE)
        .on(BossEvent.ARRIVED)
        .when("first of two charges", boss -> Moves.isEnraged(boss) && boss.count(CHARGES) < 2)
        .to(State.BRACE);
    chart.from(State.CHARGE).on(BossEvent.ARRIVED).to(State.REST);
    chart.from(State.CHARGE).on(BossEvent.DEFLECTED).to(State.HURLED);
    chart.from(State.CHARGE).on(BossEvent.DROPPED).to(State.HURLED);
    chart.from(State.HURLED).on(BossEvent.WALL_SLAM).to(State.STUNNED);
    chart.from(State.HURLED).on(BossEvent.ARRIVED).to(State.REST);
    chart.from(State.STUNNED).on(TIME_UP).to(State.REST);
    chart.from(State.REST).on(TIME_UP).to(State.NEXT);
    chart.from(State.NEXT).when("wounded", Moves::isDueToRoar).to(State.ROAR);
    chart.from(State.NEXT).to(State.CHASE);
    chart.from(State.ROAR).on(TIME_UP).to(State.CHASE);
    chart.from(State.FIGHTING).on(BossEvent.DEFEATED).to(State.DOWN);
  }

  private static void chase(BossControl boss) {
    Moves.advise(boss, "sweep");
    boss.setCount(CHARGES, 0);
    Moves.chaseToSweep(boss);
  }

  private static void cleave(BossControl boss) {
    Moves.stand(boss, "windup", true);
    Shape cut = Moves.line(
        boss.position(),
        boss.facing(),
        boss.tuning().get(Tunable.MERC_CLEAVE_REACH),
        2 * boss.radius());
    Moves.blow(boss, Strike.of("cleave", cut, boss.tuning().getInt(Tunable.MERC_SWEEP_TICKS)));
  }

  private static int cleaveTicks(BossControl boss) {
    return boss.tuning().getInt(Tunable.MERC_SWEEP_TICKS)
        + boss.tuning().getInt(Tunable.BLOW_TICKS);
  }

  private static void windUp(BossControl boss) {
    boss.setCount(HACKS, 0);
    Moves.sweep(boss, hasted(boss, Tunable.MERC_SWEEP_TICKS));
  }

  private static void reel(BossControl boss) {
    Moves.stand(boss, "hurt", false);
    Moves.advise(boss, "open");
  }

  private static void brace(BossControl boss) {
    Moves.stand(boss, "aim", true);
    Moves.advise(boss, "dive");
    Shape lane = Moves.line(boss.position(), boss.facing(), Moves.ACROSS, 2 * boss.radius());
    boss.strike(
        Moves.aimed(boss, Strike.warning("lane", lane, hasted(boss, Tunable.MERC_BRACE_TICKS))));
  }

  private static void charge(BossControl boss) {
    boss.pose("dash");
    boss.increment(CHARGES);
    boss.dive(
        Moves.quickened(boss, Tunable.MERC_CHARGE_SPEED),
        Moves.ACROSS,
        boss.tuning().getInt(Tunable.MERC_WALL_DAMAGE));
  }

  private static void slump(BossControl boss) {
    Moves.stand(boss, "stunned", false);
    Moves.advise(boss, "open");
  }

  private static void rest(BossControl boss) {
    Moves.stand(boss, "idle", true);
    boss.hint("");
  }
}

package dev.tickstate.lily.boss;

import static dev.tickstate.lily.boss.BossEvent.TIME_UP;
import static dev.tickstate.lily.boss.Moves.hasted;
import static dev.tickstate.lily.boss.Moves.standing;
import static dev.tickstate.lily.boss.Moves.ticks;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.lily.arena.Shape;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.Tunable;

/**
 * The Hunter changes cover after every shot. His bolts can be sent back; his barbs must be dodged
 * or stopped by cover. In the second phase barbs flank each bolt, and his fans come in twos.
 */
public final class HunterConfiguration extends BossConfiguration<HunterConfiguration.State> {
  private static final String SHOTS = "shots";
  private static final String FANS = "fans";
  private static final int BARBS = 7;
  private static final double FLANK_GAPS = 1.5;

  /** What the Hunter is doing. */
  public enum State {
    /** The parent of all but {@link #DOWN}. */
    FIGHTING,
    /** Waiting for the fight to begin. */
    READY,
    /** Chooses between the roar and the run. */
    NEXT,
    /** Entering the second phase. */
    ROAR,
    /** On his way to new cover. */
    RUN,
    /** The parent of the states in which a sword provokes his burst. */
    AT_COVER,
    /** Crouching behind cover. */
    HIDE,
    /** Moving to where he sees Lily. */
    STEP_OUT,
    /** Chooses the shot. */
    LOAD,
    /** Aiming a bolt. */
    AIM_BOLT,
    /** Aiming a fan of barbs. */
    AIM_BARBS,
    /** Standing in the open after a shot. */
    RELOAD,
    /** Driving Lily off. */
    BURST,
    /** Hit by his own bolt. */
    STAGGERED,
    /** Beaten. */
    DOWN
  }

  /** Creates the configuration. */
  public HunterConfiguration() {}

  @Override
  protected void define(ChartBuilder<State, BossEvent, BossControl> chart) {
    chart.states(State.FIGHTING, State.DOWN).state(State.DOWN).as(StateKind.FINAL);
    chart
        .state(State.FIGHTING)
        .children(
            State.READY,
            State.NEXT,
            State.AT_COVER,
            State.ROAR,
            State.RUN,
            State.BURST,
            State.STAGGERED);
    chart
        .state(State.AT_COVER)
        .children(
            State.HIDE, State.LOAD, State.STEP_OUT, State.AIM_BOLT, State.AIM_BARBS, State.RELOAD);
    chart.state(State.NEXT).as(StateKind.CHOICE);
    chart.state(State.LOAD).as(StateKind.CHOICE);

    timed(chart, State.READY, standing("idle", false), ticks(Tunable.BOSS_READY_TICKS));
    timed(chart, State.ROAR, Moves::roar, ticks(Tunable.BOSS_ROAR_TICKS));
    chart.state(State.RUN).onEntry(boss -> runTo(boss, Cover.nextHidingPlace(boss)));
    timed(chart, State.BURST, Moves::burst, Moves::burstTicks);
    timed(
        chart, State.STAGGERED, HunterConfiguration::stagger, hasted(Tunable.HUNTER_STAGGER_TICKS));
    timed(chart, State.HIDE, standing("hide", false), hasted(Tunable.HUNTER_HIDE_TICKS));
    chart.state(State.STEP_OUT).onEntry(boss -> runTo(boss, Cover.firingPlace(boss)));
    timed(chart, State.AIM_BOLT, HunterConfiguration::aimBolt, hasted(Tunable.HUNTER_AIM_TICKS));
    timed(chart, State.AIM_BARBS, HunterConfiguration::aimBarbs, hasted(Tunable.HUNTER_AIM_TICKS));
    timed(chart, State.RELOAD, boss -> boss.pose("attack"), hasted(Tunable.HUNTER_RELOAD_TICKS));

    chart.from(State.READY).on(TIME_UP).to(State.STEP_OUT);
    chart.from(State.RUN).on(BossEvent.ARRIVED).to(State.HIDE);
    chart.from(State.HIDE).on(TIME_UP).to(State.STEP_OUT);
    chart.from(State.STEP_OUT).on(BossEvent.ARRIVED).to(State.LOAD);
    chart
        .from(State.LOAD)
        .when("every third shot", boss -> boss.count(SHOTS) % 3 == 2)
        .to(State.AIM_BARBS);
    chart.from(State.LOAD).to(State.AIM_BOLT);
    chart.from(State.AIM_BOLT).on(TIME_UP).run(HunterConfiguration::fireBolt).to(State.RELOAD);
    chart
        .from(State.AIM_BARBS)
        .on(TIME_UP)
        .when("first of two fans", boss -> Moves.isEnraged(boss) && boss.count(FANS) == 0)
        .run(HunterConfiguration::fireBarbs)
        .to(State.AIM_BARBS);
    chart
        .from(State.AIM_BARBS)
        .on(TIME_UP)
        .run(HunterConfiguration::fireBarbs)
        .run(HunterConfiguration::countShot)
        .to(State.RELOAD);
    chart.from(State.RELOAD).on(TIME_UP).to(State.NEXT);
    chart.from(State.AT_COVER).on(BossEvent.STRUCK).to(State.BURST);
    chart.from(State.BURST).on(TIME_UP).to(State.NEXT);
    chart.from(State.FIGHTING).on(BossEvent.SHOT_TAKEN).to(State.STAGGERED);
    chart.from(State.STAGGERED).on(TIME_UP).to(State.NEXT);
    chart.from(State.NEXT).when("wounded", Moves::isDueToRoar).to(State.ROAR);
    chart.from(State.NEXT).to(State.RUN);
    chart.from(State.ROAR).on(TIME_UP).to(State.RUN);
    chart.from(State.FIGHTING).on(BossEvent.DEFEATED).to(State.DOWN);
  }

  private static void runTo(BossControl boss, Vec place) {
    boss.pose("run");
    boss.guard(false);
    boss.moveTo(place, Moves.quickened(boss, Tunable.HUNTER_SPEED));
  }

  private static void stagger(BossControl boss) {
    Moves.stand(boss, "stunned", false);
    boss.hint("");
  }

  private static void aimBolt(BossControl boss) {
    Moves.stand(boss, "aim", false);
    Moves.advise(boss, "bolt");
    if (Moves.isEnraged(boss)) {
      showFan(boss, 2 * FLANK_GAPS);
    }
    Moves.aimFrom(boss, boss.position(), hasted(boss, Tunable.HUNTER_AIM_TICKS));
  }

  private static void fireBolt(BossControl boss) {
    Shot bolt = Shot.of("bolt", Moves.quickened(boss, Tunable.HUNTER_BOLT_SPEED))
        .withRadius(boss.tuning().get(Tunable.HUNTER_BOLT_RADIUS));
    boss.shoot(bolt.deflectable(boss.tuning().getInt(Tunable.HUNTER_BOLT_DAMAGE)), boss.facing());
    if (Moves.isEnraged(boss)) {
      fireBarb(boss, -FLANK_GAPS);
      fireBarb(boss, FLANK_GAPS);
    }
    countShot(boss);
  }

  private static void aimBarbs(BossControl boss) {
    Moves.stand(boss, "aim", false);
    Moves.advise(boss, "barbs");
    showFan(boss, BARBS - 1);
  }

  private static void showFan(BossControl boss, double gaps) {
    double opening = Math.min(360, gaps * boss.tuning().get(Tunable.HUNTER_BARB_DEGREES));
    Shape fan = new Shape.Arc(
        boss.position(), boss.facing(), boss.tuning().get(Tunable.BOSS_DISTANCE) / 2, opening);
    boss.strike(
        Moves.aimed(boss, Strike.warning("fan", fan, hasted(boss, Tunable.HUNTER_AIM_TICKS))));
  }

  private static void fireBarbs(BossControl boss) {
    for (int i = 0; i < BARBS; i++) {
      fireBarb(boss, i - (BARBS - 1) / 2.0);
    }
    boss.increment(FANS);
  }

  private static void fireBarb(BossControl boss, double gapsFromMiddle) {
    boss.shoot(
        Shot.of("barb", boss.tuning().get(Tunable.HUNTER_BARB_SPEED))
            .withRadius(boss.tuning().get(Tunable.HUNTER_BARB_RADIUS)),
        boss.facing().rotated(gapsFromMiddle * boss.tuning().get(Tunable.HUNTER_BARB_DEGREES)));
  }

  private static void countShot(BossControl boss) {
    boss.increment(SHOTS);
    boss.setCount(FANS, 0);
  }
}

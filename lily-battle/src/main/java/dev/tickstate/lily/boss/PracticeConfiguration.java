package dev.tickstate.lily.boss;

import static dev.tickstate.lily.boss.BossEvent.TIME_UP;
import static dev.tickstate.lily.boss.Moves.standing;
import static dev.tickstate.lily.boss.Moves.ticks;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.lily.battle.Tunable;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/**
 * The practice dummy gives four lessons, from catching a ball to teleporting, and repeats each
 * until it is done.
 */
public final class PracticeConfiguration extends BossConfiguration<PracticeConfiguration.State> {
  /** Which lesson is on, and what the dummy is doing in it. */
  public enum State {
    /** The lesson of catching a ball. */
    PARRY,
    /** Aiming one. */
    PARRY_AIM,
    /** It is in flight. */
    PARRY_THROW,
    /** The lesson of sending one back. */
    DEFLECT,
    /** It is in flight, or caught. */
    DEFLECT_THROW,
    /** Aiming another. */
    DEFLECT_AIM,
    /** The lesson of parrying a sweep. */
    MELEE,
    /** Waiting. */
    MELEE_REST,
    /** Walking up to Lily. */
    MELEE_CHASE,
    /** Winding up and sweeping. */
    MELEE_SWEEP,
    /** The lesson of striking in melee bullet time. */
    FLURRY,
    /** Hit, for as long as that lasts. */
    REELING,
    /** The lesson of teleporting out of a beam. */
    TELEPORT,
    /** Waiting. */
    TELEPORT_REST,
    /** The beam follows Lily. */
    TELEPORT_TRACK,
    /** It has locked and falls. */
    TELEPORT_BEAM,
    /** All four are learned. */
    DONE
  }

  /** Creates the configuration. */
  public PracticeConfiguration() {}

  @Override
  protected void define(ChartBuilder<State, BossEvent, BossControl> chart) {
    chart
        .states(
            State.PARRY,
            State.DONE,
            State.DEFLECT,
            State.MELEE,
            State.FLURRY,
            State.REELING,
            State.TELEPORT)
        .state(State.DONE)
        .as(StateKind.FINAL);
    chart.state(State.PARRY).children(State.PARRY_AIM, State.PARRY_THROW);
    chart.state(State.DEFLECT).children(State.DEFLECT_THROW, State.DEFLECT_AIM);
    chart.state(State.MELEE).children(State.MELEE_REST, State.MELEE_CHASE, State.MELEE_SWEEP);
    chart
        .state(State.TELEPORT)
        .children(State.TELEPORT_REST, State.TELEPORT_TRACK, State.TELEPORT_BEAM);

    ToIntFunction<BossControl> aiming = ticks(Tunable.DUMMY_AIM_TICKS);
    ToIntFunction<BossControl> resting = ticks(Tunable.DUMMY_REST_TICKS);
    ToIntFunction<BossControl> reeling = ticks(Tunable.MERC_REEL_TICKS);
    chart.state(State.PARRY).onEntry(teach("parry"));
    chart.state(State.DEFLECT).onEntry(teach("deflect"));
    chart.state(State.MELEE).onEntry(teach("melee"));
    timed(chart, State.FLURRY, standing("hurt", false).andThen(teach("flurry")), reeling);
    timed(chart, State.REELING, standing("stunned", false), reeling);
    chart.state(State.TELEPORT).onEntry(boss -> boss.particles("sparkle"));
    timed(chart, State.PARRY_AIM, PracticeConfiguration::aim, aiming);
    timed(chart, State.DEFLECT_AIM, PracticeConfiguration::aim, aiming);
    timed(chart, State.MELEE_REST, standing("idle", true), resting);
    chart.state(State.MELEE_CHASE).onEntry(Moves::chaseToSweep);
    timed(
        chart,
        State.MELEE_SWEEP,
        boss -> Moves.sweep(boss, aiming.applyAsInt(boss)),
        boss -> aiming.applyAsInt(boss) + boss.tuning().getInt(Tunable.BLOW_TICKS));
    timed(chart, State.TELEPORT_REST, standing("idle", true).andThen(teach("teleport")), resting);
    timed(
        chart,
        State.TELEPORT_TRACK,
        standing("cast", true).andThen(Moves::skybeam),
        ticks(Tunable.WITCH_TRACK_TICKS));
    timed(
        chart, State.TELEPORT_BEAM, boss -> Moves.advise(boss, "release"), Moves::skybeamFallTicks);

    chart
        .from(State.PARRY_AIM)
        .on(TIME_UP)
        .run(PracticeConfiguration::throwBall)
        .to(State.PARRY_THROW);
    chart.from(State.PARRY_THROW).on(BossEvent.SHOTS_GONE).to(State.PARRY_AIM);
    chart.from(State.PARRY).on(BossEvent.CAUGHT).to(State.DEFLECT);
    chart.from(State.DEFLECT_THROW).on(BossEvent.SHOTS_GONE).to(State.DEFLECT_AIM);
    chart
        .from(State.DEFLECT_AIM)
        .on(TIME_UP)
        .run(PracticeConfiguration::throwBall)
        .to(State.DEFLECT_THROW);
    chart.from(State.DEFLECT).on(BossEvent.SHOT_TAKEN).to(State.MELEE);
    chart.from(State.MELEE_REST).on(TIME_UP).to(State.MELEE_CHASE);
    chart.from(State.MELEE_CHASE).on(BossEvent.ARRIVED).to(State.MELEE_SWEEP);
    chart.from(State.MELEE_SWEEP).on(TIME_UP).to(State.MELEE_REST);
    chart.from(State.MELEE).on(BossEvent.CLASHED).to(State.FLURRY);
    chart.from(State.FLURRY).on(TIME_UP).to(State.MELEE);
    chart.from(State.FLURRY).on(BossEvent.STRUCK).to(State.REELING);
    chart.from(State.REELING).on(TIME_UP).to(State.TELEPORT);
    chart.from(State.TELEPORT_REST).on(TIME_UP).to(State.TELEPORT_TRACK);
    chart.from(State.TELEPORT_TRACK).on(TIME_UP).to(State.TELEPORT_BEAM);
    chart.from(State.TELEPORT_BEAM).on(BossEvent.LILY_HURT).to(State.TELEPORT_REST);
    chart.from(State.TELEPORT_BEAM).on(TIME_UP).to(State.DONE);
  }

  private static Consumer<BossControl> teach(String lesson) {
    return boss -> boss.hint("lily.lesson." + lesson);
  }

  private static void aim(BossControl boss) {
    Moves.stand(boss, "aim", false);
    Moves.aimFrom(boss, boss.position(), boss.tuning().getInt(Tunable.DUMMY_AIM_TICKS));
  }

  private static void throwBall(BossControl boss) {
    boss.pose("attack");
    boss.shoot(
        Shot.of("ball", boss.tuning().get(Tunable.DUMMY_BALL_SPEED))
            .withRadius(boss.tuning().get(Tunable.DUMMY_BALL_RADIUS))
            .deflectable(1),
        boss.facing());
  }
}

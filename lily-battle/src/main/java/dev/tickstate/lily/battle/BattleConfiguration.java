package dev.tickstate.lily.battle;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Statechart;
import dev.tickstate.lily.battle.BattleTable.Cue;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/**
 * The battle table as a flat chart. A {@link BattleTable} turns buttons and collisions into its
 * events.
 */
public final class BattleConfiguration
    extends Statechart<
        BattleConfiguration.State, BattleConfiguration.Event, BattleConfiguration.Context> {

  /** What Lily is doing. */
  public enum State {
    /** Free to move. */
    IDLE,
    /** Swinging, and free to move. */
    ATTACK,
    /** Holding a parried projectile: invulnerable, rooted, and aiming while the world is slow. */
    BULLET_TIME_PROJECTILE,
    /** Free to move and attack while the world is slow. */
    BULLET_TIME_MELEE,
    /** Winding up a teleport whose range grows, and free to move. */
    CHARGE,
    /** Spinning where the teleport ended: rooted, and invulnerable at first. */
    TELEPORT_ATTACK,
    /** Knocked back by a hit. */
    RECOIL
  }

  /** What moves her from one state to the next. */
  public enum Event {
    /** The attack button went down. */
    ATTACK,
    /** The state's time ran out. */
    NONE,
    /** Her swing met a projectile. */
    CONNECTS_WITH_PROJECTILE,
    /** Her swing met a melee attack. */
    CONNECTS_WITH_MELEE,
    /** A press has lasted long enough to be a hold. */
    HOLD_ATTACK,
    /** The attack button went up. */
    RELEASE_ATTACK,
    /** The cancel button went down. */
    CANCEL,
    /** A hit got past her invulnerability. */
    TAKE_DAMAGE
  }

  /** What the chart's guards and actions share. */
  public sealed interface Context permits Fighter {
    /**
     * Returns a context for driving the bare chart with events, as a crowd or a benchmark would. It
     * acts as if every attack were held, and nothing in it grows.
     */
    static Context of(Tuning tuning) {
      Fighter fighter = new Fighter(tuning, cue -> {});
      fighter.buttonDown = true;
      return fighter;
    }
  }

  /** Creates the configuration. */
  public BattleConfiguration() {}

  @Override
  protected void define(ChartBuilder<State, Event, Context> builder) {
    @SuppressWarnings("unchecked") // Context permits no other class.
    var chart = (ChartBuilder<State, Event, Fighter>) (ChartBuilder<?, ?, ?>) builder;
    chart.states(State.values());
    chart.state(State.IDLE).onEntry(Fighter::useKeptPress);
    chart
        .state(State.ATTACK)
        .onEntry(Fighter::beginAttack)
        .after(ticks(Tunable.ATTACK_TICKS), Event.NONE)
        .after(ticks(Tunable.HOLD_TICKS), Event.HOLD_ATTACK)
        .onExit(Fighter::sheathe);
    chart
        .state(State.BULLET_TIME_PROJECTILE)
        .onEntry(Fighter::catchProjectile)
        .after(ticks(Tunable.PROJECTILE_TIME_TICKS), Event.NONE)
        .onExit(Fighter::leaveProjectileTime);
    chart
        .state(State.BULLET_TIME_MELEE)
        .onEntry(Fighter::parryMelee)
        .after(ticks(Tunable.MELEE_TIME_TICKS), Event.NONE)
        .onExit(Fighter::sheathe);
    chart.state(State.CHARGE).onEntry(cue(Cue.CHARGE));
    chart
        .state(State.TELEPORT_ATTACK)
        .onEntry(Fighter::teleport)
        .after(ticks(Tunable.TELEPORT_TICKS), Event.NONE)
        .onExit(Fighter::sheathe);
    chart
        .state(State.RECOIL)
        .onEntry(Fighter::recoil)
        .after(ticks(Tunable.RECOIL_TICKS), Event.NONE);

    chart.from(State.IDLE).on(Event.ATTACK).to(State.ATTACK);
    chart.from(State.ATTACK).on(Event.NONE).to(State.IDLE);
    chart.from(State.ATTACK).on(Event.CONNECTS_WITH_PROJECTILE).to(State.BULLET_TIME_PROJECTILE);
    chart.from(State.ATTACK).on(Event.CONNECTS_WITH_MELEE).to(State.BULLET_TIME_MELEE);
    chart.from(State.BULLET_TIME_PROJECTILE).on(Event.NONE).run(cue(Cue.DROP)).to(State.IDLE);
    chart
        .from(State.BULLET_TIME_PROJECTILE)
        .on(Event.ATTACK)
        .run(cue(Cue.DEFLECT))
        .to(State.IDLE);
    chart
        .from(State.BULLET_TIME_PROJECTILE)
        .on(Event.RELEASE_ATTACK)
        .when("held past the threshold", Fighter::heldPastThreshold)
        .run(cue(Cue.DEFLECT))
        .to(State.IDLE);
    chart.from(State.BULLET_TIME_MELEE).on(Event.NONE).to(State.IDLE);
    chart
        .from(State.BULLET_TIME_MELEE)
        .on(Event.ATTACK)
        .when("last swing is over", Fighter::canSwingAgain)
        .run(Fighter::flurry)
        .stay();
    chart
        .from(State.ATTACK)
        .on(Event.HOLD_ATTACK)
        .when("still held", fighter -> fighter.firstPressHeld)
        .to(State.CHARGE);
    chart.from(State.CHARGE).on(Event.RELEASE_ATTACK).to(State.TELEPORT_ATTACK);
    chart.from(State.CHARGE).on(Event.CANCEL).run(cue(Cue.CANCEL)).to(State.IDLE);
    chart.from(State.TELEPORT_ATTACK).on(Event.NONE).to(State.IDLE);
    chart.from(State.values()).on(Event.TAKE_DAMAGE).to(State.RECOIL);
    chart.from(State.RECOIL).on(Event.NONE).to(State.IDLE);
  }

  private static ToIntFunction<Fighter> ticks(Tunable duration) {
    return fighter -> fighter.tuning.getInt(duration);
  }

  private static Consumer<Fighter> cue(Cue cue) {
    return fighter -> fighter.cues.accept(cue);
  }
}

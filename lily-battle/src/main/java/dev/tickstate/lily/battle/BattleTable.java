package dev.tickstate.lily.battle;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.lily.battle.BattleConfiguration.Event;
import dev.tickstate.lily.battle.BattleConfiguration.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One hero's {@link BattleConfiguration}, with her invulnerability, hit-stop and kept presses. It
 * knows nothing of positions. Each tick, call {@link #tick()}, report the buttons, move the world
 * if the tick was not frozen, report the collisions, and act on {@link #takeCues()}. It belongs to
 * one thread at a time.
 */
public final class BattleTable implements Inspectable {
  private static final Chart<State, Event, BattleConfiguration.Context> CHART =
      Chart.of(new BattleConfiguration());

  /** More than fingers can do in a freeze; beyond it the oldest signals give way. */
  private static final int MAX_WAITING = 64;

  /** What the game must now do or show. */
  public enum Cue {
    /** A swing's hitbox comes out. */
    SWING,
    /** A projectile was parried: freeze it. */
    CATCH,
    /** Send the frozen projectile along the aim. */
    DEFLECT,
    /** Time ran out: drop the frozen projectile. */
    DROP,
    /** A melee attack was parried. */
    CLASH,
    /** A charge begins. */
    CHARGE,
    /** The charge was given up. */
    CANCEL,
    /** Move the hero by {@link #chargeRange()} along the aim; the spin's hitbox comes out. */
    TELEPORT,
    /** A hit got through: take health and knock the hero back. */
    HURT
  }

  /** A collision, in the order in which those of one tick beat each other. */
  public enum Contact {
    /** An attack that she is not parrying touches her body. */
    DAMAGE,
    /** Her hitbox touches a projectile that can be deflected. */
    PROJECTILE_CLASH,
    /** Her hitbox touches a melee attack. */
    MELEE_CLASH
  }

  private enum Signal {
    PRESS,
    RELEASE,
    CANCEL,
    LET_GO
  }

  private final List<Cue> cues = new ArrayList<>();
  private final Deque<Signal> waiting = new ArrayDeque<>();
  private final Tuning tuning;
  private final Fighter fighter;
  private final Machine<State, Event, BattleConfiguration.Context> machine;
  private double teleportRange;

  private BattleTable(Tuning tuning, Engine engine, @Nullable Snapshot snapshot) {
    this.tuning = tuning;
    this.fighter = new Fighter(tuning, cues::add);
    this.machine =
        snapshot == null ? CHART.start(engine, fighter) : CHART.restore(engine, snapshot, fighter);
  }

  /** Starts in Idle on the Spring engine. */
  public static BattleTable start(Tuning tuning) {
    return start(tuning, Engine.byDefault());
  }

  /** Starts in Idle. */
  public static BattleTable start(Tuning tuning, Engine engine) {
    return new BattleTable(tuning, engine, null);
  }

  /**
   * Continues from a {@link #snapshot()} of either engine, with no cues waiting.
   *
   * @throws SaveException if the data is no such snapshot
   */
  public static BattleTable restore(Engine engine, SaveData snapshot, Tuning tuning) {
    BattleTable table =
        new BattleTable(tuning, engine, Snapshot.fromData(snapshot.getData("chart")));
    table.fighter.read(snapshot.getData("fighter"));
    table.fighter.invulnerability.hold(table.state() == State.BULLET_TIME_PROJECTILE);
    table.teleportRange =
        snapshot.getDouble("teleportRange", 0, tuning.get(Tunable.CHARGE_MAX_RANGE));
    for (SaveData signal : snapshot.getDataList("waiting")) {
      table.keep(signal.getEnum("signal", Signal.class));
    }
    return table;
  }

  /** The attack button went down. Like all input, it waits for the end of a freeze. */
  public void press() {
    signal(Signal.PRESS);
  }

  /** The attack button went up. */
  public void release() {
    signal(Signal.RELEASE);
  }

  /** The cancel button went down. */
  public void cancel() {
    signal(Signal.CANCEL);
  }

  /**
   * The attack button went up while the game was paused. That cancels a charge, and neither
   * teleports nor deflects.
   */
  public void releaseUnseen() {
    signal(Signal.LET_GO);
  }

  /** Her hitbox hurt an enemy, which freezes the action for a moment. */
  public void hitLanded() {
    fighter.freeze(Tunable.HIT_STOP_TICKS);
  }

  /**
   * Reports all the collisions of one tick, in any order. Damage counts unless she is invulnerable;
   * a clash counts in Attack while the hitbox is out. Do not report a parried attack as damage too.
   *
   * @return the one that took effect, if any did
   */
  public Optional<Contact> collide(Contact... contacts) {
    List<Contact> all = List.of(contacts);
    if (all.contains(Contact.DAMAGE) && !isInvulnerable() && machine.send(Event.TAKE_DAMAGE)) {
      return Optional.of(Contact.DAMAGE);
    }
    if (all.contains(Contact.PROJECTILE_CLASH)
        && canParry()
        && machine.send(Event.CONNECTS_WITH_PROJECTILE)) {
      return Optional.of(Contact.PROJECTILE_CLASH);
    }
    if (all.contains(Contact.MELEE_CLASH)
        && canParry()
        && machine.send(Event.CONNECTS_WITH_MELEE)) {
      return Optional.of(Contact.MELEE_CLASH);
    }
    return Optional.empty();
  }

  /**
   * Advances by one tick of real time, which bullet time does not slow.
   *
   * @return false if the tick was frozen, in which case nothing in the game should move
   */
  public boolean tick() {
    if (isFrozen()) {
      fighter.frozenLeft--;
      while (!isFrozen() && !waiting.isEmpty()) {
        apply(waiting.remove());
      }
      return false;
    }
    fighter.tickClocks();
    machine.tick();
    if (fighter.keptPressLeft > 0
        && !(machine.canFire(Event.ATTACK) && machine.send(Event.ATTACK))) {
      fighter.keptPressLeft--;
    }
    return true;
  }

  /** Returns the cues since the last call, oldest first. */
  public List<Cue> takeCues() {
    List<Cue> taken = List.copyOf(cues);
    cues.clear();
    return taken;
  }

  /** Returns the state. */
  public State state() {
    return machine.state();
  }

  /** Returns the ticks since the state began, frozen ones not counted. */
  public long ticksInState() {
    return machine.ticksInState();
  }

  /**
   * Returns how much of the state's time is left, from 1 down to 0; always 1 in Idle and Charge.
   */
  public double fractionLeft() {
    Tunable duration = switch (state()) {
      case IDLE, CHARGE -> null;
      case ATTACK -> Tunable.ATTACK_TICKS;
      case BULLET_TIME_PROJECTILE -> Tunable.PROJECTILE_TIME_TICKS;
      case BULLET_TIME_MELEE -> Tunable.MELEE_TIME_TICKS;
      case TELEPORT_ATTACK -> Tunable.TELEPORT_TICKS;
      case RECOIL -> Tunable.RECOIL_TICKS;
    };
    return duration == null ? 1 : Math.max(0, 1 - ticksInState() / tuning.get(duration));
  }

  /** Returns whether the state lets the player walk. */
  public boolean canMove() {
    return switch (state()) {
      case IDLE, ATTACK, BULLET_TIME_MELEE, CHARGE -> true;
      case BULLET_TIME_PROJECTILE, TELEPORT_ATTACK, RECOIL -> false;
    };
  }

  /** Returns the speed of everything but the hero: 1, or less in both bullet times. */
  public double timeScale() {
    boolean slow = state() == State.BULLET_TIME_PROJECTILE || state() == State.BULLET_TIME_MELEE;
    return slow ? tuning.get(Tunable.BULLET_TIME_SCALE) : 1;
  }

  /**
   * Returns the teleport's range: growing to its cap in Charge, final in TeleportAttack, else 0.
   */
  public double chargeRange() {
    if (state() != State.CHARGE) {
      return state() == State.TELEPORT_ATTACK ? teleportRange : 0;
    }
    double min = tuning.get(Tunable.CHARGE_MIN_RANGE);
    double max = tuning.get(Tunable.CHARGE_MAX_RANGE);
    return Math.min(max, min + (max - min) * ticksInState() / tuning.get(Tunable.CHARGE_TICKS));
  }

  /** Returns whether a swing's or the spin's hitbox is out. */
  public boolean isHitboxOut() {
    return fighter.hitboxLeft > 0;
  }

  /** Returns whether the hitbox that is out can clash, which only that of Attack can. */
  public boolean canParry() {
    return isHitboxOut() && state() == State.ATTACK;
  }

  /** Returns whether damage would be stopped. */
  public boolean isInvulnerable() {
    return fighter.invulnerability.isOn();
  }

  /** Returns whether a hit or a parry has frozen the next tick. */
  public boolean isFrozen() {
    return fighter.frozenLeft > 0;
  }

  /** Returns everything but the tuning and the cues, equal on both engines. */
  public SaveData snapshot() {
    return SaveData.builder()
        .put("chart", machine.snapshot().toData())
        .put("fighter", fighter.toData())
        .put("teleportRange", teleportRange)
        .putDataList(
            "waiting",
            waiting.stream()
                .map(signal -> SaveData.builder().put("signal", signal).build())
                .toList())
        .build();
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of(machine);
  }

  private void signal(Signal signal) {
    if ((signal == Signal.RELEASE || signal == Signal.LET_GO) && !isButtonDown()) {
      return;
    }
    if (isFrozen()) {
      keep(signal);
    } else {
      apply(signal);
    }
  }

  /** Returns the button as the player has it, counting the signals that still wait. */
  private boolean isButtonDown() {
    boolean down = fighter.buttonDown;
    for (Signal signal : waiting) {
      down = signal == Signal.CANCEL ? down : signal == Signal.PRESS;
    }
    return down;
  }

  private void keep(Signal signal) {
    if (waiting.size() == MAX_WAITING) {
      waiting.remove();
    }
    waiting.add(signal);
  }

  private void apply(Signal signal) {
    switch (signal) {
      case PRESS -> {
        fighter.buttonDown = true;
        if (!machine.send(Event.ATTACK) && state() != State.CHARGE) {
          fighter.keptPressLeft = tuning.getInt(Tunable.BUFFER_TICKS);
        }
      }
      case RELEASE -> {
        if (state() == State.CHARGE) {
          teleportRange = chargeRange();
        }
        liftButton(Event.RELEASE_ATTACK);
      }
      case LET_GO -> liftButton(Event.CANCEL);
      case CANCEL -> machine.send(Event.CANCEL);
    }
  }

  private void liftButton(Event event) {
    fighter.buttonDown = false;
    fighter.firstPressHeld = false;
    machine.send(event);
  }
}

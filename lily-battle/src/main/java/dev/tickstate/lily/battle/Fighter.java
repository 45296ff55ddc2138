package dev.tickstate.lily.battle;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.EventSender;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.lily.battle.BattleConfiguration.Event;
import java.util.function.Consumer;

/** The data of the battle chart: the attack button, the hitbox and the small clocks around them. */
final class Fighter implements BattleConfiguration.Context {
  private static final int LONGEST = 3600;

  final Tuning tuning;
  final Consumer<BattleTable.Cue> cues;
  final Invulnerability invulnerability = new Invulnerability();

  boolean buttonDown;

  /** Whether the press that began the attack has lasted until now. */
  boolean firstPressHeld;

  int hitboxLeft;
  int frozenLeft;
  int keptPressLeft;
  private int heldTicks;
  private int flurryLeft;

  Fighter(Tuning tuning, Consumer<BattleTable.Cue> cues) {
    this.tuning = requireNonNull(tuning);
    this.cues = cues;
  }

  void beginAttack() {
    firstPressHeld = buttonDown;
    swing();
  }

  void flurry() {
    flurryLeft = tuning.getInt(Tunable.FLURRY_TICKS);
    swing();
  }

  private void swing() {
    keptPressLeft = 0;
    hitboxLeft = tuning.getInt(Tunable.HITBOX_TICKS);
    cues.accept(BattleTable.Cue.SWING);
  }

  boolean canSwingAgain() {
    return flurryLeft == 0;
  }

  void sheathe() {
    hitboxLeft = 0;
    flurryLeft = 0;
  }

  void catchProjectile() {
    heldTicks = 0;
    invulnerability.hold(true);
    interrupt(Tunable.PARRY_STOP_TICKS, BattleTable.Cue.CATCH);
  }

  boolean heldPastThreshold() {
    return heldTicks >= tuning.getInt(Tunable.HOLD_TICKS);
  }

  void leaveProjectileTime() {
    invulnerability.hold(false);
  }

  void parryMelee() {
    interrupt(Tunable.PARRY_STOP_TICKS, BattleTable.Cue.CLASH);
  }

  void teleport() {
    hitboxLeft = tuning.getInt(Tunable.SPIN_TICKS);
    invulnerability.grant(tuning.getInt(Tunable.TELEPORT_SAFE_TICKS));
    cues.accept(BattleTable.Cue.TELEPORT);
  }

  void recoil() {
    invulnerability.grant(tuning.getInt(Tunable.RECOIL_SAFE_TICKS));
    interrupt(Tunable.HIT_STOP_TICKS, BattleTable.Cue.HURT);
  }

  /** A press kept for the end of the old state must not act in the new one. */
  private void interrupt(Tunable freeze, BattleTable.Cue cue) {
    keptPressLeft = 0;
    freeze(freeze);
    cues.accept(cue);
  }

  void freeze(Tunable ticks) {
    frozenLeft = Math.max(frozenLeft, tuning.getInt(ticks));
  }

  void useKeptPress(EventSender<Event> events) {
    if (keptPressLeft > 0) {
      keptPressLeft = 0;
      events.send(Event.ATTACK);
    }
  }

  void tickClocks() {
    invulnerability.tick();
    hitboxLeft = Math.max(0, hitboxLeft - 1);
    flurryLeft = Math.max(0, flurryLeft - 1);
    heldTicks = buttonDown ? Math.min(LONGEST, heldTicks + 1) : 0;
  }

  SaveData toData() {
    return SaveData.builder()
        .put("buttonDown", buttonDown)
        .put("firstPressHeld", firstPressHeld)
        .put("held", heldTicks)
        .put("hitbox", hitboxLeft)
        .put("flurry", flurryLeft)
        .put("frozen", frozenLeft)
        .put("keptPress", keptPressLeft)
        .put("invulnerable", invulnerability.ticksLeft())
        .build();
  }

  void read(SaveData data) {
    buttonDown = data.getBoolean("buttonDown");
    firstPressHeld = data.getBoolean("firstPressHeld");
    heldTicks = data.getInt("held", 0, LONGEST);
    hitboxLeft = data.getInt("hitbox", 0, LONGEST);
    flurryLeft = data.getInt("flurry", 0, LONGEST);
    frozenLeft = data.getInt("frozen", 0, LONGEST);
    keptPressLeft = data.getInt("keptPress", 0, LONGEST);
    invulnerability.grant(data.getInt("invulnerable", 0, LONGEST));
  }
}

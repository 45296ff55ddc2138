package dev.tickstate.lily.internal.fight;

import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.lily.battle.BattleConfiguration.State;
import dev.tickstate.lily.battle.BattleTable;
import dev.tickstate.lily.battle.Tunable;
import dev.tickstate.lily.battle.Tuning;

/**
 * What a swing's timing costs or earns. It only watches the battle table, so that the table stays
 * the same under both versions of the rules.
 */
final class Timing {
  private final BattleTable table;
  private final Tuning tuning;

  /** False under the first version of the rules, which stored games still follow. */
  private final boolean counts;

  private int offBalanceLeft;

  /** Whether the latest swing has hurt the boss. */
  private boolean swingHurt;

  /** Whether the present bullet time began with a perfect clash, and no swing has landed since. */
  private boolean riposte;

  Timing(BattleTable table, Tuning tuning, boolean counts) {
    this.table = table;
    this.tuning = tuning;
    this.counts = counts;
  }

  void noteSwing() {
    swingHurt = false;
  }

  void noteHit() {
    swingHurt = true;
  }

  /** Ends a tick, and returns whether a swing has just missed. */
  boolean tick() {
    riposte &= table.state() == State.BULLET_TIME_MELEE;
    // A parry, a charge or a hit on Lily would have ended Attack before its last tick.
    boolean missed = counts
        && !swingHurt
        && table.state() == State.ATTACK
        && table.ticksInState() == tuning.getInt(Tunable.ATTACK_TICKS) - 1;
    offBalanceLeft = missed ? tuning.getInt(Tunable.MISS_TICKS) : Math.max(0, offBalanceLeft - 1);
    return missed;
  }

  boolean isOffBalance() {
    return offBalanceLeft > 0;
  }

  /** Returns whether a parry in this tick would be perfect. */
  boolean isPerfect() {
    return counts && table.ticksInState() < tuning.getInt(Tunable.PERFECT_TICKS);
  }

  void earnRiposte() {
    riposte = true;
  }

  /** Returns the damage that a perfect clash adds to this swing, which uses it up. */
  int takeRiposte() {
    int bonus = riposte ? tuning.getInt(Tunable.PERFECT_BONUS) : 0;
    riposte = false;
    return bonus;
  }

  void write(SaveData.Builder data) {
    if (counts) {
      data.put("offBalance", offBalanceLeft).put("swingHurt", swingHurt).put("riposte", riposte);
    }
  }

  void read(SaveData data) {
    if (counts) {
      offBalanceLeft = data.getInt("offBalance", 0, tuning.getInt(Tunable.MISS_TICKS));
      swingHurt = data.getBoolean("swingHurt");
      riposte = data.getBoolean("riposte");
    }
  }
}

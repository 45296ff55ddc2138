package dev.tickstate.benchmarks.charts;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.tickstate.fsm.ChartConfiguration;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.EnumSet;
import java.util.List;
import org.springframework.statemachine.action.Action;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;

/** Lily's battle table as plain rows, so that every library is given the same 20 transitions. */
final class FlatTable {
  enum Stance {
    IDLE,
    ATTACK,
    BULLET_PROJECTILE,
    BULLET_MELEE,
    CHARGE,
    TELEPORT,
    RECOIL
  }

  enum Cue {
    ATTACK,
    NONE,
    HIT_PROJECTILE,
    HIT_MELEE,
    HOLD,
    RELEASE,
    CANCEL,
    DAMAGE
  }

  record Row(Stance from, Cue on, Stance to) {}

  /** What the one action on each transition changes. */
  static final class Counter {
    long count;
  }

  static final ImmutableList<Row> ROWS = ImmutableList.<Row>builder()
      .add(new Row(Stance.IDLE, Cue.ATTACK, Stance.ATTACK))
      .add(new Row(Stance.ATTACK, Cue.NONE, Stance.IDLE))
      .add(new Row(Stance.ATTACK, Cue.HIT_PROJECTILE, Stance.BULLET_PROJECTILE))
      .add(new Row(Stance.ATTACK, Cue.HIT_MELEE, Stance.BULLET_MELEE))
      .add(new Row(Stance.ATTACK, Cue.HOLD, Stance.CHARGE))
      .add(new Row(Stance.BULLET_PROJECTILE, Cue.NONE, Stance.IDLE))
      .add(new Row(Stance.BULLET_PROJECTILE, Cue.ATTACK, Stance.IDLE))
      .add(new Row(Stance.BULLET_MELEE, Cue.NONE, Stance.IDLE))
      .add(new Row(Stance.BULLET_MELEE, Cue.ATTACK, Stance.BULLET_MELEE))
      .add(new Row(Stance.CHARGE, Cue.RELEASE, Stance.TELEPORT))
      .add(new Row(Stance.CHARGE, Cue.CANCEL, Stance.IDLE))
      .add(new Row(Stance.TELEPORT, Cue.NONE, Stance.IDLE))
      .add(new Row(Stance.RECOIL, Cue.NONE, Stance.IDLE))
      .addAll(
          Lists.transform(List.of(Stance.values()), any -> new Row(any, Cue.DAMAGE, Stance.RECOIL)))
      .build();

  private FlatTable() {}

  /** Returns random legal events that lead from IDLE back to IDLE, so that they can be repeated. */
  static Cue[] walk(int length) {
    SeededRandom random = new SeededRandom(1);
    Cue[] cues = new Cue[length];
    Stance stance = Stance.IDLE;
    for (int i = 0; i < length - 2; i++) {
      Stance from = stance;
      Row row = random.pick(ROWS.stream().filter(each -> each.from == from).toList());
      cues[i] = row.on;
      stance = row.to;
    }
    cues[length - 2] = Cue.DAMAGE;
    cues[length - 1] = Cue.NONE;
    return cues;
  }

  static final class Configuration extends ChartConfiguration<Stance, Cue, Counter> {
    private final Action<Stance, Cue> counting;

    /** Counts with a typed action. */
    Configuration() {
      this.counting = action(counter -> counter.count++);
    }

    /** Counts with an ordinary Spring lambda, which does not read its message. */
    Configuration(Counter shared) {
      this.counting = context -> shared.count++;
    }

    @Override
    public void configure(StateMachineStateConfigurer<Stance, Cue> states) throws Exception {
      states.withStates().initial(Stance.IDLE).states(EnumSet.allOf(Stance.class));
    }

    @Override
    public void configure(StateMachineTransitionConfigurer<Stance, Cue> table) throws Exception {
      for (Row row : ROWS) {
        table.withExternal().source(row.from).event(row.on).target(row.to).action(counting);
      }
    }
  }
}

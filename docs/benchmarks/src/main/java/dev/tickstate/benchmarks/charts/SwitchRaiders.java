package dev.tickstate.benchmarks.charts;

import java.util.Arrays;

/** Arrays and a switch, written for the raiders alone: the bound on what a library could do. */
final class SwitchRaiders implements Troop {
  private static final byte PATROL = 0;
  private static final byte CHASE = 1;
  private static final byte WINDUP = 2;
  private static final byte STRIKE = 3;

  private final Raider[] raiders;
  private final byte[] modes;
  private final byte[] attackLeft;
  private final byte[] hurtLeft;

  SwitchRaiders(int count) {
    raiders = new Raider[count];
    Arrays.setAll(raiders, Raider::new);
    modes = new byte[count];
    attackLeft = new byte[count];
    hurtLeft = new byte[count];
  }

  @Override
  public void tick() {
    for (int i = 0; i < raiders.length; i++) {
      Raider raider = raiders[i];
      if (modes[i] == PATROL) {
        raider.stroll();
        if (raider.sees()) {
          modes[i] = CHASE;
        }
      } else if (modes[i] == CHASE) {
        raider.run();
        if (raider.reaches()) {
          modes[i] = WINDUP;
          attackLeft[i] = Raider.WINDUP_TICKS;
        }
      } else if (--attackLeft[i] == 0) {
        endPartOfAttack(i);
      }
      if (hurtLeft[i] > 0) {
        raider.flash();
        hurtLeft[i]--;
      }
    }
  }

  private void endPartOfAttack(int i) {
    if (modes[i] == WINDUP) {
      modes[i] = STRIKE;
      attackLeft[i] = Raider.STRIKE_TICKS;
      raiders[i].strike();
    } else {
      modes[i] = PATROL;
    }
  }

  @Override
  public void poke(int member) {
    if (hurtLeft[member] == 0) {
      hurtLeft[member] = Raider.HURT_TICKS;
    }
  }

  @Override
  public long total() {
    return Arrays.stream(raiders).mapToLong(Raider::score).sum();
  }
}

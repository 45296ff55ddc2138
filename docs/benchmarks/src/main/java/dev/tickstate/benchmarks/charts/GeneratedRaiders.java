package dev.tickstate.benchmarks.charts;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * What a compiler from charts to classes would emit for the raiders, typed out here to measure what
 * one would gain. It keeps a crowd's rows, clock and counts, and holds the game's lambdas as
 * constants, so that the JIT inlines them. It has no listeners, queue or handling of failure, so it
 * shows the most that could be gained.
 */
final class GeneratedRaiders implements Troop {
  private static final Consumer<Raider> STROLL = Raider::stroll;
  private static final Consumer<Raider> RUN = Raider::run;
  private static final Consumer<Raider> STRIKE_OUT = Raider::strike;
  private static final Consumer<Raider> FLASH = Raider::flash;
  private static final Predicate<Raider> SEES = Raider::sees;
  private static final Predicate<Raider> REACHES = Raider::reaches;

  // A plan is one of the first four, plus HURT if the second region is in that state.
  private static final int PATROL = 0;
  private static final int CHASE = 1;
  private static final int WINDUP = 2;
  private static final int STRIKE = 3;
  private static final int HURT = 4;

  /** Each region has its state, the tick of its entry and the tick at which its timer ends. */
  private static final int REGION = 3;

  private final Object[] contexts;
  private final char[] plans;
  private final int[] due;
  private final long[] rows;
  private final int[] counts = new int[HURT + 1];
  private int now;

  GeneratedRaiders(int count) {
    contexts = new Object[count];
    Arrays.setAll(contexts, Raider::new);
    plans = new char[count];
    due = new int[count];
    rows = new long[2 * REGION * count];
  }

  @Override
  public void tick() {
    now++;
    for (int i = 0; i < plans.length; i++) {
      Raider raider = (Raider) contexts[i];
      int doing = plans[i] & ~HURT;
      if (doing == PATROL) {
        STROLL.accept(raider);
      } else if (doing == CHASE) {
        RUN.accept(raider);
      }
      if (plans[i] >= HURT) {
        FLASH.accept(raider);
      }
      if (due[i] == now) {
        endTimers(i, raider);
      }
      if (doing == PATROL && SEES.test(raider)) {
        enter(i, 0, CHASE, 0);
      } else if (doing == CHASE && REACHES.test(raider)) {
        enter(i, 0, WINDUP, Raider.WINDUP_TICKS);
      }
    }
  }

  private void endTimers(int i, Raider raider) {
    int row = 2 * REGION * i;
    if (rows[row + 2] == now && rows[row] == WINDUP) {
      enter(i, 0, STRIKE, Raider.STRIKE_TICKS);
      STRIKE_OUT.accept(raider);
    } else if (rows[row + 2] == now) {
      enter(i, 0, PATROL, 0);
    }
    if (rows[row + REGION + 2] == now) {
      enter(i, REGION, 0, 0);
    }
  }

  private void enter(int i, int region, int state, int delay) {
    int row = 2 * REGION * i;
    counts[(int) rows[row + region]]--;
    counts[state]++;
    rows[row + region] = state;
    rows[row + region + 1] = now;
    rows[row + region + 2] = delay == 0 ? Long.MAX_VALUE : (long) now + delay;
    plans[i] = (char) (rows[row] + rows[row + REGION]);
    due[i] = (int) Math.min(timerAt(row + 2), timerAt(row + REGION + 2));
  }

  private long timerAt(int slot) {
    return rows[slot] == 0 ? Long.MAX_VALUE : rows[slot];
  }

  @Override
  public void poke(int member) {
    if (plans[member] < HURT) {
      enter(member, REGION, HURT, Raider.HURT_TICKS);
    }
  }

  @Override
  public long total() {
    return Arrays.stream(contexts).mapToLong(each -> ((Raider) each).score()).sum();
  }
}

package dev.tickstate.kroz.bot;

import dev.tickstate.fsm.sim.GameBot;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.KrozInput;
import dev.tickstate.kroz.KrozView;

/**
 * Chooses the input for each step of one game. The bots made here are deterministic, remember what
 * they were doing, and quit when a level takes too long, so every game that they play ends.
 */
@FunctionalInterface
public interface KrozBot extends GameBot<KrozView, KrozInput> {
  /** Returns the input for the next step. */
  @Override
  KrozInput next(KrozView view);

  /** Returns a bot that presses keys at random, and quits after two minutes on one level. */
  static KrozBot random(long seed) {
    return new Impatient(new RandomBot(seed), 2 * 60 * Kroz.STEPS_PER_SECOND);
  }

  /**
   * Returns a bot that gathers supplies and finds its way to the stairs. It sees hidden tiles, and
   * uses whips, keys, spells, spears, tunnels, boulders and ropes, but plans no order among them.
   * It quits when it sees nothing left to try, or after ten minutes on one level.
   */
  static KrozBot smart() {
    return new Impatient(new SmartBot(), 10 * 60 * Kroz.STEPS_PER_SECOND);
  }
}

package dev.tickstate.lily;

import dev.tickstate.fsm.sim.GameBot;
import dev.tickstate.lily.internal.bot.RandomBot;
import dev.tickstate.lily.internal.bot.SmartBot;

/**
 * A player that sees only the view and acts only through inputs. The shipped ones give up after a
 * defeat.
 */
@FunctionalInterface
public interface LilyBot extends GameBot<LilyView, LilyInput> {
  /** Returns the input for the next tick. */
  @Override
  LilyInput next(LilyView view);

  /**
   * Returns a bot that parries, dodges and teleports, reads dialogue, and walks to the next gate.
   * Its input depends on the view alone.
   */
  static LilyBot smart() {
    return SmartBot::next;
  }

  /** Returns a bot that walks, aims and presses at random. */
  static LilyBot random(long seed) {
    return new RandomBot(seed);
  }
}

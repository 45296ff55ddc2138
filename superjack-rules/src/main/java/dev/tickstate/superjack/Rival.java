package dev.tickstate.superjack;

import static dev.tickstate.superjack.Player.ONE;
import static dev.tickstate.superjack.Player.TWO;
import static dev.tickstate.superjack.internal.store.Opening.QUICK;

import dev.tickstate.superjack.internal.bots.Habit;

/**
 * The opponents of the ladder, from the easiest to the hardest. Each sits in the second seat, has a
 * style of play, and adds one twist to the {@linkplain SuperjackSettings#withQuickOpening() quick
 * opening}. Like every bot, a rival sees only its own view.
 *
 * @since 0.3.0
 */
public enum Rival {
  /** Plays as {@link Bot#casual} does, and has only 10 life. */
  PIP,
  /** Throws every fireball at once, and begins with twos and threes as her four gems. */
  CINDER,
  /** Attacks with everything and never blocks. You begin with a Jack. */
  BRANN,
  /** Attacks only when she has more creatures than you, and begins with 26 life. */
  ORLA,
  /** Spends her Aces on destroying your gems. You begin with 17 life. */
  VESPER,
  /** Plays Jacks first and stacks them at once. He begins with one. */
  JORY,
  /** Plays as {@link Bot#greedy} does, and begins with a fifth gem, which he can mine. */
  MATTOCK,
  /** Searches as {@link Bot#smart} does. He begins with a King, but with only two gems. */
  ALDRIC;

  private static final int ITERATIONS = 300;

  /** Returns the settings of a game against this rival. The seed decides who starts. */
  public SuperjackSettings settings() {
    SuperjackSettings quick = SuperjackSettings.defaults().withQuickOpening();
    return switch (this) {
      case PIP -> quick.withLife(TWO, 10);
      case CINDER -> quick.withInPlay(TWO, "2H 3D 2S 3C");
      case BRANN -> quick.withInPlay(ONE, QUICK + " JH");
      case ORLA -> quick.withLife(TWO, 26);
      case VESPER -> quick.withLife(ONE, 17);
      case JORY -> quick.withInPlay(TWO, QUICK + " JD");
      case MATTOCK -> quick.withInPlay(TWO, QUICK + " 5H");
      case ALDRIC -> quick.withInPlay(TWO, "7D 7C KS");
    };
  }

  /** Returns this rival's way of playing. Use it on one thread at a time. */
  public Bot bot(long seed) {
    return switch (this) {
      case PIP -> Bot.casual(seed);
      case CINDER -> greedyBut(Habit.FIERY);
      case BRANN -> greedyBut(Habit.RECKLESS);
      case ORLA -> greedyBut(Habit.GUARDED);
      case VESPER -> greedyBut(Habit.SPITEFUL);
      case JORY -> greedyBut(Habit.STACKING);
      case MATTOCK -> Bot.greedy();
      case ALDRIC -> Bot.smart(seed, ITERATIONS);
    };
  }

  private static Bot greedyBut(Habit habit) {
    return view -> new Move(habit.choose(view.match, view.requireMover()));
  }
}

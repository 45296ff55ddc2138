package dev.tickstate.superjack;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.fsm.sim.GameBot;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.superjack.internal.bots.Casual;
import dev.tickstate.superjack.internal.bots.Greedy;
import dev.tickstate.superjack.internal.bots.Search;

/**
 * A computer player. It is given only a player's view, so it cannot cheat, and it may think on any
 * thread while the game stays on its own.
 */
@FunctionalInterface
public interface Bot extends GameBot<SuperjackView, Move> {
  /** The most games that {@link #smart(long)} plays out for one decision. */
  int DEFAULT_ITERATIONS = 1_000;

  /**
   * Returns a legal move for the viewer.
   *
   * @throws IllegalArgumentException from the shipped bots, unless the viewer may move
   */
  Move choose(SuperjackView view);

  /**
   * Returns what {@link #choose} does.
   *
   * @since 0.2.0
   */
  @Override
  default Move next(SuperjackView view) {
    return choose(view);
  }

  /** Returns a bot that picks evenly among the legal moves. Use it on one thread at a time. */
  static Bot random(long seed) {
    SeededRandom random = new SeededRandom(seed);
    return view -> {
      view.requireMover();
      return random.pick(view.legalMoves());
    };
  }

  /**
   * Returns an opponent for beginners: it plays a gem and buys a creature whenever it can, but it
   * misjudges fights and misses chances. Use it on one thread at a time.
   */
  static Bot casual(long seed) {
    SeededRandom random = new SeededRandom(seed);
    return view -> new Move(Casual.choose(view.match, view.requireMover(), random));
  }

  /**
   * Returns a thread-safe bot that follows rules of thumb, and always plays a view the same way.
   */
  static Bot greedy() {
    return view -> new Move(Greedy.choose(view.match, view.requireMover()));
  }

  /** Returns {@link #smart(long, int)} with the {@link #DEFAULT_ITERATIONS}. */
  static Bot smart(long seed) {
    return smart(seed, DEFAULT_ITERATIONS);
  }

  /**
   * Returns a thread-safe bot that searches a tree of moves over many guesses at the hidden cards.
   * Its move depends only on the seed, the budget and the view, never on the clock. It does not
   * search when only one move makes sense, and stops early when the best is plain.
   *
   * @param iterations the most games to play out for one decision
   * @throws IllegalArgumentException if {@code iterations} is below 1
   */
  static Bot smart(long seed, int iterations) {
    checkArgument(iterations >= 1, "The budget must be at least 1 iteration but is %s", iterations);
    return view -> new Move(new Search(view.match, view.requireMover(), seed).choose(iterations));
  }
}

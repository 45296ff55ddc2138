package dev.tickstate.superjack;

import com.google.common.math.Stats;
import dev.tickstate.fsm.Engine;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/**
 * Plays two bots against each other: {@code Tournament smart greedy 100 [firstSeed]}. The second
 * may be a rival, who brings a twist, or {@code ladder} for each rival in turn.
 */
final class Tournament {
  static final int TURN_LIMIT = 200;

  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

  int wins;
  int losses;
  int draws;
  int starterWins;
  private long turns;
  private long moves;
  private final List<Long> nanosPerDecision = new ArrayList<>();

  /** The challenger is player one, and starts every other game. */
  Tournament(LongFunction<Bot> challenger, LongFunction<Bot> opponent, int games, long firstSeed) {
    this(challenger, opponent, SuperjackSettings.defaults(), games, firstSeed);
  }

  Tournament(
      LongFunction<Bot> challenger,
      LongFunction<Bot> opponent,
      SuperjackSettings opening,
      int games,
      long firstSeed) {
    for (long seed = firstSeed; seed < firstSeed + games; seed++) {
      play(timed(challenger.apply(seed)), opponent.apply(~seed), opening, seed);
    }
  }

  private void play(Bot one, Bot two, SuperjackSettings opening, long seed) {
    Player starter = seed % 2 == 0 ? Player.ONE : Player.TWO;
    SuperjackSettings settings = opening.withFirstPlayer(starter).withTurnLimit(TURN_LIMIT);
    Superjack game = Superjack.start(seed, settings, Engine.COMPILED);
    while (!game.isOver()) {
      Player player = game.playersToMove().get(0);
      Move move = (player == Player.ONE ? one : two).choose(game.view(player));
      game.apply(move).ifPresent(rule -> {
        throw new AssertionError(move + " breaks " + rule + " in " + game.toText());
      });
      moves++;
    }
    starterWins += game.winner().equals(Optional.of(starter)) ? 1 : 0;
    turns += game.view().turn();
    wins += game.winner().equals(Optional.of(Player.ONE)) ? 1 : 0;
    losses += game.winner().equals(Optional.of(Player.TWO)) ? 1 : 0;
    draws += game.winner().isEmpty() ? 1 : 0;
  }

  private Bot timed(Bot bot) {
    return view -> {
      if (view.forcedMove().isPresent()) {
        return bot.choose(view);
      }
      long before = CLOCK.getCurrentThreadCpuTime();
      Move move = bot.choose(view);
      nanosPerDecision.add(CLOCK.getCurrentThreadCpuTime() - before);
      return move;
    };
  }

  /** Takes random, casual, greedy, smart, or smart with a budget, as in smart:500. */
  private static LongFunction<Bot> named(String name) {
    return switch (name) {
      case "random" -> Bot::random;
      case "casual" -> Bot::casual;
      case "greedy" -> seed -> Bot.greedy();
      case "smart" -> Bot::smart;
      default -> seed -> Bot.smart(seed, Integer.parseInt(name.substring("smart:".length())));
    };
  }

  public static void main(String[] args) {
    int games = Integer.parseInt(args[2]);
    long firstSeed = args.length > 3 ? Long.parseLong(args[3]) : 0;
    List<Rival> rivals = Stream.of(Rival.values())
        .filter(rival -> args[1].equals("ladder") || args[1].equalsIgnoreCase(rival.name()))
        .toList();
    // Two games go unreported, so that the times are those of compiled code.
    var unused = new Tournament(named(args[0]), Bot::casual, 2, -2);
    if (rivals.isEmpty()) {
      report(args[0], args[1], new Tournament(named(args[0]), named(args[1]), games, firstSeed));
    }
    for (Rival rival : rivals) {
      report(
          args[0],
          rival.name(),
          new Tournament(named(args[0]), rival::bot, rival.settings(), games, firstSeed));
    }
  }

  private static void report(String challenger, String opponent, Tournament result) {
    int games = result.wins + result.losses + result.draws;
    List<Long> times = result.nanosPerDecision.stream().sorted().toList();
    System.out.printf(
        Locale.ROOT,
        "%s against %s: won %d, lost %d, drew %d; the starter won %d; %.1f turns and %.0f moves a game;"
            + " CPU ms a decision: mean %.1f, median %.1f, 99th percentile %.1f, most %.1f%n",
        challenger,
        opponent,
        result.wins,
        result.losses,
        result.draws,
        result.starterWins,
        (double) result.turns / games,
        (double) result.moves / games,
        Stats.meanOf(times) / 1e6,
        times.get(times.size() / 2) / 1e6,
        times.get(times.size() * 99 / 100) / 1e6,
        times.get(times.size() - 1) / 1e6);
  }
}

package dev.tickstate.superjack.internal.bots;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.superjack.Move.Kind;
import dev.tickstate.superjack.internal.rules.Match;
import dev.tickstate.superjack.internal.rules.MoveList;
import dev.tickstate.superjack.internal.rules.Moves;
import dev.tickstate.superjack.internal.rules.Seat;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Plays like a beginner. It keeps its gems and buys whatever it can afford, but it often picks the
 * wrong card, misjudges a fight or overlooks an instant.
 */
public final class Casual {
  private static final int SLIPS_IN_TEN = 6;

  /** With fewer gems than this in play, it throws none as a fireball. */
  private static final int GEMS_TO_SPARE_ONE = 4;

  private Casual() {}

  /** Takes a player who may move. */
  public static long choose(Match match, int player, SeededRandom random) {
    MoveList shortlist = new MoveList();
    new Shortlist().fill(match, player, shortlist);
    List<Long> moves =
        IntStream.range(0, shortlist.size()).mapToObj(shortlist::get).toList();
    List<Long> options = switch (requireNonNull(match.spotOf(player)).prompt()) {
      case MULLIGAN -> moves.subList(0, 1);
      case ACT, RESPOND -> withPriority(moves, match.table.seat(player), player);
      default -> moves;
    };
    return random.chance(SLIPS_IN_TEN, 10) ? random.pick(options) : options.get(0);
  }

  /**
   * Returns the moves that it considers, the best first, given a list that starts with the best.
   */
  private static List<Long> withPriority(List<Long> moves, Seat seat, int player) {
    for (Kind building : List.of(Kind.PLAY_GEM, Kind.PLAY_CREATURE, Kind.ACE_CREATURE)) {
      List<Long> cards =
          moves.stream().filter(move -> Moves.kind(move) == building).toList();
      if (!cards.isEmpty()) {
        return cards;
      }
    }
    long pass = Moves.of(Kind.PASS, player);
    return switch (Moves.kind(moves.get(0))) {
      case MINE, DRAW -> List.of(pass);
      case FIREBALL ->
        Integer.bitCount(seat.gems) < GEMS_TO_SPARE_ONE
            ? List.of(pass)
            : List.of(moves.get(0), pass);
      default -> List.of(moves.get(0), pass);
    };
  }
}

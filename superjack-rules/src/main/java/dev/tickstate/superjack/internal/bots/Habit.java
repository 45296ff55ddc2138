package dev.tickstate.superjack.internal.bots;

import static dev.tickstate.superjack.internal.bots.Greedy.NO_MOVE;
import static java.util.Objects.requireNonNull;

import dev.tickstate.superjack.Move.Kind;
import dev.tickstate.superjack.Prompt;
import dev.tickstate.superjack.internal.rules.Cards;
import dev.tickstate.superjack.internal.rules.Match;
import dev.tickstate.superjack.internal.rules.MoveList;
import dev.tickstate.superjack.internal.rules.Moves;
import dev.tickstate.superjack.internal.rules.Payments;
import dev.tickstate.superjack.internal.rules.Seat;
import dev.tickstate.superjack.internal.rules.Table;
import java.util.function.LongPredicate;

/** A leaning that overrules the rules of thumb, and that a player can learn to exploit. */
public enum Habit {
  /** Attacks with everything, and never blocks. */
  RECKLESS,
  /** Attacks only when it has more creatures than the other player. */
  GUARDED,
  /** Throws every fireball in its own turn: at a creature that it kills, or else at the player. */
  FIERY,
  /** Plays a Jack before any other creature, and stacks its Jacks as soon as it may. */
  STACKING,
  /** Spends every Ace on destroying a gem. */
  SPITEFUL;

  /** Takes a player who may move. */
  public long choose(Match match, int player) {
    long preferred = Greedy.choose(match, player);
    long move = switch (this) {
      case RECKLESS -> rush(match, player);
      case GUARDED -> holdBack(match.table, player, preferred);
      case FIERY -> burn(match, player, preferred);
      case STACKING -> stack(match, player, preferred);
      case SPITEFUL -> spite(match, player, preferred);
    };
    return move == NO_MOVE ? preferred : move;
  }

  private static long rush(Match match, int player) {
    return requireNonNull(match.spotOf(player)).prompt() == Prompt.BLOCK
        ? Moves.of(Kind.DONE, player)
        : first(match, player, Kind.ATTACK, any -> true);
  }

  private static long holdBack(Table table, int player, long preferred) {
    int lead = Integer.bitCount(table.seat(player).creatures)
        - Integer.bitCount(table.seat(1 - player).creatures);
    return Moves.kind(preferred) == Kind.ATTACK && lead <= 0
        ? Moves.of(Kind.DONE, player)
        : NO_MOVE;
  }

  private static long burn(Match match, int player, long preferred) {
    Table table = match.table;
    if (Moves.kind(preferred) != Kind.PASS || player != table.current) {
      return NO_MOVE;
    }
    long kill = first(match, player, Kind.FIREBALL, move -> {
      int victim = table.find(Moves.target(move), table.seat(1 - player).creatures);
      int health = victim == Table.NO_SLOT ? 0 : Tricks.healthAfterFireballs(table, victim);
      return health == 1 || health == 2;
    });
    return kill != NO_MOVE
        ? kill
        : first(
            match, player, Kind.FIREBALL, move -> Moves.target(move) == Moves.atPlayer(1 - player));
  }

  private static long stack(Match match, int player, long preferred) {
    return switch (Moves.kind(preferred)) {
      case PASS -> first(match, player, Kind.STACK, any -> true);
      case PLAY_CREATURE, ACE_CREATURE ->
        first(
            match,
            player,
            Kind.PLAY_CREATURE,
            move -> (Cards.slotBit(Moves.card(move)) & Cards.JACKS) != 0);
      default -> NO_MOVE;
    };
  }

  /** Aims at the colour of which the other player has more. */
  private static long spite(Match match, int player, long preferred) {
    if (Moves.kind(preferred) != Kind.ACE_CREATURE) {
      return NO_MOVE;
    }
    Seat victim = match.table.seat(1 - player);
    int red = Integer.bitCount(victim.gems & Cards.gemsOfColor(0));
    int color = 2 * red >= Integer.bitCount(victim.gems) ? 0 : 1;
    return first(match, player, Kind.ACE_SPELL, move -> Cards.color(Moves.target(move)) == color);
  }

  private static long first(Match match, int player, Kind kind, LongPredicate wanted) {
    MoveList legal = new MoveList();
    match.list(player, legal);
    for (int i = 0; i < legal.size(); i++) {
      long move = legal.get(i);
      if (Moves.kind(move) == kind && wanted.test(move)) {
        return Payments.isPaid(move) ? Payments.suggest(match.table, Payments.unpaid(move)) : move;
      }
    }
    return NO_MOVE;
  }
}

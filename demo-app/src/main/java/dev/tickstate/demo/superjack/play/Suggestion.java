package dev.tickstate.demo.superjack.play;

import com.google.common.primitives.Booleans;
import dev.tickstate.demo.superjack.table.Spot;
import dev.tickstate.demo.superjack.table.Words;
import dev.tickstate.superjack.Bot;
import dev.tickstate.superjack.Move;
import dev.tickstate.superjack.Prompt;
import dev.tickstate.superjack.Superjack;
import dev.tickstate.superjack.SuperjackView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What the rule-of-thumb bot would do in the player's place, seeing only what the player sees.
 *
 * @param moves one move, or a whole declaration of attackers or blockers
 */
public record Suggestion(List<Move> moves) {
  /** In the main phase, the attack that follows says more than the pass that leads to it. */
  public static Suggestion of(SuperjackView view) {
    Move move = Bot.greedy().choose(view);
    Superjack ahead = view.imagine(0);
    if (move.kind() == Move.Kind.PASS) {
      ahead.step(move);
    }
    Prompt next = ahead.view().prompt();
    List<Move> declared =
        next == Prompt.ATTACK || next == Prompt.BLOCK ? declarations(ahead) : List.of();
    return new Suggestion(declared.isEmpty() ? List.of(move) : declared);
  }

  private static List<Move> declarations(Superjack game) {
    List<Move> moves = new ArrayList<>();
    for (Move move = greedyMove(game); move.kind() != Move.Kind.DONE; move = greedyMove(game)) {
      moves.add(move);
      game.step(move);
    }
    return moves;
  }

  private static Move greedyMove(Superjack game) {
    return Bot.greedy().choose(game.view(game.playersToMove().get(0)));
  }

  public String tell(Words words) {
    return words.get(
        "suggestion", moves.stream().map(words::brief).collect(Collectors.joining(", ")));
  }

  /** Returns a guide to the spot whose moves come closest to the one that is wanted. */
  static Function<List<Move>, Optional<Spot>> among(Map<Spot, List<Move>> offered) {
    return wanted -> offered.entrySet().stream()
        .flatMap(spot -> spot.getValue().stream()
            .filter(move -> move.kind() == wanted.get(0).kind())
            .map(move -> Map.entry(spot.getKey(), likeness(move, wanted.get(0)))))
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  /** One move can be spelt in several ways, so the table's spelling may not be the bot's. */
  private static int likeness(Move one, Move other) {
    return Booleans.countTrue(
        one.card().equals(other.card()),
        one.target().equals(other.target()) && one.targetPlayer().equals(other.targetPlayer()),
        gems(one).equals(gems(other)));
  }

  private static List<String> gems(Move move) {
    return move.tapped().stream()
        .map(gem -> gem.rank() + " " + gem.color())
        .sorted()
        .toList();
  }
}

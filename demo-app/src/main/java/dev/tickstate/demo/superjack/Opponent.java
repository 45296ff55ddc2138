package dev.tickstate.demo.superjack;

import dev.tickstate.demo.superjack.table.Words;
import dev.tickstate.superjack.Bot;
import dev.tickstate.superjack.Rival;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Who sits in the second seat: a plain bot, a friend, or a rival of the ladder.
 *
 * @param key its name in texts, tallies and saves
 */
record Opponent(String key, Optional<Rival> rival) {
  static final Opponent CASUAL = new Opponent("casual", Optional.empty());
  static final Opponent GREEDY = new Opponent("greedy", Optional.empty());
  static final Opponent SMART = new Opponent("smart", Optional.empty());
  static final Opponent HUMAN = new Opponent("human", Optional.empty());
  static final List<Opponent> PLAIN = List.of(CASUAL, GREEDY, SMART, HUMAN);
  static final List<Opponent> LADDER = Stream.of(Rival.values())
      .map(rival -> new Opponent(Words.key(rival), Optional.of(rival)))
      .toList();

  static Optional<Opponent> named(String key) {
    return Stream.concat(PLAIN.stream(), LADDER.stream())
        .filter(each -> each.key.equalsIgnoreCase(key.strip()))
        .findFirst();
  }

  boolean isBot() {
    return !equals(HUMAN);
  }

  /** Returns whether a decision can take longer than a frame. */
  boolean searches() {
    return equals(SMART) || rival.equals(Optional.of(Rival.ALDRIC));
  }

  Bot bot(long seed) {
    return switch (key) {
      case "casual" -> Bot.casual(seed);
      case "greedy" -> Bot.greedy();
      case "smart" -> Bot.smart(seed);
      default -> rival.orElseThrow().bot(seed);
    };
  }
}

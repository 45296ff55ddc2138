package dev.tickstate.lily;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableMap;
import dev.tickstate.fsm.Engine;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.view.BattleView;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** Prints how each kind of player fares against each boss. The argument is the number of fights. */
final class Balance {
  private static final int TICK_LIMIT = 60 * 60 * 10;

  /** The outcome of a series of fights. */
  record Result(int wins, int flawless, long ticks, int hitsTaken, int reachedLastPhase) {}

  private Balance() {}

  static List<Boss> bosses() {
    return Stream.concat(Boss.shipped().stream(), rematches()).toList();
  }

  static Stream<Boss> rematches() {
    return Boss.shipped().stream().map(first -> first.rematch().orElseThrow());
  }

  static Result measure(String boss, LongFunction<LilyBot> bots, int fights) {
    int wins = 0;
    int flawless = 0;
    int hits = 0;
    int lastPhase = 0;
    long ticks = 0;
    for (int seed = 1; seed <= fights; seed++) {
      LilyQuest quest = LilyQuest.start(seed, LilySettings.fight(boss), Engine.COMPILED);
      LilyBot bot = bots.apply(seed);
      for (int i = 0; !quest.isOver(); i++) {
        checkState(i < TICK_LIMIT, "The fight with %s and seed %s does not end", boss, seed);
        quest.step(bot.next(quest.view()));
      }
      BattleView battle = quest.view().battle().orElseThrow();
      wins += quest.view().isWon() ? 1 : 0;
      flawless += battle.health() == battle.maxHealth() ? 1 : 0;
      hits += battle.maxHealth() - battle.health();
      lastPhase += battle.boss().nextPhaseAt() == 0 ? 1 : 0;
      ticks += quest.view().tick();
    }
    return new Result(wins, flawless, ticks, hits, lastPhase);
  }

  public static void main(String[] args) {
    int fights = Integer.parseInt(args[0]);
    Map<String, LongFunction<LilyBot>> players = ImmutableMap.of(
        "smart",
        seed -> LilyBot.smart(),
        "clumsy",
        ClumsyBot::new,
        "teleporter",
        seed -> Players.teleporter(),
        "masher",
        seed -> Players.masher(),
        "clicker",
        seed -> Players.clicker(15),
        "random",
        LilyBot::random);
    for (Boss boss : bosses()) {
      players.forEach((name, bots) -> {
        Result result = measure(boss.id(), bots, fights);
        System.out.printf(
            Locale.ROOT,
            "%-16s %-10s wins %4d  unhurt %4d  last phase %4d  hits %.1f  seconds %.0f%n",
            boss,
            name,
            result.wins(),
            result.flawless(),
            result.reachedLastPhase(),
            (double) result.hitsTaken() / fights,
            result.ticks() / 60.0 / fights);
      });
    }
  }
}

package dev.tickstate.superjack;

import static dev.tickstate.superjack.Player.ONE;
import static dev.tickstate.superjack.Player.TWO;
import static dev.tickstate.superjack.Tables.start;
import static dev.tickstate.superjack.Tables.visit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.List;
import org.junit.jupiter.api.Test;

class BotTest {
  private static Superjack playTurn(Bot bot, Superjack game) {
    int turn = game.view().turn();
    while (!game.isOver() && game.view().turn() == turn) {
      Player player = game.playersToMove().get(0);
      assertThat(game.apply((player == ONE ? bot : Bot.greedy()).choose(game.view(player))))
          .isEmpty();
    }
    return game;
  }

  @Test
  void greedyBeatsCasualWhichBeatsRandom() {
    assertThat(new Tournament(seed -> Bot.greedy(), Bot::random, 1_000, 0).wins)
        .isGreaterThanOrEqualTo(850);
    assertThat(new Tournament(seed -> Bot.greedy(), Bot::casual, 100, 0).wins).isGreaterThan(70);
    assertThat(new Tournament(Bot::casual, Bot::random, 100, 0).wins).isGreaterThan(85);
  }

  @Test
  void casualKeepsItsGemsAndBuysWhatItCanAfford() {
    for (long seed = 0; seed < 30; seed++) {
      Position position = Superjack.position().gems(ONE, "4H").hand(ONE, "6D JH QH");
      SuperjackView after = playTurn(Bot.casual(seed), start(position)).view();

      assertThat(after.gems(ONE)).hasSize(2);
      assertThat(after.creatures(ONE)).hasSize(1);
    }
  }

  @Test
  void aSmallSearchBeatsRandom() {
    assertThat(new Tournament(seed -> Bot.smart(seed, 60), Bot::random, 6, 0).wins)
        .isEqualTo(6);
  }

  @Test
  void everyBotMovesLegallyOnCrowdedBoards() {
    List<Bot> bots =
        List.of(Bot.random(1), Bot.casual(1), Bot.greedy(), Bot.smart(1, 1), Bot.smart(1, 7));
    for (long seed = 3; seed < RandomGamesTest.GAMES / 2; seed += 16) {
      visit(seed, Engine.COMPILED, game -> {
        for (Player player : game.playersToMove()) {
          bots.forEach(
              bot -> assertThat(game.check(bot.choose(game.view(player)))).isEmpty());
        }
      });
    }
  }

  @Test
  void smartFindsAWinThatGreedyMisses() {
    // The win needs a fireball spent on a mere Jack, to clear the way before attacking.
    Position position = Superjack.position()
        .life(ONE, 1)
        .life(TWO, 3)
        .gems(ONE, "2H")
        .creatures(ONE, "KH")
        .creatures(TWO, "JS KS KC")
        .tapped(TWO, "KS KC");

    assertThat(playTurn(Bot.greedy(), start(position)).winner()).isEmpty();
    assertThat(playTurn(Bot.smart(1, 300), start(position)).winner()).contains(ONE);
  }

  @Test
  void smartDependsOnlyOnItsSeedBudgetAndView() {
    Bot used = Bot.smart(3, 40);
    SeededRandom random = new SeededRandom(3);
    visit(1, Engine.COMPILED, game -> {
      if (!game.isOver() && random.chance(1, 8)) {
        Player player = game.playersToMove().get(0);
        Superjack otherDeal = game.view(player).imagine(random.nextLong());
        assertThat(used.choose(game.view(player)))
            .isEqualTo(Bot.smart(3, 40).choose(otherDeal.view(player)));
      }
    });
  }

  @Test
  void aForcedMoveSkipsTheSearch() {
    assertThat(
            Bot.smart(1, Integer.MAX_VALUE).choose(start(Superjack.position()).view(ONE)))
        .isEqualTo(Move.pass(ONE));
  }

  @Test
  void aBotNeedsAViewOfAPlayerWhoMayMoveAndABudget() {
    Superjack game = start(Superjack.position());
    for (Bot bot : List.of(Bot.random(1), Bot.casual(1), Bot.greedy(), Bot.smart(1))) {
      assertThatThrownBy(() -> bot.choose(game.view(TWO)))
          .isInstanceOf(IllegalArgumentException.class);
      assertThatThrownBy(() -> bot.choose(game.view())).hasMessageContaining("a spectator");
    }
    assertThatThrownBy(() -> Bot.smart(1, 0)).hasMessageContaining("at least 1");
  }
}

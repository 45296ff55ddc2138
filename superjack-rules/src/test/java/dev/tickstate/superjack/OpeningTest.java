package dev.tickstate.superjack;

import static dev.tickstate.superjack.Player.ONE;
import static dev.tickstate.superjack.Player.TWO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OpeningTest {
  private final SuperjackSettings usual = SuperjackSettings.defaults();

  /**
   * Returns the turn, counting both players', on which the first has a creature in half the games.
   */
  private static int medianFirstCreature(SuperjackSettings settings) {
    return LongStream.range(0, 101)
        .mapToInt(seed -> {
          Superjack game = Superjack.start(seed, settings);
          while (!game.isOver() && game.view().creatures(ONE).isEmpty()) {
            game.step(Bot.greedy().choose(game.view(game.playersToMove().get(0))));
          }
          return game.view().turn();
        })
        .sorted()
        .toArray()[50];
  }

  @Test
  void theQuickOpeningBringsACreatureOnAPlayersFirstTurn() {
    assertThat(medianFirstCreature(usual.withQuickOpening())).isLessThanOrEqualTo(2);
    assertThat(medianFirstCreature(usual)).isGreaterThan(3);
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void cardsInPlayLeaveTheDeckAndOutlastAMulliganAndASave(Engine engine) {
    Superjack dealt =
        Superjack.start(1, usual.withInPlay(TWO, "2h, QC jh+jd").withLife(TWO, 7), engine);
    SuperjackView view = Superjack.fromText(dealt.play("P2 mulligan").toText()).view();

    assertThat(view.creatures(TWO)).extracting(Creature::power).containsExactly(2, 2);
    assertThat(view.gems(TWO)).hasSize(1);
    assertThat(view.life(TWO)).isEqualTo(7);
    assertThat(view.deckSize(TWO)).isEqualTo(40 - 5 - 4);
    assertThat(view.deckSize(ONE)).isEqualTo(40 - 5);
  }

  @ParameterizedTest
  @EnumSource(Rival.class)
  void aReplayStoresTheWholeOpening(Rival rival) {
    var codec = Superjack.game().settingsCodec();

    assertThat(codec.read(codec.write(rival.settings())))
        .isEqualTo(rival.settings())
        .isNotEqualTo(usual.withQuickOpening());
  }

  @ParameterizedTest
  @CsvSource({"9H, 9H", "2H 2h, two places", "P2:QS, own deck", "QS+KS, stack", "2H+3H, creature"})
  void impossibleCardsAreRefused(String cards, String cause) {
    SaveData stored = SaveData.builder()
        .put("turnLimit", 0)
        .put("P1", SaveData.builder().put("life", 20).put("inPlay", cards).build())
        .build();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> usual.withInPlay(ONE, cards))
        .withMessageContaining(cause);
    assertThatThrownBy(() -> Superjack.game().settingsCodec().read(stored))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("inPlay", cause);
  }

  @Test
  void aPlayerBeginsAlive() {
    assertThatIllegalArgumentException().isThrownBy(() -> usual.withLife(ONE, 0));
  }
}

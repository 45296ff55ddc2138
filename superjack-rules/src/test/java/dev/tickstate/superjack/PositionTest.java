package dev.tickstate.superjack;

import static dev.tickstate.superjack.Player.ONE;
import static dev.tickstate.superjack.Player.TWO;
import static dev.tickstate.superjack.Tables.gems;
import static dev.tickstate.superjack.Tables.names;
import static dev.tickstate.superjack.Tables.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class PositionTest {
  private static void assertMisuse(UnaryOperator<Position> setUp, String message) {
    assertThatThrownBy(() -> start(setUp.apply(Superjack.position())))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void impossibleCardsAreRefused() {
    assertMisuse(position -> position.hand(ONE, "2H").gems(ONE, "2H"), "P1:2H is in two places");
    assertMisuse(position -> position.hand(ONE, "10H"), "\"10H\" is not a card");
    assertMisuse(position -> position.gems(ONE, "KH"), "not a gem");
    assertMisuse(position -> position.creatures(ONE, "2H"), "not a creature");
    assertMisuse(position -> position.creatures(ONE, "JH+QH"), "stack of up to four Jacks");
    assertMisuse(position -> position.tapped(ONE, "KH"), "place it first");
    assertMisuse(
        position -> position.creatures(ONE, "KH").equipped(ONE, "KH", "2H 2D"),
        "among its player's gems");
    assertMisuse(
        position -> position.creatures(ONE, "KH").damage(ONE, "KH", 3), "from 0 to 2 but is 3");
    assertMisuse(position -> position.fireball(ONE, "4H", "P2"), "2 or 3");
  }

  @Test
  void partsThatDoNotFitThePhaseAreRefused() {
    assertMisuse(position -> position.phase(Phase.OVER), "not a phase of a turn");
    assertMisuse(position -> position.phase(Phase.ATTACK).responding(), "Nobody responds");
    assertMisuse(
        position -> position.phase(Phase.ATTACK).fireball(ONE, "2H", "P2"),
        "No fireball can be pending");
    assertMisuse(position -> position.phase(Phase.DEFEND), "needs an attacker");
    assertMisuse(position -> position.phase(Phase.ASSIGN_DAMAGE), "power to split");
    assertMisuse(
        position -> position.creatures(ONE, "KH").attacking(ONE, "KH"), "no attackers in MAIN");
    assertMisuse(
        position -> position.phase(Phase.ATTACK).creatures(TWO, "KH").attacking(TWO, "KH"),
        "of the current player");
  }

  @Test
  void cardsNotPlacedLieUnderTheDeckTopOrElseInTheGraveyard() {
    Superjack game =
        start(Superjack.position().gems(ONE, "6H 7H").deckTop(ONE, "KC 2S").deck(TWO, "AS"));
    assertThat(names(game.play("P1 draw 6H").view(ONE).hand())).isEqualTo("KC");
    assertThat(names(game.play("P1 draw 7H").view(ONE).hand())).isEqualTo("2S KC");
    assertThat(List.of(
            game.view().deckSize(ONE),
            game.view().deckSize(TWO),
            game.view().graveyard(TWO).size()))
        .containsExactly(36, 1, 39);
  }

  @Test
  void aPositionStartsAnyNumberOfIndependentGames() {
    Position position = Superjack.position().gems(ONE, "6H");
    Superjack first = start(position);
    long checksum = first.checksum();

    start(position).play("P1 draw 6H");
    assertThat(start(position).checksum()).isEqualTo(checksum);
    position.life(ONE, 3).deckTop(ONE, "KH");
    assertThat(first.checksum()).isEqualTo(checksum);
  }

  @Test
  void playStopsAtAnIllegalMoveWithTheReason() {
    Superjack game = start(Superjack.position().hand(ONE, "2H 3H"));
    assertThatThrownBy(() -> game.play("P1 play-gem 2H", "P1 play-gem 3H"))
        .hasMessage("P1 play-gem 3H breaks ONE_GEM_A_TURN: You can play only one gem a turn.");
    assertThat(gems(game, ONE, false)).isEqualTo("2H");
  }

  @Test
  void aGamePlayedOnFromTheLargestNumbersCanBeLoaded() {
    Superjack game = start(Superjack.position()
            .life(ONE, 1_000_000)
            .pool(ONE, CardColor.RED, 12)
            .gems(ONE, "4H 2S 3S 4S"))
        .play("P1 mine 4H", "P1 heal with 2S 3S 4S");

    SuperjackView loaded =
        Superjack.format(game.engine()).fromText(game.toText()).view();

    assertThat(loaded.pool(ONE, CardColor.RED)).isEqualTo(15);
    assertThat(loaded.life(ONE)).isEqualTo(1_000_001);
    assertThatThrownBy(() -> Superjack.position().life(ONE, 1_000_001))
        .hasMessageContaining("to 1000000");
  }
}

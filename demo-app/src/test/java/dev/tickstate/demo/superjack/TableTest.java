package dev.tickstate.demo.superjack;

import static dev.tickstate.superjack.Player.ONE;
import static dev.tickstate.superjack.Player.TWO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.superjack.play.Focus;
import dev.tickstate.demo.superjack.table.Spot;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MouseButton;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.Creature;
import dev.tickstate.superjack.Gem;
import dev.tickstate.superjack.Phase;
import dev.tickstate.superjack.Position;
import dev.tickstate.superjack.Rule;
import dev.tickstate.superjack.Superjack;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableTest {
  @TempDir
  Path dataDir;

  private TablePlayer at(Position position) {
    return TablePlayer.at(dataDir, Opponent.GREEDY, position);
  }

  private static Card card(String name) {
    return Card.of(ONE, name);
  }

  @Test
  void onlyWhatCanBePlayedIsLitAndTheRestSaysWhyNot() {
    try (var player = at(Superjack.position().hand(ONE, "2H 3H KS"))) {
      assertThat(player.sitting().focus().step().choices())
          .containsExactlyInAnyOrder(Spot.of(card("2H")), Spot.of(card("3H")));

      assertThat(player.click("KS").text()).contains(Rule.NOT_ENOUGH_ENERGY.explanation());
      assertThat(player.click("2H", "3H").text()).contains(Rule.ONE_GEM_A_TURN.explanation());
      assertThat(player.view().hand()).containsExactlyInAnyOrder(card("3H"), card("KS"));
    }
  }

  @Test
  void aChargingPaymentIsSuggestedAndCanBeChanged() {
    try (var player = at(Superjack.position().hand(ONE, "JH").gems(ONE, "2H 4H 5D"))) {
      assertThat(player.click("JH").text()).contains("Tap 4♥ 5♦", "Royal charge!");
      assertThat(player.click("5D", "2H").text())
          .contains("Tap 2♥ 4♥")
          .doesNotContain("Royal charge!");

      player.tap(Key.SPACE);

      assertThat(player.view().gems(ONE))
          .filteredOn(Gem::tapped)
          .extracting(Gem::card)
          .containsExactlyInAnyOrder(card("2H"), card("4H"));
    }
  }

  @Test
  void aShortPaymentIsRefusedAndCancellingCostsNothing() {
    try (var player = at(Superjack.position().hand(ONE, "JH").gems(ONE, "4H 5D"))) {
      long before = player.game().checksum();

      assertThat(player.click("JH", "4H").tap(Key.SPACE).text())
          .contains(Rule.PAY_EXACTLY.explanation());
      assertThat(player.tap(MouseButton.RIGHT).text()).contains("Your main phase");
      assertThat(player.game().checksum()).isEqualTo(before);
    }
  }

  @Test
  void aPadAloneThrowsAFireballAtThePlayer() {
    try (var player = at(Superjack.position().hand(ONE, "2H"))) {
      player.tap(PadControl.SOUTH, PadControl.DPAD_UP);
      player.tap(PadControl.SOUTH, PadControl.SOUTH, PadControl.SOUTH);

      assertThat(player.view().life(TWO)).isEqualTo(19);
    }
  }

  @Test
  void blocksAreOnlyPlannedUntilConfirmedAndTheForecastFollowsThem() {
    Position attacked = Superjack.position()
        .turn(4, TWO)
        .phase(Phase.DEFEND)
        .creatures(ONE, "KH")
        .creatures(TWO, "QS JC")
        .attacking(TWO, "QS JC");
    try (var player = at(attacked)) {
      assertThat(player.text()).contains("You 20 → 17 life.");
      assertThat(player.click("KH", "P2:JC").text()).contains("You 20 → 18 life. J♣ will die.");
      assertThat(player.click("KH", "KH", "P2:QS").text())
          .contains("You 20 → 19 life. Q♠ will die.");
      assertThat(player.view().creatures(ONE)).noneMatch(Creature::isBlocking);

      player.tap(Key.SPACE);

      assertThat(player.view().life(ONE)).isEqualTo(19);
      assertThat(player.view().graveyard(TWO)).containsExactly(card("P2:QS"));
    }
  }

  @Test
  void aPendingFireballCanBeAnsweredWithAPair() {
    Position burning = Superjack.position()
        .turn(4, TWO)
        .responding()
        .creatures(ONE, "QH")
        .gems(ONE, "6S 6C")
        .fireball(TWO, "2S", "P1:QH");
    try (var player = at(burning)) {
      assertThat(player.text()).contains("A fireball is in the air", "Q♥ will die.");

      player.click("6S").option(1);

      assertThat(player.view().fireballs()).isEmpty();
      assertThat(player.view().creature(card("QH"))).isPresent();
    }
  }

  @Test
  void endingTheTurnWithAGemUnplayedAsksFirst() {
    try (var player = at(Superjack.position().hand(ONE, "6H"))) {
      assertThat(player.tap(Key.SPACE, Key.SPACE).text()).contains("without playing a gem?");
      assertThat(player.view().turn()).isEqualTo(1);

      assertThat(player.option(1).view().turn()).isEqualTo(3);
    }
  }

  @Test
  void theTablePassesOverIdleInstantsUnlessToldToStop() {
    try (var player = at(Superjack.position().gems(ONE, "6H"))) {
      assertThat(player.tap(Key.SPACE).view().currentPlayer()).isEqualTo(ONE);
    }
    try (var player = at(Superjack.position().gems(ONE, "6H"))) {
      player.tap(Key.ESCAPE, Key.DOWN, Key.DOWN, Key.DOWN, Key.ENTER, Key.ESCAPE, Key.SPACE);

      assertThat(player.view().currentPlayer()).isEqualTo(TWO);
      assertThat(player.text()).contains("The other turn is ending");
    }
  }

  @Test
  void theTableStopsForAFireballAtAWoundThatIsAboutToHeal() {
    Position ending = Superjack.position()
        .turn(2, TWO)
        .phase(Phase.FINAL_INSTANT)
        .gems(ONE, "2H")
        .creatures(TWO, "KS");
    try (var player = at(ending)) {
      assertThat(player.view().turn()).isEqualTo(3);
    }
    try (var player = at(ending.damage(TWO, "KS", 1))) {
      assertThat(player.text()).contains("The other turn is ending");
      assertThat(player.click("2H").option(0).click("P2:KS").view().creatures(TWO))
          .isEmpty();
    }
  }

  @Test
  void pickingACreatureInTheMainPhasePlansAnAttackThatCanBeCancelled() {
    Position ready =
        Superjack.position().hand(ONE, "6H").creatures(ONE, "KH QS QH").untrained(ONE, "QH");
    try (var player = at(ready)) {
      assertThat(player.click("QH").text()).contains(Rule.UNTRAINED.explanation());
      assertThat(player.click("KH").text()).contains("Choose your attackers", "Attack with 1");
      assertThat(player.click("QS").tap(Key.ESCAPE).text()).contains("Your main phase");

      player.click("KH", "QS").tap(Key.SPACE);

      assertThat(player.view().life(TWO)).isEqualTo(15);
      assertThat(player.view().phase()).isEqualTo(Phase.SECOND_MAIN);
    }
  }

  @Test
  void aCreatureWithOtherUsesOffersTheAttackAmongThem() {
    try (var player = at(Superjack.position().creatures(ONE, "JH JS"))) {
      assertThat(player.click("JS").option(1).text()).contains("Attack with 1");
    }
  }

  @Test
  void aLessonLeadsBackToTheUnfinishedGame() {
    try (var player = at(Superjack.position().life(ONE, 7).hand(ONE, "6H"))) {
      player.takeLesson(Lesson.MINE).tap(Key.ESCAPE, Key.DOWN, Key.DOWN, Key.ENTER);

      assertThat(player.view().life(ONE)).isEqualTo(7);
    }
  }

  @Test
  void aHintNamesAMoveWithoutMakingIt() {
    try (var player = at(Superjack.position().hand(ONE, "6H"))) {
      assertThat(player.tap(Key.H).text()).contains("Hint: Play 6♥");
      assertThat(player.view().gems(ONE)).isEmpty();
    }
  }

  @Test
  void aHintInTheMainPhaseNamesTheAttackers() {
    try (var player = at(Superjack.position().creatures(ONE, "KH"))) {
      assertThat(player.tap(Key.H).text()).contains("Hint: Attack with K♥");
      assertThat(player.tap(Key.ENTER, Key.SPACE).view().life(TWO)).isEqualTo(17);
    }
  }

  @Test
  void oneHintLeadsThroughEveryQuestionToItsMove() {
    try (var player = at(Superjack.position().creatures(ONE, "KH").gems(ONE, "6H 6D"))) {
      assertThat(player.tap(Key.H, Key.ENTER).text()).contains("Equip", "Hint: Attack with K♥");
      player.tap(Key.ENTER, Key.ENTER);

      assertThat(player.view().creatures(ONE).get(0).isAttacking()).isTrue();
      assertThat(player.view().creatures(ONE).get(0).equipped()).isEmpty();
    }
  }

  @Test
  void theMenuTurnsTheVolumeDown() {
    try (var player = at(Superjack.position().hand(ONE, "6H"))) {
      player.tap(Key.ESCAPE, Key.DOWN, Key.DOWN, Key.DOWN, Key.DOWN, Key.LEFT, Key.LEFT);

      assertThat(player.demo.demo().preferences().volume()).isEqualTo(5);
    }
  }

  @Test
  void aHintNotToAttackPutsTheFocusOnThatButton() {
    Position outmatched = Superjack.position()
        .phase(Phase.ATTACK)
        .hand(ONE, "6H")
        .creatures(ONE, "JH")
        .creatures(TWO, "KS");
    try (var player = at(outmatched)) {
      assertThat(player.tap(Key.H, Key.ENTER).view().phase()).isEqualTo(Phase.SECOND_MAIN);
      assertThat(player.view().creatures(ONE)).hasSize(1);
    }
  }

  @Test
  void enterFindsACardWhenThePointerRestsOnNothing() {
    try (var player = at(Superjack.position().hand(ONE, "6H"))) {
      player.demo.point(300, 200);

      assertThat(player.tap(Key.ENTER, Key.ENTER).view().gems(ONE)).hasSize(1);
    }
  }

  @Test
  void aGemThatCouldPayPointsToTheCreature() {
    try (var player = at(Superjack.position().hand(ONE, "JH").gems(ONE, "4H 6H 6S"))) {
      assertThat(player.click("6H").text()).contains("To pay for a creature");
      assertThat(player.tap(Key.ESCAPE).click("6S").text()).doesNotContain("To pay for a creature");
    }
  }

  @Test
  void aGraveyardCanBeLookedThrough() {
    try (var player = at(Superjack.position().hand(ONE, "6H").graveyard(TWO, "KS 2C"))) {
      player.click(new Spot.OnGraveyard(TWO)).click("P2:KS");

      assertThat(player.text()).contains("Graveyard: Greedy bot", "King");
      assertThat(player.tap(Key.ESCAPE).text()).contains("Your main phase");
    }
  }

  @Test
  void twoPlayersNeverSeeEachOthersHand() {
    Spot first = Spot.of(card("KH"));
    Spot second = Spot.of(card("P2:QS"));
    try (var player = TablePlayer.at(
        dataDir,
        Opponent.HUMAN,
        Superjack.position().hand(ONE, "KH").gems(ONE, "6H").hand(TWO, "QS").gems(TWO, "6S"))) {
      Focus focus = player.sitting().focus();
      Predicate<Spot> isShown = spot -> focus.places().boxOf(spot).isPresent();
      assertThat(player.text()).contains("Over to Player 1");

      player.tap(Key.SPACE);
      assertThat(isShown).accepts(first).rejects(second);

      assertThat(player.tap(Key.SPACE).text()).contains("Over to Player 2");
      assertThat(isShown).rejects(first, second);

      player.tap(Key.SPACE);
      assertThat(isShown).accepts(second).rejects(first);
    }
  }

  @Test
  void theCurtainLooksTheSameWhateverTheHandsHold() {
    assertThat(curtainOver("KH", "2S")).isEqualTo(curtainOver("3D", "AC"));
  }

  private int curtainOver(String firstHand, String secondHand) {
    try (var player = TablePlayer.at(
        dataDir,
        Opponent.HUMAN,
        Superjack.position().hand(ONE, firstHand).gems(ONE, "6H").hand(TWO, secondHand))) {
      return Arrays.hashCode(player.demo.canvas().pixels());
    }
  }

  @Test
  void aPressTooManyDoesNotSkipTheResult() {
    try (var player = at(Superjack.position().life(TWO, 3).creatures(ONE, "KH"))) {
      player
          .tap(Key.SPACE)
          .demo
          .tap(Key.SPACE)
          .until(() -> player.game().isOver(), 200)
          .tap(Key.SPACE);

      assertThat(player.text()).contains("You win!");
    }
  }

  @Test
  void aWinIsCountedAndTheNextBotIsOffered() {
    try (var player = TablePlayer.at(
        dataDir, Opponent.CASUAL, Superjack.position().life(TWO, 3).creatures(ONE, "KH"))) {
      assertThat(player.attackWithEveryone().text()).contains("You win!");
      assertThat(player.demo.heardSound()).isTrue();
    }
    try (var player = new TablePlayer(dataDir, Engine.COMPILED, 1)) {
      assertThat(player.tap(Key.ESCAPE, Key.UP, Key.UP, Key.ENTER).text())
          .contains("won 1, lost 0");
      assertThat(player.tap(Key.ENTER, Key.ENTER).sitting().duel().opponent())
          .isEqualTo(Opponent.GREEDY);
    }
  }
}

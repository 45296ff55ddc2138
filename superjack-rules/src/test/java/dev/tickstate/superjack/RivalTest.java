package dev.tickstate.superjack;

import static dev.tickstate.superjack.Player.ONE;
import static dev.tickstate.superjack.Player.TWO;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RivalTest {
  private static int winsOfGreedy(Rival rival, int games) {
    return new Tournament(seed -> Bot.greedy(), rival::bot, rival.settings(), games, 0).wins;
  }

  private static String moveOf(Bot bot, Position position) {
    return bot.choose(position.start().view(TWO)).toString();
  }

  private static Position rivalsTurn() {
    return Superjack.position().turn(2, TWO);
  }

  @Test
  void eachRivalWhoDoesNotSearchWinsMoreOftenThanTheOneBefore() {
    List<Integer> wins = Stream.of(Rival.values())
        .filter(rival -> rival != Rival.ALDRIC)
        .map(rival -> winsOfGreedy(rival, 200))
        .toList();

    assertThat(wins).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
  }

  @Test
  void theLastRivalWinsMostGames() {
    assertThat(winsOfGreedy(Rival.ALDRIC, 3)).isLessThan(2);
  }

  @Test
  void cinderThrowsAFireballThatOthersKeep() {
    Position table = rivalsTurn().gems(TWO, "2S");

    assertThat(moveOf(Rival.CINDER.bot(0), table)).isEqualTo("P2 fireball 2S at P1");
    assertThat(moveOf(Bot.greedy(), table)).isEqualTo("P2 pass");
  }

  @Test
  void brannAttacksIntoAStrongerBlocker() {
    Position table = rivalsTurn().phase(Phase.ATTACK).creatures(TWO, "JS").creatures(ONE, "KH");

    assertThat(moveOf(Rival.BRANN.bot(0), table)).isEqualTo("P2 attack JS");
    assertThat(moveOf(Bot.greedy(), table)).isEqualTo("P2 done");
  }

  @Test
  void orlaStaysHomeUntilSheHasMoreCreatures() {
    Position table = rivalsTurn().phase(Phase.ATTACK).creatures(TWO, "KS").creatures(ONE, "JH");

    assertThat(moveOf(Rival.ORLA.bot(0), table)).isEqualTo("P2 done");
    assertThat(moveOf(Rival.ORLA.bot(0), table.creatures(TWO, "QS"))).isEqualTo("P2 attack KS");
  }

  @Test
  void vesperSpendsAnAceOnAGemOfYourMainColour() {
    Position table = rivalsTurn().hand(TWO, "AS").gems(TWO, "4S 6S 7C").gems(ONE, "2H 6C 7C");

    assertThat(moveOf(Rival.VESPER.bot(0), table)).startsWith("P2 ace-spell AS at P1:6C");
  }

  @Test
  void joryPlaysAJackBeforeAQueenAndStacksAtOnce() {
    Bot jory = Rival.JORY.bot(0);

    assertThat(moveOf(jory, rivalsTurn().hand(TWO, "JS QS").gems(TWO, "4S 5S 6S 7S")))
        .startsWith("P2 play-creature JS");
    assertThat(moveOf(jory, rivalsTurn().creatures(TWO, "JS JC"))).startsWith("P2 stack");
  }
}

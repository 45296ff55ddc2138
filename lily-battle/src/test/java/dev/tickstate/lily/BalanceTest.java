package dev.tickstate.lily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.lily.boss.Boss;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A sample of what {@link Balance} measures. */
class BalanceTest {
  private static final int FIGHTS = 5 * Play.SCALE;

  static Stream<String> bosses() {
    return Balance.bosses().stream().map(Boss::id);
  }

  @ParameterizedTest
  @MethodSource("bosses")
  void theSmartBotWinsThroughEveryPhaseAndCanDoSoUnhurt(String boss) {
    Balance.Result result = Balance.measure(boss, seed -> LilyBot.smart(), FIGHTS);
    assertThat(result.wins()).isGreaterThanOrEqualTo((int) Math.ceil(0.9 * FIGHTS));
    assertThat(result.reachedLastPhase()).isGreaterThanOrEqualTo(result.wins());
    assertThat(result.flawless()).isPositive();
  }

  @ParameterizedTest
  @MethodSource("bosses")
  void theWarningsAreLongEnoughForSlowEyesAndHands(String boss) {
    assertThat(Balance.measure(boss, ClumsyBot::new, 2).wins()).isEqualTo(2);
  }

  @ParameterizedTest
  @MethodSource("bosses")
  void neitherChanceNorOneMoveOverAndOverWins(String boss) {
    assertThat(Balance.measure(boss, LilyBot::random, FIGHTS).wins()).isZero();
    assertThat(Balance.measure(boss, seed -> Players.masher(), FIGHTS).wins()).isZero();
    assertThat(Balance.measure(boss, seed -> Players.clicker(15), FIGHTS).wins())
        .isZero();
    assertThat(Balance.measure(boss, seed -> Players.teleporter(), FIGHTS).wins())
        .isLessThanOrEqualTo(FIGHTS / 10);
  }
}

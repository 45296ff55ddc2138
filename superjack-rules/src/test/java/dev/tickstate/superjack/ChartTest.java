package dev.tickstate.superjack;

import static dev.tickstate.superjack.Player.ONE;
import static dev.tickstate.superjack.Player.TWO;
import static dev.tickstate.superjack.Tables.deal;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.tools.Checks;
import dev.tickstate.fsm.tools.Coverage;
import dev.tickstate.superjack.internal.rules.Decks;
import dev.tickstate.superjack.internal.rules.Match;
import dev.tickstate.superjack.internal.rules.Table;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChartTest {
  private static final Chart<SuperjackConfiguration.State, Move.Kind, ?> CHART =
      Chart.of(new SuperjackConfiguration());
  private static final List<Phase> WINDOWS = List.of(
      Phase.MAIN,
      Phase.ATTACK_INSTANT,
      Phase.DEFEND_INSTANT,
      Phase.SECOND_MAIN,
      Phase.FINAL_INSTANT);

  @Test
  void passesTheChecks() {
    assertThat(Checks.run(CHART)).isEmpty();
  }

  @Test
  void theInstantIsMountedForEveryWindowAndBothPlayers() {
    assertThat(CHART.states())
        .map(CHART::nameOf)
        .contains(
            "PickCards",
            "Player1FirstPick",
            "Player2Picked",
            "CardsPicked",
            "Playing",
            "Turn",
            "Attack",
            "Defend",
            "FinalInstant/respond/CounteredAceSpell")
        .filteredOn(name -> name.endsWith("/priority"))
        .hasSize(10);
  }

  @Test
  void everyTransitionIsTakenWithEqualResultsOnBothEngines() {
    var coverage = Coverage.of(Match.CHART);
    Match.CHART.start(Engine.SPRING, Decks.shuffled(new Table(), 0, 0), coverage.listener());
    for (Phase window : WINDOWS) {
      for (boolean responding : List.of(false, true)) {
        for (List<String> line : lines(window, responding)) {
          Position position = everything(line.get(0).equals("empty")).phase(window);
          playOnBoth(
              coverage,
              responding ? position.responding() : position,
              line.subList(1, line.size()));
        }
      }
    }
    playOnBoth(
        coverage, everything(false).phase(Phase.FINAL_INSTANT).turnLimit(1), List.of("PASS"));
    playOnBoth(
        coverage,
        Superjack.position()
            .phase(Phase.ATTACK)
            .life(TWO, 1)
            .creatures(ONE, "JH QH")
            .creatures(TWO, "JS JC"),
        List.of(
            "ATTACK", "ATTACK", "DONE", "BLOCK", "BLOCK", "DONE", "PASS", "PASS", "ASSIGN_DAMAGE"));
    playOnBoth(coverage, Superjack.position().phase(Phase.ATTACK), List.of("DONE"));
    for (String pick : List.of("accept", "mulligan")) {
      Superjack game = deal(0, Engine.SPRING);
      coverage.watchAll(game);
      game.play("P1 " + pick, "P2 " + pick);
    }
    assertThat(coverage.untaken()).isEmpty();
  }

  private static List<List<String>> lines(Phase window, boolean responding) {
    List<String> lines = new ArrayList<>(List.of(
        "full MINE DRAW HEAL EQUIP STACK ROYAL_SACRIFICE PASS",
        "full GRAVEDIGGER MIND_CONTROL FIREBALL FIREBALL PASS",
        "full RESEARCH DISCARD",
        "empty RESEARCH",
        "full ACE_CREATURE COUNTER DECLINE ACE_CREATURE COUNTER COUNTER DECLINE",
        "full ACE_SPELL COUNTER DECLINE ACE_SPELL COUNTER COUNTER DECLINE"));
    if (!responding && (window == Phase.MAIN || window == Phase.SECOND_MAIN)) {
      lines.add("full PLAY_GEM PLAY_CREATURE");
    }
    return lines.stream().map(Splitter.on(' ')::splitToList).toList();
  }

  private static Position everything(boolean noCardsLeft) {
    Position position = Superjack.position();
    for (Player player : Player.values()) {
      position
          .gems(player, "2H 3H 4H 5H 6H 7H 2D 3D 4D 5D 6D 7D 2S 3S 4S 5S 6S 7S")
          .creatures(player, "JH JD QH KH")
          .graveyard(player, "KS");
      if (noCardsLeft) {
        position.deck(player, "");
      } else {
        position.hand(player, "AH AD AS AC 2C JC");
      }
    }
    return position;
  }

  /** Makes the first listed move of each kind. */
  private static void playOnBoth(Coverage<?, ?> coverage, Position position, List<String> kinds) {
    Superjack spring = position.start(Engine.SPRING);
    Superjack compiled = position.start(Engine.COMPILED);
    coverage.watchAll(spring);
    for (String kind : kinds) {
      Move move = compiled.legalMoves(compiled.playersToMove().get(0)).stream()
          .filter(each -> each.kind().name().equals(kind))
          .findFirst()
          .orElseThrow(() -> new AssertionError("No " + kind + " of " + kinds + " in " + compiled));
      assertThat(List.of(spring.step(move), compiled.step(move))).containsOnly(true);
      assertThat(spring.snapshot()).isEqualTo(compiled.snapshot());
    }
  }

  @Test
  void theForkStartsBothPicks() {
    assertThat(
            Superjack.start(0, SuperjackSettings.defaults()).machines().get(0).activeStates())
        .map(Object::toString)
        .containsExactly("Picking", "Player1FirstPick", "Player2FirstPick");
  }
}

package dev.tickstate.demo.superjack;

import static dev.tickstate.superjack.Player.ONE;
import static dev.tickstate.superjack.Player.TWO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.DemoDriver;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.superjack.Position;
import dev.tickstate.superjack.Superjack;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LadderTest {
  private static final Opponent PIP = Opponent.LADDER.get(0);

  private final Position aboutToWin = Superjack.position().life(TWO, 1).creatures(ONE, "KH");

  @TempDir
  Path dataDir;

  @Test
  void aNewPlayerMeetsTheFirstRivalAndReadsHisTwist() {
    try (var player = new TablePlayer(dataDir, Engine.COMPILED, 1)) {
      assertThat(player.text()).contains("Pip, the stable boy", "He has only 10 life.");
      assertThat(player.view().life(TWO)).isEqualTo(10);
      assertThat(player.view().gems(ONE)).hasSize(4);
    }
  }

  @Test
  void aWinOpensTheNextRungAndNoOther() {
    try (var player = TablePlayer.at(dataDir, PIP, aboutToWin)) {
      assertThat(player.attackWithEveryone().text()).contains("You win!", "Try Cinder");
      assertThat(player.tap(Key.SPACE).text())
          .containsPattern("►.*Cinder")
          .contains("won 1, lost 0")
          .doesNotContain("Brann");
      assertThat(player.tap(Key.DIGIT_3).scene().sitting()).isEmpty();
      assertThat(player.tap(Key.DIGIT_2).sitting().duel().opponent().key()).isEqualTo("cinder");
    }
    try (DemoDriver title = DemoDriver.start("menu", dataDir)) {
      assertThat(title.text()).contains("► Continue", "Cinder, turn 1", "Rivals beaten: 1/8");
      assertThat(title.tap(Key.ENTER).text()).contains("Cinder, the firebug");
    }
  }

  @Test
  void aPlainDuelOpensOnAnEmptyTableUnlessTheQuickOpeningIsChosen() {
    try (var player = new TablePlayer(dataDir, Engine.COMPILED, 1)) {
      player.tap(Key.ESCAPE, Key.UP, Key.UP, Key.ENTER, Key.ENTER, Key.ENTER);
      assertThat(player.sitting().duel().opponent()).isEqualTo(Opponent.CASUAL);
      assertThat(player.view().gems(ONE)).isEmpty();

      player.tap(Key.ESCAPE, Key.UP, Key.UP, Key.ENTER, Key.ENTER, Key.DOWN, Key.ENTER);
      assertThat(player.view().gems(ONE)).hasSize(4);
      assertThat(player.view().gems(TWO)).hasSize(4);
    }
  }
}

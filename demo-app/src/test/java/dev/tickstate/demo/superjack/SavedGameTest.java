package dev.tickstate.demo.superjack;

import static dev.tickstate.superjack.Player.ONE;
import static dev.tickstate.superjack.Player.TWO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.superjack.Prompt;
import dev.tickstate.superjack.Superjack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedGameTest {
  @TempDir
  Path dataDir;

  @Test
  void quittingInACounterChainResumesThereOnTheOtherEngine() {
    long checksum;
    try (var player = TablePlayer.at(
        dataDir,
        Opponent.HUMAN,
        Superjack.position()
            .hand(ONE, "AH")
            .gems(ONE, "2H 4H 7D")
            .hand(TWO, "AS")
            .gems(TWO, "2S 4S 7C"))) {
      player.tap(Key.SPACE).click("AH").option(0).tap(Key.SPACE);
      checksum = player.game().checksum();
    }
    try (var player = new TablePlayer(dataDir, Engine.SPRING, 9)) {
      assertThat(player.game().checksum()).isEqualTo(checksum);
      assertThat(player.tap(Key.SPACE).text()).contains("Counter A♥?", "Player 1 summoned A♥.");
    }
  }

  @Test
  void leavingForTheTitleMenuOffersToContinue() {
    try (var player = TablePlayer.at(
        dataDir, Opponent.CASUAL, Superjack.position().turn(7, ONE).hand(ONE, "6H"))) {
      player.click("6H").tap(Key.ESCAPE, Key.UP, Key.ENTER);
      assertThat(player.demo.isInMenu()).isTrue();

      player.demo.demo().open("superjack");
      assertThat(player.demo.frames(2).text()).contains("Continue", "Turn 7 against: Casual bot");
      assertThat(player.tap(Key.ENTER).view().gems(ONE)).hasSize(1);
    }
  }

  @Test
  void theFirstReleasesFilesStillLoad() throws IOException {
    Files.createDirectory(dataDir.resolve("superjack"));
    for (String name : List.of("game", "career")) {
      Files.write(
          dataDir.resolve("superjack/" + name + ".json"),
          Resources.toByteArray(Resources.getResource(getClass(), name + "-v1.json")));
    }
    try (var player = new TablePlayer(dataDir, Engine.COMPILED, 1)) {
      assertThat(player.sitting().duel().opponent()).isEqualTo(Opponent.SMART);
      assertThat(player.view().life(TWO)).isEqualTo(9);
      assertThat(player.text()).contains("You played the gem 7♥.");
      Career career = player.scene().profile().career();
      assertThat(career)
          .isEqualTo(Career.NEW
              .withGame(Opponent.CASUAL, true)
              .withGame(Opponent.SMART, false)
              .withSolved(Lesson.BLOCK)
              .withStopsToggled());
    }
  }

  @ParameterizedTest
  @CsvSource({"SMART, DRAGON", "'\"log\"', '\"diary\"'", "'\"seed\"', '\"sed\"'"})
  void aDamagedSaveIsKeptAndANewGameBegins(String good, String bad) throws IOException {
    String saved = Resources.toString(Resources.getResource(getClass(), "game-v1.json"), UTF_8);
    String damaged = saved.replace(good, bad);
    Path file = Files.writeString(
        Files.createDirectory(dataDir.resolve("superjack")).resolve("game.json"), damaged);

    try (var player = new TablePlayer(dataDir, Engine.COMPILED, 1)) {
      assertThat(player.view().prompt()).isEqualTo(Prompt.MULLIGAN);
    }

    assertThat(file).content(UTF_8).isEqualTo(damaged);
  }
}

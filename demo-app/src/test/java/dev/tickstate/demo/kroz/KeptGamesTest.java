package dev.tickstate.demo.kroz;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.tickstate.demo.DemoDriver;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.kroz.Prompt;
import dev.tickstate.kroz.dungeon.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptGamesTest {
  @TempDir
  Path dataDir;

  @BeforeEach
  void install() throws IOException {
    Dungeons.install(dataDir, "corridors", Dungeons.CORRIDORS);
    Dungeons.install(dataDir, "My Pits", Dungeons.set("Pits", "P+L", "P+ =L"));
  }

  private static Visit leave(Visit visit) {
    return visit.tap(Key.ESCAPE).choose("Save and leave");
  }

  @Test
  void eachDungeonKeepsItsOwnGame() {
    try (Visit visit = new Visit(dataDir)) {
      leave(leave(visit.begin("Corridors").east(3)).begin("Pits").east(1));
    }
    try (Visit visit = new Visit(dataDir)) {
      assertThat(visit.choose("Continue").text()).containsSubsequence("Pits", "Corridors");
      assertThat(visit.choose("Corridors").view().player()).isEqualTo(new Position(3, 0));
      assertThat(leave(visit).choose("Continue").choose("Pits").view().player())
          .isEqualTo(new Position(1, 0));
    }
  }

  @Test
  void theSingleSaveOfEarlierReleasesIsCarriedOverOnce() throws IOException {
    Files.write(
        dataDir.resolve("kroz/game.json"),
        Resources.toByteArray(Resources.getResource(getClass(), "game-v1.json")));
    try (Visit visit = new Visit(dataDir)) {
      leave(visit.begin("Pits"));
    }
    try (Visit visit = new Visit(dataDir)) {
      assertThat(visit.choose("Continue").tap(Key.DOWN, Key.ENTER).prompt())
          .contains(Prompt.Kind.CONFIRM_SAVE);
      visit.tap(Key.N).settle().tap(Key.Q, Key.Y);
    }
    try (Visit visit = new Visit(dataDir)) {
      assertThat(visit.choose("Continue").text()).containsOnlyOnce("»").contains("Pits");
    }
  }

  @Test
  void aStaircaseSavesTheGameAtOnce() {
    try (Visit playing = new Visit(dataDir).begin("Corridors").east(5 + 1);
        Visit second = new Visit(dataDir)) {
      second.choose("Continue").choose("Corridors, level 2");

      assertThat(playing.view().player()).isEqualTo(new Position(1, 0));
      assertThat(second.view().player()).isEqualTo(new Position(0, 0));
    }
  }

  @Test
  void deathOffersTheLevelAsItWasEnteredEvenAfterARestart() {
    try (Visit visit = new Visit(dataDir)) {
      visit.begin("Pits").east(2 + 2);
    }
    try (Visit visit = new Visit(dataDir)) {
      visit.choose("Continue").choose("Pits").settle().settle().east(1);
      assertThat(visit.text()).containsPattern("►.*Try level 2 again");

      visit.tap(Key.ENTER).settle().settle();
      assertThat(visit.view().player()).isEqualTo(new Position(0, 0));
      assertThat(visit.view().stock().gems()).isEqualTo(21);
      assertThat(dataDir.resolve("kroz/scores.json")).doesNotExist();
      visit.east(3);
    }
    try (Visit visit = new Visit(dataDir)) {
      visit.choose("Continue").choose("Pits, level 2").settle().settle();
      assertThat(visit.view().player()).isEqualTo(new Position(0, 0));
    }
  }

  @Test
  void neitherAReplayedLevelNorAnAbandonedStartCostsTheDungeonsGame() {
    try (Visit visit = new Visit(dataDir)) {
      leave(visit.begin("Corridors").east(5 + 1));
      leave(
          visit.choose("Replay").tap(Key.ENTER, Key.ENTER, Key.ENTER, Key.ENTER).settle());
      assertThat(visit.choose("Begin").highlight("Corridors").text()).contains("waits on level 2");
      visit.tap(Key.ESCAPE).begin("Corridors").tap(Key.Q, Key.Y).choose("Back to the menu");

      assertThat(visit.choose("Continue").text())
          .contains("Corridors, level 1", "Corridors, level 2");
    }
  }

  @Test
  void theMenuOverAGameTurnsTheVolumeDown() {
    try (Visit visit = new Visit(dataDir)) {
      visit.begin("Pits").tap(Key.ESCAPE, Key.UP, Key.UP, Key.LEFT);

      assertThat(visit.driver.demo().preferences().volume()).isEqualTo(6);
    }
  }

  @Test
  void theTitleShowsProgressAndContinuesTheLatestGame() {
    try (Visit visit = new Visit(dataDir)) {
      leave(visit.begin("Pits")).begin("Corridors").east(5 + 1);
    }
    try (DemoDriver title = DemoDriver.start("menu", dataDir)) {
      assertThat(title.text())
          .contains("► Continue", "Corridors, level 2", "Corridors: 1/3 levels");
      assertThat(((KrozScene) title.tap(Key.ENTER).scene()).view().orElseThrow().player())
          .isEqualTo(new Position(1, 0));
    }
  }
}

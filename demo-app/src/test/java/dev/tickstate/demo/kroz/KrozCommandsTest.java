package dev.tickstate.demo.kroz;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Strings;
import dev.tickstate.demo.cli.CliRun;
import dev.tickstate.demo.gfx.Font;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.dungeon.Position;
import dev.tickstate.kroz.dungeon.Tile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KrozCommandsTest {
  @TempDir
  Path folder;

  @Test
  void checkReportsEachLevelsStartAndTiles() throws IOException {
    Path file = Dungeons.install(
        folder, "two", Dungeons.set("Two", "\n  P++L") + "level 2\nrandom: 1 stairs\n");
    assertThat(CliRun.of("check", file, "--json").result())
        .contains(
            "\"levels\":[{\"number\":1,\"start\":[2,1],\"tiles\":{\" \":1468,\"+\":2,\"L\":1,\"P\":1}},{\"number\":2")
        .containsOnlyOnce("\"start\"");
  }

  @Test
  void checkTakesAShippedNameOrAPathWithoutItsEnding() throws IOException {
    Path file = Dungeons.install(folder, "corridors", Dungeons.CORRIDORS);
    assertThat(CliRun.of("check", "furnace").result()).contains("OK, 10 levels");
    assertThat(CliRun.of("check", file.resolveSibling("corridors")).result())
        .contains("OK, 3 levels");
  }

  @Test
  void aBrokenSetIsRefusedWithItsPlace() throws IOException {
    Path file = Dungeons.install(folder, "draft", "kroz-set 1\nlevel one\n");
    CliRun.of("check", file).assertFails(1, "draft.kroz:2:7");
    CliRun.of("simulate", "kroz", "--set", file).assertFails(1, "draft.kroz:2:7");
  }

  @Test
  void anUnknownSetIsBadUsageAndListsTheShippedOnes() {
    CliRun.of("simulate", "kroz", "--set", "lantren").assertFails(2, "lantren", "lantern, furnace");
  }

  @ParameterizedTest
  @ValueSource(strings = {"smart", "random"})
  void bothEnginesGiveTheSameDigestAndAnotherSeedDoesNot(String bot) throws IOException {
    Path file = Dungeons.install(
        folder, "crowd", Dungeons.set("Crowd", "P W C X 1 2 3 L\n\n 333333333 ====", "P L"));
    String spring = simulate(file, bot, "spring", 1);
    assertThat(simulate(file, bot, "compiled", 1)).isEqualTo(spring);
    assertThat(simulate(file, bot, "compiled", 2)).isNotEqualTo(spring);
  }

  @Test
  void aBotsWinIsCountedAndItsRecordingVerifiesAndPlays() throws IOException {
    Path file = Dungeons.install(folder, "corridors", Dungeons.CORRIDORS);
    Path recording = folder.resolve("game.json");
    assertThat(
            CliRun.of("simulate", "kroz", "--set", file, "--record", recording).result())
        .contains("\"wins\":1");
    Files.delete(file);
    CliRun.of("replay", recording, "--verify").result();
    Path picture = folder.resolve("replay.png");
    CliRun.of(
            "replay",
            recording,
            "--headless",
            "--frames",
            60,
            "--screenshot",
            picture,
            "--data-dir",
            folder)
        .result();
    assertThat(picture).isNotEmptyFile();
  }

  @Test
  void theChartHasTheStatesOfPlay() {
    assertThat(CliRun.of("chart", "kroz").result())
        .contains("IDLE", "PLAYER_MOVE", "MONSTER_MOVES", "ANIMATE");
  }

  @Test
  void importWritesASetThatTheMenuListsAndNamesTheGamesItLacks() throws IOException {
    Path source = inventedRelease("P + L");
    CliRun run = CliRun.of("import-kroz", source, "--data-dir", folder);
    assertThat(run.result()).contains("k1.kroz: Kingdom of Kroz, 1 level");
    assertThat(run.err()).contains("no source for k2, d1", "General Public License");
    try (Visit visit = new Visit(folder)) {
      visit.begin("Kingdom of Kroz").tap(Key.ENTER).settle();
      assertThat(visit.view().tile(2, 0)).isEqualTo(Tile.GEM);
    }
  }

  @Test
  void aDroppedFolderIsImportedWithItsPages() throws IOException {
    Path source = inventedRelease("P + L");
    Files.writeString(
        source.resolve("source/KROZTRLI/SHAREWAR/KINGDOM/TITLE3.INC"),
        "gotoxy(1,9); writeln('A cold wind blows.'); gotoxy(1,17);");
    try (Visit visit = new Visit(folder)) {
      visit.driver.demo().dropped(folder);
      visit.driver.demo().dropped(source);

      assertThat(visit.driver.demo().notices())
          .satisfiesExactly(
              first -> assertThat(first).contains("not the Kroz source release"),
              second -> assertThat(second).contains("Imported 1 classic game,"));
      assertThat(visit.choose("History").choose("Kingdom of Kroz").text())
          .contains("A cold wind blows.");

      visit.tap(Key.ESCAPE, Key.ESCAPE).choose("Begin").choose("Kingdom of Kroz");
      assertThat(visit.tap(Key.ENTER, Key.ENTER, Key.ENTER).text()).contains("by Scott Miller");
      assertThat(visit.tap(Key.ENTER).text()).contains("Kingdom of Kroz", "A cold wind blows.");
      assertThat(visit.tap(Key.ENTER).view().level().number()).isEqualTo(1);
    }
  }

  @Test
  void anImportedGameLooksLikeItselfUnlessAThemeIsChosen() throws IOException {
    CliRun.of("import-kroz", inventedRelease("P+ K#L"), "--data-dir", folder).result();
    try (Visit visit = new Visit(folder)) {
      visit
          .begin("Kingdom of Kroz")
          .tap(Key.ENTER)
          .settle()
          .tap(Key.RIGHT)
          .driver
          .frames(Kroz.STRIDE);
      String hint = visit.view().prompt().orElseThrow().text(Locale.ENGLISH);

      assertThat(visit.text()).contains("î", "OPTIONS");
      assertThat(visit.text().lines()).last().asString().startsWith("▓").contains(hint);
      assertThat(visit.driver.canvas().get(5 * Font.WIDTH, Font.HEIGHT))
          .as("a wall")
          .isEqualTo(0xAA5500);

      visit.settle().tap(Key.Q, Key.Y).choose("Back to the menu").choose("Begin");
      visit.tap(Key.ENTER, Key.ENTER, Key.ENTER).choose("Midnight").tap(Key.ENTER);
      assertThat(visit.text()).contains("♀").doesNotContain("OPTIONS");
    }
  }

  @Test
  void aFailedImportSaysWhyAndWritesNothing() throws IOException {
    Path out = folder.resolve("out");
    CliRun.of("import-kroz", folder, "--out", out).assertFails(1, "not the Kroz source release");
    CliRun.of("import-kroz", inventedRelease("no player"), "--out", out)
        .assertFails(1, "LEVELS3.INC");
    CliRun.of("import-kroz", "--out", out).assertFails(2, "SOURCE");
    assertThat(out).doesNotExist();
  }

  private static String simulate(Path set, String bot, String engine, int seed) {
    return CliRun.of(
            "simulate", "kroz", "--set", set, "--bot", bot, "--engine", engine, "--seed", seed)
        .result();
  }

  private Path inventedRelease(String firstRow) throws IOException {
    StringBuilder pascal = new StringBuilder("overlay procedure Level1;\r\nbegin\r\n");
    for (int row = 1; row <= Position.HEIGHT; row++) {
      pascal.append("FP[" + row + "]:='"
          + Strings.padEnd(row == 1 ? firstRow : "", Position.WIDTH, ' ') + "';\r\n");
    }
    Path game = Files.createDirectories(folder.resolve("release/source/KROZTRLI/SHAREWAR/KINGDOM"));
    Files.writeString(game.resolve("LEVELS3.INC"), pascal + "Convert_Format;\r\nend;\r\n");
    return folder.resolve("release");
  }
}

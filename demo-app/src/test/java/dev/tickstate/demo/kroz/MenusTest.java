package dev.tickstate.demo.kroz;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.kroz.Difficulty;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.Pace;
import dev.tickstate.kroz.Prompt;
import dev.tickstate.kroz.dungeon.ClassicImporter;
import dev.tickstate.kroz.dungeon.DungeonSet;
import dev.tickstate.kroz.dungeon.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MenusTest {
  @TempDir
  Path dataDir;

  private Visit visit;

  @BeforeEach
  void open() {
    visit = new Visit(dataDir);
  }

  @AfterEach
  void leave() {
    visit.close();
  }

  @Test
  void acceptingEveryDefaultStartsTheTeachingSetAsANovice() {
    visit.tap(Key.ENTER, Key.ENTER, Key.ENTER, Key.ENTER, Key.ENTER);
    assertThat(visit.view().settings())
        .isEqualTo(KrozSettings.of(DungeonSet.shipped("lantern").orElseThrow()));
  }

  @Test
  void theFourAnswersSetUpTheGameAndAreOfferedAgain() {
    visit.choose("Begin").choose("Furnace").choose("Advanced").choose("Slow PC").choose("Amber");
    KrozSettings expected = KrozSettings.of(DungeonSet.shipped("furnace").orElseThrow())
        .withDifficulty(Difficulty.ADVANCED)
        .withPace(Pace.SLOW);
    assertThat(visit.view().settings()).isEqualTo(expected);
    visit
        .settle()
        .tap(Key.Q, Key.Y)
        .choose("Back to the menu")
        .choose("Begin")
        .tap(Key.ENTER, Key.ENTER, Key.ENTER, Key.ENTER);
    assertThat(visit.view().settings()).isEqualTo(expected);
  }

  @Test
  void aThemeChosenInKrozLastsThereAndChangesNothingElse() {
    visit
        .choose("Begin")
        .tap(Key.ENTER, Key.ENTER, Key.ENTER)
        .choose("Classic DOS")
        .close();
    visit = new Visit(dataDir);

    assertThat(visit.driver.canvas().get(0, 0))
        .isEqualTo(Theme.CLASSIC.style(Theme.Role.BODY).background());
    assertThat(visit.driver.demo().theme()).isEqualTo(Theme.MIDNIGHT);
  }

  @Test
  void aKeptGameAndALookOfVersionOneOpen() throws IOException {
    Path folder = Files.createDirectories(dataDir.resolve("kroz"));
    for (String name : List.of("game", "look")) {
      Files.write(
          folder.resolve(name + ".json"),
          Resources.toByteArray(Resources.getResource(getClass(), name + "-v1.json")));
    }
    visit.close();
    visit = new Visit(dataDir);

    assertThat(visit.driver.canvas().get(0, 0))
        .isEqualTo(Theme.AMBER.style(Theme.Role.BODY).background());
    assertThat(visit.tap(Key.ENTER, Key.ENTER).prompt()).contains(Prompt.Kind.CONFIRM_SAVE);
  }

  @Test
  void aDifficultyShowsTheStockOfTheChosenSet() throws IOException {
    Dungeons.install(
        dataDir,
        "lean",
        Dungeons.CORRIDORS.replace("epilogue:", "gems: 7, 3, 0\nwhips: 1, 1, 1\nepilogue:"));

    assertThat(visit.choose("Begin").choose("Corridors").text())
        .containsPattern("Novice.*♦7 +⌠1 ")
        .containsPattern("Advanced.*♦0 +⌠1 ");
  }

  @Test
  void aHighlightedThemeIsTriedOnButNotKept() {
    int before = visit.driver.canvas().get(0, 0);
    visit.choose("Begin").tap(Key.ENTER, Key.ENTER, Key.ENTER).highlight("Paper");
    assertThat(visit.driver.canvas().get(0, 0)).isNotEqualTo(before);
    assertThat(visit.tap(Key.ESCAPE).driver.canvas().get(0, 0)).isEqualTo(before);
  }

  @Test
  void aSetDroppedInWhileTheGameRunsIsListedAndABrokenOneSaysWhy() throws IOException {
    Dungeons.install(dataDir, "corridors", Dungeons.CORRIDORS);
    Dungeons.install(dataDir, "draft", "kroz-set 1\ntitle: Draft\nlevel one\n");
    visit.choose("Begin").highlight("draft.kroz").tap(Key.ENTER);
    assertThat(visit.text())
        .contains("Which dungeon?", "Corridors", "cannot be played", "Line 3, column 7")
        .doesNotContainPattern("cannot be played +[^\\s│█]");
  }

  @Test
  void anEditedSetStaysChosenAndIsPlayedAsItIsNow() throws IOException {
    Dungeons.install(dataDir, "draft", Dungeons.set("Draft", "P L"));
    visit.begin("Draft").tap(Key.Q, Key.Y).choose("Back to the menu");
    Dungeons.install(dataDir, "draft", Dungeons.set("Draft", "  P L"));
    visit.choose("Begin").tap(Key.ENTER, Key.ENTER, Key.ENTER, Key.ENTER);
    assertThat(visit.view().player()).isEqualTo(new Position(2, 0));
  }

  @Test
  void aSaveOutlivesItsSetsFile() throws IOException {
    Path file = Dungeons.install(dataDir, "corridors", Dungeons.CORRIDORS);
    visit.begin("Corridors").east(3).tap(Key.S, Key.Y, Key.C).close();
    Files.delete(file);
    visit = new Visit(dataDir).choose("Continue").choose("Corridors, level 1");
    assertThat(visit.view().player()).isEqualTo(new Position(3, 0));
  }

  @Test
  void nothingCanBeReplayedOrContinuedAtFirst() {
    assertThat(visit.choose("Replay").tap(Key.ENTER).text()).contains("0 of 10 unlocked");
    assertThat(visit.tap(Key.ESCAPE).choose("Continue").tap(Key.ENTER).text()).contains("empty");
  }

  @Test
  void theHistoryHasAChapterForEveryClassicGame() {
    Translations texts = visit.driver.demo().translations();
    assertThat(ClassicImporter.names())
        .allSatisfy(
            name -> assertThat(texts.translate("kroz.history." + name)).doesNotStartWith("kroz."));
    assertThat(visit.choose("History").choose("Lost Adventures").text())
        .contains("The seventh episode");
    assertThat(visit.tap(Key.ENTER).choose("Lantern").text()).contains("Harrowmere");
  }

  @Test
  void theCreditsNameTheAuthorTheLicencesAndTheLibraries() {
    assertThat(visit.choose("Credits").text()).contains("Scott Miller", "GNU", "Apache");
    assertThat(visit.tap(Key.ENTER).text()).contains("Spring Statemachine", "LWJGL");
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "de"})
  void everyBranchIsTranslated(String language) {
    visit.driver.demo().changePreferences(now -> now.withLanguage(Locale.forLanguageTag(language)));
    for (Key branch : List.of(
        Key.DIGIT_2,
        Key.DIGIT_3,
        Key.DIGIT_4,
        Key.DIGIT_5,
        Key.DIGIT_6,
        Key.DIGIT_7,
        Key.DIGIT_1)) {
      visit.tap(branch);
      for (int page = 0; page < 6 && !visit.text().contains("████"); page++) {
        assertThat(visit.text()).doesNotContainPattern("(kroz|title)\\.[a-z]+\\.|\\{\\d");
        visit.tap(Key.ENTER);
      }
      for (int depth = 0; depth < 2 && !visit.text().contains("████"); depth++) {
        visit.tap(Key.ESCAPE);
      }
    }
    assertThat(visit.isPlaying()).isTrue();
  }

  @Test
  void escapeLeadsBackToTheOtherGames() {
    visit
        .choose("Instructions")
        .tap(Key.ESCAPE, Key.ESCAPE)
        .driver
        .until(visit.driver::isInMenu, 60);
  }
}

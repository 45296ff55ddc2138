package dev.tickstate.demo.kroz;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.loop.HostEvents;
import dev.tickstate.kroz.Animation;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.Prompt;
import dev.tickstate.kroz.dungeon.Position;
import dev.tickstate.kroz.dungeon.Tile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest {
  @TempDir
  Path dataDir;

  private Visit visit;

  @BeforeEach
  void open() throws IOException {
    Dungeons.install(dataDir, "corridors", Dungeons.CORRIDORS);
    visit = new Visit(dataDir);
  }

  @AfterEach
  void leave() {
    visit.close();
  }

  @Test
  void theScreenShowsTheFieldAndTheStock() {
    visit.begin("Corridors").east(2);
    assertThat(visit.text())
        .contains("Level 1", "☻", "1/3")
        .containsPattern("Gems +21")
        .containsPattern("Whips +10");
    assertThat(visit.text().lines())
        .hasSizeLessThanOrEqualTo(25)
        .allMatch(line -> line.length() <= 80);
  }

  @Test
  void aHintOutlastsTheStepsOfSomeoneWhoIsStillSteering() {
    visit.begin("Corridors").east(1).tap(Key.RIGHT, Key.RIGHT, Key.RIGHT);
    assertThat(visit.prompt()).contains(Prompt.Kind.HINT);
    visit.driver.frames(30).tap(Key.RIGHT);
    assertThat(visit.prompt()).isEmpty();
  }

  @Test
  void aLongTabletIsReadPageByPage() throws IOException {
    String paragraph = "tablet: " + "and so on ".repeat(60) + "\n";
    Dungeons.install(
        dataDir,
        "saga",
        Dungeons.set("Saga", "P! L") + paragraph + paragraph + "tablet: The end.\n");
    visit.begin("Saga").tap(Key.RIGHT).driver.frames(10);
    assertThat(visit.text()).contains(" 1/3 ").doesNotContain("end.");
    assertThat(visit.tap(Key.ENTER, Key.ENTER).text()).contains(" 3/3 ", "end.");
    assertThat(visit.tap(Key.ENTER).prompt()).isEmpty();
  }

  @Test
  void restoringBringsBackTheExactMoment() {
    visit.begin("Corridors").east(1).tap(Key.S, Key.Y, Key.B);
    assertThat(visit.text()).contains("Saved in slot B");
    visit.settle().east(2).tap(Key.R, Key.Y);
    assertThat(visit.text()).contains("Corridors, level 1, 0 points");
    visit.tap(Key.B).settle();
    assertThat(visit.view().player()).isEqualTo(new Position(1, 0));
    assertThat(visit.view().tile(2, 0)).isEqualTo(Tile.GEM);
  }

  @Test
  void aPadSavesAndIsToldItsOwnButtons() {
    visit
        .begin("Corridors")
        .tap(
            PadControl.LEFT_SHOULDER,
            PadControl.SOUTH,
            PadControl.DPAD_DOWN,
            PadControl.DPAD_DOWN,
            PadControl.SOUTH);
    assertThat(visit.text()).contains("Saved in slot C", "Press any button", "(A) Whip");
  }

  @Test
  void aClickAnswersAQuestion() {
    visit.begin("Corridors").tap(Key.Q);
    List<String> lines = visit.text().lines().toList();
    int row = Iterables.indexOf(lines, line -> line.contains("Yes"));
    visit.driver.clickCell(FieldPainter.COLUMNS / 2, row);
    assertThat(visit.text()).contains("You turned back");
  }

  @Test
  void mashingTheWhipButtonNeverGivesUpAGame() {
    visit.begin("Corridors").tap(PadControl.SELECT, PadControl.SOUTH, PadControl.SOUTH);
    assertThat(visit.isPlaying()).isTrue();
  }

  @Test
  void aDamagedSlotIsReportedAndKept() throws IOException {
    Path slot = Files.writeString(dataDir.resolve("kroz/slot-a.json"), "{ half a save");
    visit.begin("Corridors").tap(Key.S, Key.Y);
    assertThat(visit.text()).contains("cannot be read");
    assertThat(visit.tap(Key.A).text()).contains("That did not work");
    assertThat(slot).hasContent("{ half a save");
  }

  @Test
  void losingTheFocusLeavesTheGamePaused() {
    visit
        .begin("Corridors")
        .driver
        .post(HostEvents::focusLost)
        .frames(5)
        .post(HostEvents::focusGained)
        .frames(30);
    assertThat(visit.prompt()).contains(Prompt.Kind.PAUSE);
  }

  @Test
  void aWinShowsTheEpilogueTheTallyAndThenTheSignedScore() {
    visit.begin("Corridors").east(5 + 3 + 2);
    assertThat(visit.text())
        .contains("Victory", "And so to bed.")
        .containsPattern("Gems: 21 +\\+2100");
    visit.tap(Key.ENTER).driver.type("Ada").tap(Key.ENTER);
    assertThat(visit.text()).containsPattern("1\\. Ada +\\d+ +3");
    assertThat(visit.choose("Play again").view().level().number()).isEqualTo(1);
  }

  @Test
  void aScoreIsKeptWhenTheWindowClosesBeforeItIsSigned() {
    visit.begin("Corridors").east(5 + 3 + 2).close();
    visit = new Visit(dataDir);
    assertThat(visit.choose("High scores").choose("Corridors").text()).contains("1. Nameless");
  }

  @Test
  void deathOffersAnotherGameFirstAndKeepsTheScoreWhetherSignedOrNot() {
    assertThat(visit.play("P*=L").east(2).text())
        .containsPattern("1\\. Nameless +500 +1")
        .containsPattern("►.*Play again")
        .doesNotContain("Continue");
    visit.tap(Key.ENTER).settle().east(2).choose("your name").driver.type("Ada").tap(Key.ENTER);
    assertThat(visit.text())
        .containsPattern("1\\. Nameless +500")
        .containsPattern("2\\. Ada +500")
        .containsPattern("►.*Play again");
    visit.close();

    assertThat(dataDir.resolve("kroz/scores.json"))
        .content()
        .containsOnlyOnce("Nameless")
        .containsOnlyOnce("Ada");
  }

  @Test
  void keysThatWereStillSteeringDoNotAnswerThePageAfterADeath() {
    visit.play("P*=L").east(1);
    while (visit.isPlaying()) {
      visit.tap(Key.RIGHT);
    }

    assertThat(visit.tap(Key.DOWN, Key.SPACE, Key.K).text()).containsPattern("►.*Play again");
  }

  @Test
  void closingTheWindowKeepsTheGameUntilItEnds() {
    visit.begin("Corridors").east(3).close();
    visit = new Visit(dataDir).tap(Key.ENTER, Key.ENTER);
    visit.driver.frames(2);
    assertThat(visit.view().player()).isEqualTo(new Position(3, 0));
    assertThat(visit.prompt()).contains(Prompt.Kind.PAUSE);

    visit.settle().tap(Key.Q, Key.Y).close();
    visit = new Visit(dataDir);
    assertThat(visit.choose("Continue").text()).doesNotContain("Corridors");
  }

  @Test
  void escapeStopsTheGameAndOffersToSaveAndLeave() {
    long frame = visit.begin("Corridors").east(1).tap(Key.ESCAPE).view().frame();
    visit.driver.frames(100);
    assertThat(visit.view().frame()).isEqualTo(frame);
    assertThat(visit.tap(Key.ESCAPE).view().frame()).isGreaterThan(frame);

    visit.tap(PadControl.START).choose("Save and leave");
    assertThat(visit.text()).containsPattern("►.*Continue");
    assertThat(visit.tap(Key.ENTER, Key.ENTER).view().player()).isEqualTo(new Position(1, 0));
  }

  @Test
  void theMenuReachesTheSlotsEvenOverAMessage() {
    visit.begin("Corridors").east(1).tap(Key.RIGHT).driver.frames(Kroz.STRIDE);
    assertThat(visit.prompt()).contains(Prompt.Kind.HINT);
    visit.tap(Key.ESCAPE).choose("Save to a slot").driver.frames(3);

    assertThat(visit.prompt()).contains(Prompt.Kind.CONFIRM_SAVE);
  }

  @Test
  void answersGoByTheCapsOfAGermanKeyboard() {
    visit.driver.post(events -> events.labelsChanged(Map.of(Key.Y, "Z", Key.Z, "Y")));

    assertThat(visit.begin("Corridors").tap(Key.S, Key.Z).prompt())
        .contains(Prompt.Kind.CHOOSE_SAVE_SLOT);
  }

  @Test
  void aDeathOffersTheSavedGames() {
    visit.play("P =L").east(1).tap(Key.S, Key.Y, Key.B).settle().east(1);
    visit.choose("Continue").choose("Test, level 1").settle();
    assertThat(visit.view().player()).isEqualTo(new Position(1, 0));
    assertThat(visit.tap(Key.Q, Key.Y).choose("Back to the menu").text()).contains("Begin");
  }

  @Test
  void aFinishedLevelCanBeReplayedWithItsStockAndEntersNoScore() {
    visit.begin("Corridors").east(5 + 3).tap(Key.Q, Key.Y).choose("Back to the menu");
    assertThat(visit.choose("Replay").text()).contains("2 of 3 unlocked");
    assertThat(visit.choose("Corridors").text()).containsPattern("Level 3 +locked");
    assertThat(visit.choose("Level 2").text()).contains("Best in everything", "♦21");
    visit.tap(Key.ENTER, Key.ENTER).settle();
    assertThat(visit.view().stock().gems()).isEqualTo(21);
    assertThat(visit.east(3).text()).contains("Level finished");
    assertThat(visit
            .choose("Back to the menu")
            .choose("High scores")
            .choose("Corridors")
            .text())
        .contains("Nobody");
  }

  @Test
  void twoRunsThatAreBestAtDifferentThingsGiveTwoStarts() {
    visit
        .begin("Corridors")
        .tap(Key.W)
        .settle()
        .east(5 + 3)
        .tap(Key.Q, Key.Y)
        .choose("Play again")
        .settle();
    visit.tap(Key.DOWN).settle().east(4).tap(Key.PAGE_UP).settle().east(3);
    visit
        .tap(Key.Q, Key.Y)
        .choose("Back to the menu")
        .choose("Replay")
        .choose("Corridors")
        .choose("Level 2");
    assertThat(visit.text())
        .containsPattern("Most gems.*♦21 +⌠9 ")
        .containsPattern("Most whips.*♦20 +⌠10 ");
  }

  @ParameterizedTest
  @CsvSource({
    "P.L, TELEPORT", "PU  U L, TUNNEL", "PBXX L, BOMB", "PE L, QUAKE", "P%-#1#2#2 L, ZAP",
        "P] L, CREATE",
    "PHO L, TRANSFORM", "P» + #L, SPEAR", "P╣ ╣ L, ROPES", "Pâ L, TREASURE", "P=L, PIT",
        "PL, VICTORY"
  })
  void everyAnimationIsSeenAndHeard(String map, Animation.Kind kind) {
    visit.play(map).driver.heardSound();
    visit
        .driver
        .tap(Key.RIGHT)
        .until(() -> visit.view().animation().map(Animation::kind).equals(Optional.of(kind)), 100);
    assertThat(visit.driver.heardSound()).isTrue();
    Set<Integer> pictures = new HashSet<>();
    while (visit.view().animation().isPresent()) {
      pictures.add(Arrays.hashCode(visit.driver.canvas().pixels()));
      visit.driver.frames(1);
    }
    assertThat(pictures).hasSizeGreaterThan(2);
  }
}

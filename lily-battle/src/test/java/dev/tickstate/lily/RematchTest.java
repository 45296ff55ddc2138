package dev.tickstate.lily;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.files.ChartFile;
import dev.tickstate.fsm.files.ChartFileException;
import dev.tickstate.fsm.files.LiveCharts;
import dev.tickstate.lily.GameConfiguration.State;
import dev.tickstate.lily.LilyEvent.Type;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.boss.BossFiles;
import dev.tickstate.lily.boss.Rank;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RematchTest {
  static Stream<Boss> rematches() {
    return Balance.rematches();
  }

  @ParameterizedTest
  @MethodSource("rematches")
  void aFileHasNoWarningsAndItsFightThreePhases(Boss boss) {
    ChartFile file = ChartFile.read(boss.id() + ".yaml", BossFiles.rematches());
    assertThat(file.check(BossFiles.vocabulary()).problems()).isEmpty();

    Play play = Play.of(LilySettings.fight(boss));
    play.until(LilyBot.smart(), State.VICTORY);

    assertThat(play.names(Type.NEW_PHASE)).hasSize(2);
    assertThat(play.boss().actor().look() + "-rematch").isEqualTo(boss.id());
  }

  @ParameterizedTest
  @MethodSource("rematches")
  void aSaveInTheMiddleOfAMovePlaysOnAlikeOnTheOtherEngine(Boss boss) {
    Play play = Play.of(LilySettings.fight(boss));
    LilyBot bot = Players.moody(3);
    for (int round = 0; round < 8; round++) {
      LilyQuest loaded = LilyQuest.fromText(play.quest.toText(), Engine.SPRING);
      for (int tick = 0; tick < 131; tick++) {
        LilyInput input = bot.next(play.view());
        play.step(input);
        loaded.step(input);
      }
      assertThat(loaded.view()).isEqualTo(play.view());
      assertThat(loaded.checksum()).isEqualTo(play.quest.checksum());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "3600, 0, S",
    "3601, 0, A",
    "60, 1, A",
    "5400, 2, A",
    "60, 3, B",
    "9000, 4, B",
    "9001, 0, C",
    "60, 5, C"
  })
  void aRankNeedsBothItsTimeAndItsHits(long ticks, long hits, Rank rank) {
    assertThat(Rank.of(Boss.shipped().get(0), ticks, hits)).isEqualTo(rank);
  }

  @Test
  void aStoryKeepsItsWinWhenTheFightIsFoughtAgainAndLost() {
    Play story = Play.hub();
    assertThatThrownBy(story.quest::again).isInstanceOf(IllegalStateException.class);
    story.until(LilyBot.smart(), State.VICTORY);

    Play again = new Play(story.quest.again());
    assertThat(again.names(Type.FIGHT_STARTED)).containsExactly("hunter");
    assertThat(again.damageDealt()).isZero();
    again.until(Play.STILL, State.DEFEAT);
    again.step(Play.SKIP);

    assertThat(again.view().progress().beaten()).containsExactly("hunter");
    assertThat(story.view().state()).isEqualTo(State.VICTORY);
  }

  @Test
  void theManualsOgreCanBeBeaten() throws IOException {
    String page = Files.readString(Path.of("../docs/games/lily-boss-files.md"));
    int start = page.indexOf("about:");
    ChartFile file =
        ChartFile.parse("ogre.yaml", page.substring(start, page.indexOf("```", start)));
    assertThat(file.check(BossFiles.vocabulary()).problems()).isEmpty();
    Play play = Play.of(LilySettings.fight(BossFiles.boss(file)));

    play.until(LilyBot.smart(), State.VICTORY);

    assertThat(play.boss().title()).isEqualTo("The Ogre");
    assertThat(play.boss().phase()).isEqualTo(2);
  }

  @Test
  void aRunningFightFollowsAnEdit(@TempDir Path folder) throws IOException {
    String text = "states: {a: {does: {repeat: [{action: 'shoot(bolt, 3)'}, pause: 20]}}}";
    Path file = Files.writeString(folder.resolve("My Ogre.yaml"), text);
    var files = LiveCharts.load(folder, BossFiles.vocabulary());
    Play play = Play.of(LilySettings.fight(BossFiles.boss(files, "My Ogre")));
    play.step(Play.NOTHING, 10);

    Files.writeString(file, text.replace("bolt", "barb"));
    assertThat(files.reloadIfChanged()).isTrue();
    play.step(Play.NOTHING, 20);

    assertThat(play.names(Type.SHOT_FIRED)).startsWith("bolt").endsWith("barb");
    assertThat(play.boss().actor().id()).isEqualTo("file-my-ogre");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "-7", "999999"})
  void noNumberInAFileStopsTheFight(String number) {
    String calls = "turn(N); chase(N, N); keep_away(N); take_cover(N); step_out(N); go_to(N, N, N);"
        + " aim(N); aim_fan(N, N); aim_lane(N); shoot(seeker, N); barbs(N, N, N); sweep(N);"
        + " cleaves(N, N, N); beams(N, N, N); burst(N, N); shockwave(N, N); mark(N, N);"
        + " scatter(N, N, N); tide(N); skybeam(N, N); charge(N)";
    String text = "about: {health: N, par: N, phases: N}\nstates: {a: {tick: ['"
        + calls.replace("; ", "', '") + "']}}";
    Play play = Play.of(LilySettings.fight(
        BossFiles.boss(ChartFile.parse("wild.yaml", text.replace("N", number)))));

    play.step(Play.NOTHING, 20);

    assertThat(play.view().tick()).isEqualTo(20);
    assertThat(play.battle().strikes()).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "about: {helth: 3} | ogre.yaml:1:9: there is no fact 'helth'; the nearest is 'health'",
        "about: {health: lots} | ogre.yaml:1:17:",
        "about: {like: dragon} | 'dragon'"
      })
  void aMistakeUnderAboutIsNamedWithItsPlace(String about, String message) {
    ChartFile file = ChartFile.parse("ogre.yaml", about + "\nstates: [a]");
    assertThatThrownBy(() -> BossFiles.boss(file))
        .isInstanceOf(ChartFileException.class)
        .hasMessageContaining(message);
  }
}

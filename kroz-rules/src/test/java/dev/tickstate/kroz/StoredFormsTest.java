package dev.tickstate.kroz;

import static dev.tickstate.kroz.KrozCommand.EAST;
import static dev.tickstate.kroz.KrozCommand.NO;
import static dev.tickstate.kroz.KrozCommand.SOUTH;
import static dev.tickstate.kroz.KrozCommand.WHIP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.sim.Replay;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.kroz.dungeon.ClassicHistory;
import dev.tickstate.kroz.dungeon.Tile;
import dev.tickstate.kroz.progress.HighScore;
import dev.tickstate.kroz.progress.HighScores;
import dev.tickstate.kroz.progress.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fixtures are version 1 as released: every later release must read them as they are. */
class StoredFormsTest {
  @Test
  void aSaveOfVersionOneOpensAndIsWrittenTheSame() {
    String text = Fixtures.text("save-1.json");
    SavedGame saved = SavedGame.fromText(text);
    assertThat(saved.toText()).isEqualToIgnoringWhitespace(text);
    assertThat(saved.settings())
        .extracting(KrozSettings::difficulty, KrozSettings::pace)
        .containsExactly(Difficulty.EXPERIENCED, Pace.SLOW);

    Driver game = new Driver(Kroz.resume(saved)).settle();
    assertThat(game.promptKeys()).containsExactly("notice.restored", "inscription.tablet");
    assertThat(game.row(2)).isEqualTo("#  P  **  K  DL#");
    assertThat(game.stock()).isEqualTo(new Stock(1010, 18, 5, 0, 0, 2));
  }

  @Test
  void aWholeGameOfVersionOneOpensOnEitherEngineWithItsQuestionOpen() {
    String text = Fixtures.text("game-1.json");
    for (Engine engine : Engine.values()) {
      Kroz kroz = Kroz.format(engine).fromText(text);
      assertThat(kroz.view().prompt().map(Prompt::kind)).contains(Prompt.Kind.CONFIRM_SAVE);
      SaveFormat<SaveData> plain =
          SaveFormat.of("tickstate-kroz-game", 1, Codec.of(data -> data, data -> data));
      assertThat(plain.fromText(kroz.toText()).checksum())
          .isEqualTo(plain.fromText(text).checksum());
    }
  }

  @Test
  void aHistoryOfVersionOneOpens(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("k2.history.json"), Fixtures.text("history-1.json"));
    assertThat(ClassicHistory.file(folder, "k2").load())
        .contains(new ClassicHistory(
            List.of("A cold wind blows."),
            List.of(new ClassicHistory.Chapter("HOW IT BEGAN", List.of("It rained.")))));
  }

  @Test
  void aReplayOfVersionOnePlaysTheSameGame() {
    Replay replay = Replay.fromText(Fixtures.text("replay-1.json"));
    assertThat(replay.steps()).isGreaterThan(300);
    assertThat(replay.verify(Kroz.game(), Engine.COMPILED)).isEmpty();
  }

  @Test
  void progressOfVersionOneOpens() {
    Progress progress = Progress.fromText(Fixtures.text("progress-1.json"));
    assertThat(progress.unlocked(Fixtures.sample())).containsExactly(1);
    assertThat(progress.options(Fixtures.sample(), 1))
        .extracting(option -> option.start().stock().gems())
        .containsExactly(25, 3);
    assertThat(progress.toText()).isEqualToIgnoringWhitespace(Fixtures.text("progress-1.json"));
  }

  @Test
  void highScoresOfVersionOneOpen() {
    HighScores scores = HighScores.fromText(Fixtures.text("scores-1.json"));
    assertThat(scores.table(Fixtures.sample()))
        .containsExactly(new HighScore("Zoë", 9000, 2), new HighScore("Ada", 120, 1));
    assertThat(scores.toText()).isEqualToIgnoringWhitespace(Fixtures.text("scores-1.json"));
  }

  @Test
  void aForeignOrNewerFileIsRefused() {
    assertThatThrownBy(() -> SavedGame.fromText(Fixtures.text("scores-1.json")))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("tickstate-kroz-scores");
    assertThatThrownBy(() -> SavedGame.fromText(
            Fixtures.text("save-1.json").replaceFirst("\"version\" ?: 1", "\"version\": 2")))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("newer");
  }

  @Test
  void anImpossibleFieldIsRefusedByName() {
    assertThatThrownBy(
            () -> SavedGame.fromText(Fixtures.text("save-1.json").replace("#  P  **", "#  P P**")))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("field.tiles")
        .hasMessageContaining("exactly one player");
    assertThatThrownBy(
            () -> SavedGame.fromText(Fixtures.text("save-1.json").replace("#  P  **", "#  P 2**")))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("medium-monster");
  }

  @Test
  void aDamagedSaveIsRefusedOrPlays() {
    fuzz(
        Fixtures.text("save-1.json"),
        SavedGame::fromText,
        saved -> playOn(Kroz.resume(saved, Engine.COMPILED)));
  }

  @Test
  void aDamagedSnapshotIsRefusedOrPlays() {
    SaveFormat<Kroz> format = SaveFormat.of(
        "snapshot", 1, Codec.of(Kroz::snapshot, data -> Kroz.restore(Engine.COMPILED, data)));
    Driver game = Arena.of("P B1", "1111111111111111").firstTimers("2, 2, 2, 2").start();
    fuzz(
        format.toText(game.press(EAST, EAST).idle(5).kroz),
        format::fromText,
        StoredFormsTest::playOn);
    fuzz(format.toText(game.idle(9).kroz), format::fromText, StoredFormsTest::playOn);
  }

  @Test
  void damagedProgressAndScoresAreRefusedOrSound() {
    fuzz(
        Fixtures.text("progress-1.json"),
        Progress::fromText,
        read -> assertThat(Progress.fromText(read.toText())).isEqualTo(read));
    fuzz(
        Fixtures.text("scores-1.json"),
        HighScores::fromText,
        read -> assertThat(HighScores.fromText(read.toText())).isEqualTo(read));
  }

  private static <T> void fuzz(String text, Function<String, T> reader, Consumer<T> check) {
    var random = new SeededRandom(11);
    int rounds = 200 * Fixtures.SCALE;
    int refused = 0;
    for (int i = 0; i < rounds; i++) {
      T read;
      try {
        read = reader.apply(Fixtures.damage(text, random));
      } catch (SaveException e) {
        refused++;
        continue;
      }
      check.accept(read);
    }
    assertThat(refused).isBetween(rounds / 4, rounds - 1);
  }

  private static void playOn(Kroz kroz) {
    Driver game =
        new Driver(kroz).idle(2).press(NO).idle(130).play(EAST, WHIP, SOUTH).ticks(12);
    assertThat(game.count(Tile.PLAYER)).isOne();
  }
}

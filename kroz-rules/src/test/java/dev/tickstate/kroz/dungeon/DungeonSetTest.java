package dev.tickstate.kroz.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.primitives.Ints;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.kroz.Arena;
import dev.tickstate.kroz.Driver;
import dev.tickstate.kroz.Fixtures;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.KrozCommand;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.SavedGame;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DungeonSetTest {
  private static final String SAMPLE = Fixtures.text("sample.kroz");

  private static DungeonException refusal(String text) {
    return catchThrowableOfType(DungeonException.class, () -> DungeonSet.fromText("my.kroz", text));
  }

  @Test
  void aSetGivesItsTextsInTheNearestLanguage() {
    DungeonSet set = Fixtures.sample();
    assertThat(set.title(Locale.GERMANY)).isEqualTo("Die Stichprobe");
    assertThat(set.title(Locale.FRENCH)).isEqualTo("The Sample");
    assertThat(set.about(Locale.GERMAN))
        .containsExactly("Two small levels.", "A second paragraph.");
    assertThat(set.epilogue(Locale.ENGLISH)).containsExactly("Well done.");
    assertThat(set.levels())
        .extracting(level -> level.title(Locale.ROOT).orElse(""))
        .containsExactly("The Ford", "");
    assertThat(Arena.setOf("random: 1 stairs").title(Locale.ENGLISH)).isEqualTo("arena");
  }

  @Test
  void shortRowsAreFilledWithFloorAndAHashStartsNoCommentInAMap() {
    Level level = Fixtures.sample().level(1);
    assertThat(level.rows()).hasSize(23).allMatch(row -> row.length() == 64);
    assertThat(level.start()).contains(new Position(1, 1));
    assertThat(level.count(Tile.WALL)).isEqualTo(16 + 2 + 2 + 9 + 64);
    assertThat(level.count(Tile.TEXT)).isEqualTo("hello?".length());
  }

  @Test
  void everyTileHasItsClassicCharacter() {
    var classic = Charset.forName("IBM437");
    int[] codes = {
      32, 49, 50, 51, 88, 87, 76, 67, 83, 43, 73, 84, 75, 68, 35, 70, 46, 82, 81, 47, 92, 66, 86,
      61, 65, 85, 90, 42, 69, 59, 58, 96, 45, 64, 37, 93, 71, 40, 77, 41, 80, 38, 33, 79, 72, 63,
      62, 78, 60, 91, 124, 34, 52, 53, 54, 55, 56, 57, 241, 242, 243, 244, 245, 246, 89, 48, 126,
      36, 145, 146, 147, 148, 149, 150, 151, 179, 185, 186, 187, 188, 189, 131, 175, 174
    };
    for (int code = 32; code < 256; code++) {
      int id = (code >= 224 && code <= 231) || code == 252 ? code : Ints.indexOf(codes, code);
      assertThat(Tile.ofSymbol(new String(new byte[] {(byte) code}, classic).charAt(0))
              .id())
          .as("code %s", code)
          .isEqualTo(id < 0 ? 255 : id);
    }
  }

  @Test
  void theReportCountsEachCharacterOfADrawnLevel() {
    List<SaveData> levels = Fixtures.sample().report().getDataList("levels");
    assertThat(levels).extracting(level -> level.getInt("number")).containsExactly(1, 2);
    assertThat(levels.get(0).getInts("start", 0, 63)).containsExactly(1, 1);
    SaveData tiles = levels.get(0).getData("tiles");
    assertThat(Stream.of("R", "P", "l", "±").map(tiles::getInt)).containsExactly(2, 1, 2, 1);
    assertThat(tiles.keys().stream().mapToInt(tiles::getInt).sum()).isEqualTo(64 * 23);
    assertThat(levels.get(1).keys()).containsExactlyInAnyOrder("number", "random");
    assertThat(levels.get(1).getData("random").getInt("block")).isEqualTo(250);
  }

  static Stream<String> asEditorsSaveIt() {
    return Stream.of(
        "\ufeff" + SAMPLE,
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.replace("\n", " \t \n"),
        SAMPLE.strip(),
        "\n\n" + SAMPLE + "\n\n",
        Normalizer.normalize(SAMPLE, Normalizer.Form.NFD),
        SAMPLE.replace(' ', '\u00a0').replace("The\u00a0", "The "),
        SAMPLE
            .replace("level ", "  LEVEL\t")
            .replace("hide: key, whip", "HIDE : KEY,WHIP,")
            .replace("map:", "Map")
            .replace("\nend\n", "\n END\n"),
        SAMPLE
            .replace("slow-monster", "SLOW_MONSTER")
            .replace(": yes", ": True")
            .replace('µ', '\u03bc'));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("asEditorsSaveIt")
  void harmlessDifferencesReadLikeTheCleanFile(String text) {
    DungeonSet set = DungeonSet.fromText("sample", text);
    assertThat(set.report()).isEqualTo(Fixtures.sample().report());
    assertThat(DungeonSet.fromText("sample", set.toText())).isEqualTo(set);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      kroz-set 1          | kroz-set 2               | 1  | 10 | newer release
      kroz-set 1          | <html>                   | 1  | 1  | not a dungeon set
      gems: 25            | gemz: 25                 | 8  | 1  | did you mean "gems"?
      level 1             | levle 1                  | 20 | 1  | did you mean "level"?
      map:                | mpa:                     | 33 | 1  | did you mean "map"?
      gems: 25, 18, 10    | gems: 25, 18             | 8  | 13 | 3 numbers
      gems: 25            | gems: -1                 | 8  | 7  | from 0 to 9999
      gems: 25            | gems 25                  | 8  | 6  | expected ":"
      gems: 25            | gems.de: 25              | 8  | 1  | same in every language
      title.de            | title.german             | 4  | 1  | language code
      whips: 10           | gems: 10                 | 9  | 1  | given twice
      quake-drops: block  | quake-drops: moving-wall | 15 | 14 | does not move
      text: yes           | text: maybe              | 16 | 19 | yes or no
      tablet-score: 100   | gravity: 1               | 17 | 1  | belongs to a level
      lettered: ?         | lettered: P              | 18 | 11 | player's start
      hide: key           | hide: keys               | 29 | 7  | did you mean "key"?
      hide: key           | hide: player             | 29 | 7  | only a map
      act as open-spell-a | act as bomb              | 26 | 23 | an open spell
      at 60, 1            | at 64, 1                 | 32 | 21 | from 0 to 63
      `#P  +`             | `#   +`                  | 33 | 1  | no P
      `K  DL`             | `K PDL`                  | 36 | 13 | the first is on line 35
      `#P  +`             | `#P\t+`                  | 35 | 3  | tab
      hello               | he🐉o                    | 37 | 8  | U+1F409
      level 2             | level 3                  | 59 | 7  | must be level 2
      gravity: 1          | gravity: 1 2             | 64 | 12 | end of the line
      gravity: 1          | gems: 1, 1, 1            | 64 | 1  | whole set
      random: 1 stairs    | random: 1206 stairs      | 67 | 9  | room for 1471
      random: 1 stairs    | map:                     | 67 | 1  | layout already
      """)
  void aMistakeIsReportedAtItsPlace(
      String right, String wrong, int line, int column, String problem) {
    DungeonException error = refusal(SAMPLE.replace(right, wrong));
    assertThat(error.problem()).contains(problem);
    assertThat(error).hasMessageStartingWith("my.kroz:" + line + ":" + column + ": ");
    assertThat(List.of(error.line(), error.column())).containsExactly(line, column);
  }

  @Test
  void aMapOfTheWrongSizeSaysHowLargeItIs() {
    assertThat(refusal(SAMPLE.replace("map:\n", "map:\n\n")))
        .hasMessageContaining("23 rows, but this one has 24");
    assertThat(refusal(SAMPLE.replace("#### hello #####\n", "")))
        .hasMessageContaining("23 rows, but this one has 22");
    assertThat(refusal(SAMPLE.replace("\nend\n", "#\nend\n")))
        .hasMessageContaining(":56:65: a row has at most 64");
    assertThat(refusal(SAMPLE.replace("\nend\n", "\n"))).hasMessageContaining("expected \"end\"");
  }

  @Test
  void emptyAndOversizedSetsAreRefused() {
    assertThat(refusal("")).hasMessageContaining("empty");
    assertThat(refusal("kroz-set 1")).hasMessageContaining("no levels");
    assertThat(refusal("kroz-set 1\nlevel 1"))
        .hasMessageContaining("needs \"map:\" or \"random:\"");
    assertThat(refusal("#".repeat(DungeonSet.MAX_SIZE + 1))).hasMessageContaining("4 MiB");
    assertThat(refusal("#".repeat(2001))).hasMessageContaining("at most 2000 characters");
    assertThat(refusal("\n".repeat(200_001))).hasMessageContaining("at most 200000 lines");
  }

  @Test
  void theLargestSetLoadsAndSaves() {
    String[] levels = new String[DungeonSet.MAX_LEVELS];
    Arrays.fill(levels, Arena.map("PL", "│".repeat(64)));
    DungeonSet set = Arena.setOf(levels);
    assertThat(SavedGame.fromText(
                Kroz.start(1, KrozSettings.of(set), Engine.COMPILED).save().toText())
            .settings()
            .set())
        .isEqualTo(set);
    assertThat(refusal(set.toText() + "level 1000\nrandom: 1 stairs"))
        .hasMessageContaining("from 1 to 999");
  }

  @Test
  void likelyOversightsAreWarnings() {
    assertThat(Arena.setOf("tablet: Hello\n" + Arena.map("PU"), "random: 1 treasure")
            .warnings())
        .containsExactly(
            "level 1 has no stairs and nothing that makes any",
            "level 1 has only one tunnel, which leads nowhere",
            "level 1 describes a tablet but has none");
  }

  @Test
  void aCurlyQuoteInAMapIsAWarning() {
    assertThat(Arena.setOf(Arena.map("PL“")).warnings())
        .singleElement()
        .asString()
        .contains("level 1 has “ in row", "lettered wall; did you mean \"?");
  }

  @Test
  void aDamagedSetIsRefusedWithAPlaceOrPlays() {
    var random = new SeededRandom(7);
    int loaded = 0;
    for (int i = 0; i < 1500 * Fixtures.SCALE; i++) {
      String text = Fixtures.damage(SAMPLE, random);
      try {
        DungeonSet set = DungeonSet.fromText("fuzz", text);
        assertThat(DungeonSet.fromText("fuzz", set.toText()).report()).isEqualTo(set.report());
        Driver.start(i, KrozSettings.of(set)).play(KrozCommand.EAST, KrozCommand.SOUTH_EAST);
        loaded++;
      } catch (DungeonException e) {
        assertThat(e.line()).isBetween(1, (int) text.lines().count() + 1);
        assertThat(e.column()).isPositive();
        assertThat(e.problem()).doesNotContainPattern("\\p{Cntrl}");
      }
    }
    assertThat(loaded).isPositive();
  }
}

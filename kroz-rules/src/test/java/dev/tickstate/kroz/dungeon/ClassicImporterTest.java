package dev.tickstate.kroz.dungeon;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.kroz.Arena;
import dev.tickstate.kroz.Difficulty;
import dev.tickstate.kroz.Driver;
import dev.tickstate.kroz.Fixtures;
import dev.tickstate.kroz.KrozCommand;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.LevelStart;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every source here is invented; only its layout of folders, procedures and assignments is the
 * classic one.
 */
class ClassicImporterTest {
  private static final Charset CP437 = Charset.forName("IBM437");
  private static final String RETURN = "SUPERKZ/RETURN/RETURN.LEV";

  private Path root = Path.of("");

  @BeforeEach
  void useFolder(@TempDir Path temporary) {
    root = temporary;
  }

  private static String drawn(int number, String flags, String... rows) {
    var text = new StringBuilder("procedure Level" + number + ";\n begin\n");
    for (int y = 0; y < Position.HEIGHT; y++) {
      String row = y < rows.length ? rows[y] : "";
      text.append("  FP[")
          .append(y + 1)
          .append("]:=")
          .append(y < 9 ? " '" : "'")
          .append((row.length() < 63 ? Strings.padEnd(row, 64, ' ') : row).replace("'", "''"))
          .append("';\n");
    }
    return text + "  Convert_Format;\n  " + flags + "\n end;\n";
  }

  private static String randomUpTo(int last) {
    return IntStream.rangeClosed(1, last)
        .mapToObj(number -> "DF[" + number + "]:='  1              1';\n")
        .collect(Collectors.joining());
  }

  private void write(String path, String text) throws IOException {
    Path file = root.resolve("source").resolve(path);
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.write(file, (text.replace("\n", "\r\n") + "\u001a'junk").getBytes(CP437));
  }

  private DungeonSet convert(String path, String text) throws IOException {
    write(path, text);
    return Iterables.getOnlyElement(ClassicImporter.read(root));
  }

  @Test
  void rowsKeepWhatWouldBeCommentsOutsideAString() throws IOException {
    String source = "{ procedure Level9; begin } (* it's old *)\nprocedure Level1;\nOVERLAY "
        + drawn(1, "", "#P(* {it's} *); L±").replace("FP", "fp");
    DungeonSet set = convert(RETURN, source);
    assertThat(set.name()).isEqualTo("r");
    assertThat(set.level(1).rows().get(0)).startsWith("#P(* {it's} *); L± ");
    assertThat(set.about(Locale.ENGLISH)).last().asString().contains("General Public License");
  }

  @Test
  void flagsAfterTheConversionBecomeKeys() throws IOException {
    String flags =
        "LavaFlow:=true; LavaRate := 33; TreeRate:=44;EvapoRate:=5; GravOn:=TRUE; GravRate:=2; Sideways:=true; MagicEWalls:=true;"
            + "HideGems:=true; HideOpenWall:=true; HideRock:=true; HideRock:=false; T[2]:=400; T[8]:=75; MakeFloor(#250,1,2,3,4); {HideLevel:=true;}";
    assertThat(convert(RETURN, drawn(1, flags, "PL") + drawn(2, "LavaRate:=9;", "PL"))
            .toText())
        .contains(
            "lava-rate: 33\n",
            "forest-rate: 44\n",
            "evaporation-rate: 5\n",
            "gravity: 2\n",
            "sideways: yes\n",
            "magic-walls: yes\n",
            "hide: gem\n",
            "hide: open-spell-a, open-spell-b, open-spell-c\n",
            "first-timers: 5, 400, 7, 75\n",
            "level 2\nmap:")
        .doesNotContain("boulder", "hide: all");
  }

  @Test
  void countsAreCutIntoFieldsOfThree() throws IOException {
    Level level = convert(
            RETURN,
            "DF[1]:= { 1  2  3} ' 12     3250'+ {more}\n '  4  1 7   2  9'+'  5';\nDF[2]:='*********';"
                + drawn(2, "", "PL"))
        .level(1);
    assertThat(Arrays.stream(Tile.values()).limit(11).map(level::count))
        .containsExactly(0, 12, 0, 3, 250, 4, 1, 0, 2, 9, 5);
  }

  @Test
  void rowsThatAreOneOffAndUnprintableBytesAreRepaired() throws IOException {
    Level level = convert(
            RETURN, drawn(1, "", "PL\u001e\u007f", "-".repeat(62) + "#", "-".repeat(64) + "#"))
        .level(1);
    assertThat(level.rows().subList(0, 3))
        .map(String::strip)
        .containsExactly("PL:■", "-".repeat(62) + "##", "-".repeat(64));
  }

  @Test
  void aCharacterThatAGameDoesNotKnowIsText() throws IOException {
    Level level =
        convert("KROZTRLI/SHAREWAR/CAVERNS/LEVELS.INC", drawn(1, "", "PL!U=")).level(1);
    assertThat(Stream.of(Tile.TEXT, Tile.TABLET, Tile.PIT).map(level::count))
        .containsExactly(2, 0, 1);
  }

  @Test
  void tabletsGetTheirTextsAndTheEffectsOfTheirLevel() throws IOException {
    write("KROZTRLI/KINGDOM/KINGDOM1.INC", randomUpTo(16));
    write("KROZTRLI/KINGDOM/KINGDOM5.INC", """
        procedure Tablet_Message(Level: integer); begin case Level of
          17,19: Flash(1,25,'Mind the ''gap''.');
          18: begin Flash(1,25,'First,'); case x of 17: y := 1; end; Flash(2,25,'second.'); end;
          else Flash(1,25,'Never.');
        end; end;
        """);
    DungeonSet set = convert(
        "KROZTRLI/KINGDOM/KINGDOM2.INC",
        drawn(17, "", "P!L") + drawn(18, "", "P!RL") + drawn(19, "", "P!L"));
    IntFunction<Driver> read = level -> Driver.start(
            1,
            KrozSettings.of(set)
                .withSingleLevel(LevelStart.of(level, Difficulty.NOVICE, Arena.PLENTY)))
        .play(KrozCommand.EAST);
    assertThat(IntStream.of(17, 18, 19)
            .mapToObj(read)
            .map(game -> game.prompts.get(0).text(Locale.ENGLISH)))
        .containsExactly("Mind the 'gap'.", "First, second.", "Mind the 'gap'.");
    assertThat(read.apply(18).row(0)).isEqualTo(" POL");
    assertThat(set.toText()).contains("level 9\nforest-rate: 40\n", "level 15\nlava-rate: 40\n");
  }

  @Test
  void allTenGamesAreFoundInEitherFolderAndAnyLetterCase() throws IOException {
    for (String path : List.of(
        "KROZTRLI/SHAREWAR/KINGDOM/LEVELS3.INC",
        "KROZTRLI/KINGDOM/KINGDOM1.INC",
        "KROZTRLI/SHAREWAR/DUNGEONS/levels2.inc",
        "KROZTRLI/DUNGEON/DUNGEON1.INC",
        "KROZTRLI/SHAREWAR/CAVERNS/LEVELS.INC",
        "KROZTRLI/CAVERNS/CAVERNS1.INC",
        "lostkroz/master/lost1.lev",
        RETURN,
        "SUPERKZ/TEMPLE/TEMPLE.LEV",
        "SUPERKZ/FINAL/CRUSADE.LEV")) {
      write(path, randomUpTo(75));
    }
    for (String path : List.of(
        "KROZTRLI/KINGDOM/KINGDOM2.INC",
        "KROZTRLI/DUNGEON/DUNGEON2.INC",
        "KROZTRLI/CAVERNS/CAVERNS2.INC",
        "lostkroz/master/lost2.lev",
        "lostkroz/master/lost2b.lev",
        "lostkroz/backup1/lost1.lev")) {
      write(path, "");
    }
    ClassicImporter.importTo(root, root.resolve("out"));
    List<DungeonSet> sets = ClassicImporter.read(root.resolve("source"));
    assertThat(sets)
        .extracting(DungeonSet::name)
        .containsExactly("k1", "k2", "d1", "d2", "c1", "c2", "la", "r", "t", "f")
        .isEqualTo(ClassicImporter.names());
    assertThat(DungeonFolder.scan(root.resolve("out")).sets()).hasSameElementsAs(sets);
    assertThat(sets)
        .allSatisfy(set -> assertThat(set.about(Locale.GERMAN))
            .hasSize(2)
            .doesNotContainAnyElementsOf(set.about(Locale.ENGLISH)));
    assertThat(sets)
        .map(set -> Driver.start(1, KrozSettings.of(set).withDifficulty(Difficulty.EXPERIENCED))
            .stock())
        .map(stock -> stock.gems() + "/" + stock.whips())
        .containsExactly(
            "10/1", "15/0", "3/1", "15/0", "10/10", "15/0", "15/0", "18/5", "18/5", "18/5");
  }

  @Test
  void thePagesOfTheMenuAreKeptBesideTheSetWithoutTheirOffers() throws IOException {
    write(RETURN, randomUpTo(1));
    List<DungeonSet> withoutPages = ClassicImporter.read(root);
    write("SUPERKZ/RETURN/RETURN.TIT", """
        gotoxy(1,9); writeln('  You find a   door'); writeln('       and it''s ajar.'); gotoxy(1,17);
        case ch of 'A':begin Difficulty:=2; write('HARD'); end; end;
        case ch of
         'M':begin writeln('PRICES'); writeln('   Send a coin.'); end;
         'S':begin writeln('HOW IT BEGAN'); writeln('────'); writeln;
              writeln('   It rained all sum-'); writeln(' mer long.');
              writeln('   A disk can be purchased here.');
              writeln('HOW IT BEGAN'); writeln('────'); writeln('   Then it stopped.'); end;
        end;""");
    Path out = root.resolve("out");
    ClassicImporter.importTo(root, out);

    assertThat(ClassicHistory.file(out, "r").load())
        .contains(new ClassicHistory(
            List.of("You find a door and it's ajar."),
            List.of(new ClassicHistory.Chapter(
                "HOW IT BEGAN", List.of("It rained all summer long.", "Then it stopped.")))));
    assertThat(DungeonFolder.scan(out).sets()).isEqualTo(withoutPages);
  }

  @Test
  void aDamagedTitleFileCostsOnlyItsPages() throws IOException {
    write(RETURN, randomUpTo(1));
    write("SUPERKZ/RETURN/RETURN.TIT", "{ never closed");
    ClassicImporter.importTo(root, root.resolve("out"));

    assertThat(root.resolve("out").toFile().list()).containsExactly("r.kroz");
  }

  @Test
  void importingAgainKeepsAFileThatWasEdited() throws IOException {
    write(RETURN, randomUpTo(1));
    Path file = ClassicImporter.importTo(root, root.resolve("out")).get(0);
    ClassicImporter.importTo(root, root.resolve("out"));
    Files.writeString(file, "mine");
    ClassicImporter.importTo(root, root.resolve("out"));
    assertThat(root.resolve("out").toFile().list())
        .containsExactlyInAnyOrder("r.kroz", "r.kroz.old-1");
    assertThat(root.resolve("out/r.kroz.old-1")).hasContent("mine");
  }

  static Stream<Arguments> faults() {
    String sound = drawn(1, "", "PL");
    return Stream.of(
        Arguments.of(sound.replace("PL", "PP"), "RETURN.LEV:2:2: level 1 has 2 starts"),
        Arguments.of(
            sound.replace("PL", "PL###"),
            "RETURN.LEV:3:11: a row has 64 characters, but this one has 67"),
        Arguments.of(sound.replace("FP[2]", "FP[3]"), "RETURN.LEV:4:6: expected row 2"),
        Arguments.of(sound.replace("FP[23]", "XX[23]"), "22 rows instead of 23"),
        Arguments.of(sound.replace(" end;", ""), "never ends"),
        Arguments.of("\n  { open", "RETURN.LEV:2:3: this comment never ends"),
        Arguments.of("x := 'open\n", "RETURN.LEV:1:6: this string does not end"),
        Arguments.of(sound + randomUpTo(1), "level 1 is given twice"),
        Arguments.of(sound + drawn(3, "", "PL"), "level 2 is not in RETURN.LEV"),
        Arguments.of("DF[1]:='999999';", "1998 tiles"),
        Arguments.of(";".repeat(500_001), "at most 500000 tokens"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("faults")
  void aFaultIsReportedAtItsPlaceAndNothingIsWritten(String source, String message)
      throws IOException {
    write("KROZTRLI/SHAREWAR/KINGDOM/LEVELS3.INC", randomUpTo(1));
    write(RETURN, source);
    assertThatThrownBy(() -> ClassicImporter.importTo(root, root.resolve("out")))
        .isInstanceOf(DungeonException.class)
        .hasMessageContaining(message);
    assertThat(root.resolve("out")).doesNotExist();
  }

  @Test
  void theWrongFolderIsExplained() throws IOException {
    assertThatThrownBy(() -> ClassicImporter.read(root))
        .hasMessageContaining("not the Kroz source release");
    assertThatThrownBy(() -> ClassicImporter.read(root.resolve("none")))
        .hasMessageContaining("no such folder");
    write(RETURN, randomUpTo(1));
    Path file = root.resolve("source").resolve(RETURN);
    assertThatThrownBy(() -> ClassicImporter.read(file)).hasMessageContaining("unpack");
    assertThatThrownBy(() -> ClassicImporter.importTo(root, file))
        .isInstanceOf(DungeonException.class)
        .hasMessageContaining("cannot write")
        .hasCauseInstanceOf(IOException.class);
  }

  @Test
  void aDamagedSourceIsConvertedOrBlamedOnItsOwnFile() throws IOException {
    String source =
        drawn(1, "GravOn:=true; GravRate:=1; LavaFlow:=true; LavaRate:=20; T[1]:=9;", "PL!0")
            + "DF[2]:=' 12  3'+'250';";
    var random = new SeededRandom(3);
    int converted = 0;
    for (int i = 0; i < 400 * Fixtures.SCALE; i++) {
      write(
          "SUPERKZ/RETURN/RETURN.PAS",
          Fixtures.damage(
              "42: begin case Level of 1,2: Flash(1,25,'Hello'); end; end;", new SeededRandom(i)));
      try {
        converted += convert(RETURN, Fixtures.damage(source, random)).levels().size();
      } catch (DungeonException e) {
        assertThat(e.file()).as(e.getMessage()).startsWith(root.toString());
      }
    }
    assertThat(converted).isPositive();
  }
}

package dev.tickstate.kroz.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.kroz.Fixtures;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DungeonFolderTest {
  private static final String SAMPLE = Fixtures.text("sample.kroz");

  @Test
  void aScanListsSoundSetsAndTheReasonForEachOther(@TempDir Path folder) throws IOException {
    for (String name : List.of("b.kroz", "A.KROZ", "lantern.kroz", "notes.txt", "._b.kroz")) {
      Files.writeString(folder.resolve(name), SAMPLE);
    }
    Files.writeString(
        folder.resolve("c.kroz"), "kroz-set 1\ntitle: Höhle", StandardCharsets.ISO_8859_1);
    Files.createDirectory(folder.resolve("d.kroz"));
    Files.write(folder.resolve("e.kroz"), new byte[DungeonSet.MAX_SIZE + 1]);

    DungeonFolder found = DungeonFolder.scan(folder);
    assertThat(found.sets()).extracting(DungeonSet::name).containsExactly("A", "b");
    assertThat(found.broken())
        .extracting(error -> error.getMessage())
        .map(message -> String.valueOf(message).substring(folder.toString().length() + 1))
        .containsExactly(
            "c.kroz:2:9: it is not UTF-8 text; save it as UTF-8",
            "d.kroz: this is not a plain file",
            "e.kroz: it is larger than the limit of 4 MiB",
            "lantern.kroz: another set already has this name; rename the file");
  }

  /** Under the POSIX locale, Java can list these names but cannot make a path from them. */
  @Test
  void accentedFileNamesAreReadInAnyLocale(@TempDir Path folder) throws IOException {
    Files.writeString(Path.of(URI.create(folder.toUri() + "h%C3%B6hle.kroz")), SAMPLE);
    Files.createDirectory(Path.of(URI.create(folder.toUri() + "t%C3%BCr.kroz")));

    DungeonFolder found = DungeonFolder.scan(folder);
    assertThat(found.sets()).hasSize(1);
    assertThat(found.broken())
        .extracting(DungeonException::problem)
        .containsExactly("this is not a plain file");
  }

  @Test
  void aMissingFolderIsEmptyAndAFileInItsPlaceIsReported(@TempDir Path folder) throws IOException {
    assertThat(DungeonFolder.scan(folder.resolve("none")).broken()).isEmpty();
    assertThat(DungeonFolder.scan(Files.writeString(folder.resolve("file"), "")).broken())
        .singleElement()
        .extracting(DungeonException::problem)
        .asString()
        .contains("a file is where a folder should be");
  }

  @Test
  void aCrowdedFolderSaysWhatItLeftOut(@TempDir Path folder) throws IOException {
    for (int i = 0; i <= DungeonFolder.MAX_FILES; i++) {
      Files.writeString(folder.resolve(i + ".kroz"), "kroz-set 1\nlevel 1\nrandom: 1 stairs");
    }
    DungeonFolder found = DungeonFolder.scan(folder);
    assertThat(found.sets()).hasSize(DungeonFolder.MAX_FILES);
    assertThat(found.broken())
        .extracting(DungeonException::problem)
        .containsExactly("it holds 201 sets; only the first 200 are read");
  }

  @Test
  void aPathMayLeaveOutTheEnding(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("sample.kroz"), SAMPLE);
    assertThat(DungeonSet.read(folder.resolve("sample"))).isEqualTo(Fixtures.sample());
    assertThatThrownBy(() -> DungeonSet.read(folder.resolve("other")))
        .isInstanceOf(DungeonException.class)
        .hasMessageEndingWith("no such file");
  }
}

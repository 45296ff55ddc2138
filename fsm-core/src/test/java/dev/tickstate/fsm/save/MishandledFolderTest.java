package dev.tickstate.fsm.save;

import static dev.tickstate.fsm.save.Notes.NOTE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saves are numbered, so the newest readable one is the largest number that any file gives. */
class MishandledFolderTest {
  @TempDir
  Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void theNewestReadableValueLoadsAndSavingGoesOn(int seed) throws IOException {
    Random random = new Random(seed);
    List<Path> files = Stream.of("", ".bak", ".new", ".new.bak", ".other")
        .map(suffix -> folder.resolve("note.json" + suffix))
        .toList();
    ResilientSave<String> save = open();
    for (int step = 100; step < 300; step++) {
      Path file = files.get(random.nextInt(files.size()));
      Path another = files.get(random.nextInt(files.size()));
      switch (Files.exists(file) ? random.nextInt(7) : 6) {
        case 0, 1 -> Files.writeString(file, "damaged at " + step);
        case 2 -> Files.delete(file);
        case 3 -> Files.copy(file, another, REPLACE_EXISTING);
        case 4 -> Files.setLastModifiedTime(file, FileTime.fromMillis(random.nextInt(1 << 30)));
        case 5 -> {
          save = open();
          save.load();
        }
        default -> {
          List<String> damaged = damagedTexts();
          assertThat(save.save("" + step)).as("saved at %s", step).isTrue();
          assertThat(open().load()).contains("" + step);
          assertThat(damagedTexts()).containsExactlyInAnyOrderElementsOf(damaged);
        }
      }
      assertThat(open().load())
          .as("loaded at %s", step)
          .isEqualTo(files.stream().flatMap(path -> valueOf(path).stream()).max(String::compareTo));
    }
  }

  private ResilientSave<String> open() {
    return ResilientSave.of(folder.resolve("note.json"), NOTE, problem -> {});
  }

  private static Optional<String> valueOf(Path path) {
    try {
      return SaveFile.of(path, NOTE).load();
    } catch (SaveException e) {
      return Optional.empty();
    }
  }

  private List<String> damagedTexts() {
    return Stream.of(folder.toFile().listFiles())
        .map(file -> DiskText.read(file.toPath()).orElseThrow())
        .filter(text -> text.startsWith("damaged"))
        .toList();
  }
}

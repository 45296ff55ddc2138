package dev.tickstate.fsm.save;

import static dev.tickstate.fsm.save.Notes.NOTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveFileTest {
  record Hero(String name, int gold) {}

  @TempDir
  Path folder;

  @Test
  void aSaveLoadsAndKeepsTheOneBefore() {
    Codec<Hero> codec = Codec.of(
        hero ->
            SaveData.builder().put("name", hero.name()).put("gold", hero.gold()).build(),
        data -> new Hero(data.getString("name"), data.getInt("gold", 0, 9999)));
    SaveFile<Hero> file = SaveFile.of(folder.resolve("hero.json"), SaveFormat.of("hero", 1, codec));
    file.save(new Hero("Ada", 50));
    Optional<Hero> loaded = file.load();

    assertThat(loaded).contains(new Hero("Ada", 50));
    assertThat(file.loadBackup()).isEmpty();
    file.save(new Hero("Ada", 60));
    assertThat(file.loadBackup()).isEqualTo(loaded);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("hero.json", "hero.json.bak");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "``|it is empty",
        "{\"format\": \"note\", \"vers|damaged at line 1",
        "{\"format\": \"map\"}|its format is \"map\"",
        "{\"format\": \"note\", \"version\": 2}|newer release",
        "{\"format\": \"note\", \"version\": 1, \"data\": {}}|at data.text"
      })
  void anUnreadableFileIsNamedAndNeverOverwritten(String content, String cause) throws IOException {
    Path path = Files.writeString(folder.resolve("note.json"), content);
    SaveFile<String> file = SaveFile.of(path, NOTE);
    assertThatThrownBy(file::load).hasMessageContainingAll(path.toString(), cause);
    assertThatThrownBy(() -> file.save("new")).hasMessageContaining("nothing was saved");
    assertThat(file.setAside()).hasContent(content);
    file.save("new");
    assertThat(file.load()).contains("new");
  }

  @Test
  void aFileSavedAsUtf16Reads() throws IOException {
    Path path = Files.writeString(folder.resolve("n"), NOTE.toText("ü"), StandardCharsets.UTF_16);
    assertThat(SaveFile.of(path, NOTE).load()).contains("ü");
  }

  @Test
  @Tag("permissions")
  void aReadOnlyFolderKeepsTheOldSave() {
    SaveFile<String> file = SaveFile.of(folder.resolve("note.json"), NOTE);
    file.save("old");
    try {
      assumeFalse(
          !folder.toFile().setWritable(false) || Files.isWritable(folder),
          "this user writes anywhere");
      assertThatThrownBy(() -> file.save("new"))
          .hasMessageContainingAll("note.json", "permission denied");
      assertThat(file.load()).contains("old");
    } finally {
      folder.toFile().setWritable(true);
    }
  }

  @Test
  void aFileInThePlaceOfTheFolderIsAClearError() throws IOException {
    Path blocked = Files.writeString(folder.resolve("saves"), "mine").resolve("note.json");
    assertThatThrownBy(() -> SaveFile.of(blocked, NOTE).save("new"))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining(blocked.toString());
    assertThat(folder.resolve("saves")).hasContent("mine");
  }

  @Test
  void aValueThatCouldNotBeLoadedAgainDoesNotReplaceAGoodSave() {
    Codec<Integer> codec = Codec.of(
        gold -> SaveData.builder().put("gold", gold).build(), data -> data.getInt("gold", 0, 99));
    SaveFile<Integer> file = SaveFile.of(folder.resolve("p.json"), SaveFormat.of("p", 1, codec));
    file.save(99);
    assertThatThrownBy(() -> file.save(100))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("p.json is unchanged", "data.gold");
    assertThat(file.load()).contains(99);
  }
}

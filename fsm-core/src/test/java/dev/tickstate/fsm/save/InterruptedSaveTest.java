package dev.tickstate.fsm.save;

import static dev.tickstate.fsm.save.Notes.NOTE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.sim.SeededRandom;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Saves made by another process, which is killed or runs out of room. */
class InterruptedSaveTest {
  private static final int KILLS = Integer.getInteger("kills", 10);
  private static final int SIZE = 200_000;

  @TempDir
  Path folder;

  /** Saves for ever, and prints a line after the first save or the first failure. */
  static final class Saver {
    public static void main(String[] args) {
      SaveFile<String> file = SaveFile.of(Path.of(args[0]), NOTE);
      try {
        file.save("0".repeat(SIZE));
        System.out.println("saving");
        for (int i = 1; ; i++) {
          file.save(String.valueOf(i % 10).repeat(SIZE));
        }
      } catch (SaveException e) {
        System.out.println(e.getMessage());
      }
    }
  }

  private Process start(String... prefix) throws IOException {
    List<String> command = new ArrayList<>(List.of(prefix));
    command.addAll(List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-cp",
        System.getProperty("java.class.path"),
        Saver.class.getName(),
        folder.resolve("note.json").toString()));
    return new ProcessBuilder(command).start();
  }

  @Test
  void aKilledSaverAlwaysLeavesAWholeSave() throws Exception {
    SaveFile<String> file = SaveFile.of(folder.resolve("note.json"), NOTE);
    SeededRandom random = new SeededRandom(1);
    for (int i = 0; i < KILLS; i++) {
      Process saver = start();
      try {
        assertThat(saver.inputReader().readLine()).isEqualTo("saving");
        Thread.sleep(random.nextInt(60));
      } finally {
        saver.destroyForcibly().waitFor();
      }
      String text = file.load().orElseThrow();
      assertThat(text.equals(text.substring(0, 1).repeat(SIZE))).isTrue();
    }
    file.save("last");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("note.json", "note.json.bak");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aWriteThatRunsOutOfRoomKeepsTheOldSave() throws Exception {
    SaveFile<String> file = SaveFile.of(folder.resolve("note.json"), NOTE);
    file.save("old");
    // A limit on file size fails a write halfway, as a full disk does.
    Process saver = start("sh", "-c", "ulimit -f 64 && exec \"$@\"", "sh");
    try {
      assertThat(saver.inputReader().readLine()).startsWith("Cannot write " + file.path());
    } finally {
      saver.destroyForcibly().waitFor();
    }
    assertThat(file.load()).contains("old");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("note.json", "note.json.bak");
  }
}

package dev.tickstate.fsm.save;

import static dev.tickstate.fsm.save.Notes.NOTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
  private static final SaveFormat<SaveData> DATA = SaveFormat.of("data", 1, Codec.ofData());
  private static final String START = "{\"format\":\"data\",\"version\":1,\"data\":{\"items\":[";

  private static SaveData lists(int depth) {
    SaveData data = SaveData.empty();
    for (int i = 0; i < depth; i++) {
      data = SaveData.builder().putDataList("in", List.of(data)).build();
    }
    return data;
  }

  @Test
  void whatIsNestedTooDeeplyToReadIsRefusedWhenWritten() {
    assertThat(DATA.fromText(DATA.toText(lists(31)))).isEqualTo(lists(31));
    for (int depth : new int[] {32, 50_000}) {
      assertThatThrownBy(() -> DATA.toText(lists(depth)))
          .isInstanceOf(SaveException.class)
          .hasMessageContainingAll("Cannot write this data text", "limit of 64");
    }
  }

  @Test
  void whatIsTooLargeToReadIsRefusedWhenWritten() {
    String largest = "x".repeat(SaveFormat.MAX_SIZE - NOTE.toText("").length());
    assertThat(NOTE.fromText(NOTE.toText(largest))).hasSameSizeAs(largest);
    assertThatThrownBy(() -> NOTE.toText(largest + "x"))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("limit of 16 MiB");
  }

  @Test
  void tooManyListsAreRefused() {
    assertThatThrownBy(() -> DATA.fromText(START + "[[[[1]]]],".repeat(500_000) + "1]}}"))
        .hasMessageContaining("limit of 2,000,000");
  }

  @Test
  void aLargeSaveOfSmallObjectsLoadsInASmallHeap(@TempDir Path folder) throws Exception {
    Path path = folder.resolve("large.json");
    Files.writeString(
        path, START + String.join(",", Collections.nCopies(1_900_000, "{\"x\":1}")) + "]}}");
    Files.copy(path, folder.resolve("large.json.bak"));
    Process game = new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx256m",
            "-cp",
            System.getProperty("java.class.path"),
            SmallHeap.class.getName(),
            path.toString())
        .redirectErrorStream(true)
        .start();
    assertThat(game.inputReader().lines()).containsExactly("1900000");
  }

  static final class SmallHeap {
    public static void main(String[] arguments) {
      SaveData loaded = ResilientSave.of(Path.of(arguments[0]), DATA, System.out::println)
          .load()
          .orElseThrow();
      System.out.println(loaded.getDataList("items").stream()
          .mapToInt(item -> item.getInt("x"))
          .sum());
    }
  }
}

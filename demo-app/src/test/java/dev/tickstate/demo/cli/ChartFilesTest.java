package dev.tickstate.demo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChartFilesTest {
  private static final String DOOR = """
      states: [shut, open]
      rows:
        - {from: shut, on: push, when: has_key & gold > 5, run: play("creak"), to: open}
        - {from: open, after: 60, to: shut}
      """;

  @TempDir
  Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void checkGivesTheLinesOfErrorsAndWarnings() throws IOException {
    assertThat(CliRun.of("check", write("door.yaml", DOOR)).result())
        .contains("OK, 2 states, 2 rows");
    CliRun.of("check", write("door.yaml", DOOR.replace("to: shut", "to: shtu")))
        .assertFails(1, "door.yaml:4:33: there is no state 'shtu'; the nearest is 'shut'");
    CliRun doubtful = CliRun.of("check", write("door.yaml", DOOR.replace("open]", "open, ajar]")));
    assertThat(doubtful.code()).isZero();
    assertThat(doubtful.err()).contains("door.yaml:1:22: State ajar cannot be reached");
  }

  @Test
  void checkReadsAFolderAsAGameWould() throws IOException {
    write("door.yaml", DOOR);
    write("house.yaml", "states: {hall: {mount: door}}");
    assertThat(CliRun.of("check", folder).result()).contains("OK, 1 chart");
    CliRun.of("check", write("door.yaml", "states: []").getParent())
        .assertFails(1, folder.resolve("door.yaml") + ":1:9");
  }

  @Test
  void chartDrawsAFile() throws IOException {
    assertThat(CliRun.of("chart", write("door.yaml", DOOR)).result())
        .contains("stateDiagram", "after 60", "has_key");
    CliRun.of("chart", folder.resolve("none.yaml")).assertFails(1, "there is no such file");
  }

  @Test
  void aShippedChartPrintedAsAFileCanBeChecked() throws IOException {
    for (String name : CliRun.of("chart").result().lines().toList()) {
      Path file =
          write("printed.yaml", CliRun.of("chart", name, "--format", "yaml").result());
      CliRun checked = CliRun.of("check", file);
      assertThat(checked.code()).as("%s: %s", name, checked.err()).isZero();
    }
  }
}

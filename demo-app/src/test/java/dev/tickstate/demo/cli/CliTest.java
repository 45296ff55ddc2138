package dev.tickstate.demo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.TallyAttraction;
import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Services;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CliTest {
  @TempDir
  Path folder;

  private static CliRun tally(Object... arguments) {
    return CliRun.with(List.of(new TallyAttraction()), arguments);
  }

  @Test
  void helpListsTheCommandsAndEachHasItsOwn() {
    assertThat(CliRun.of("--help").result())
        .contains("play", "simulate", "replay", "check", "chart", "measure");
    assertThat(CliRun.of("play", "--help").result())
        .contains("--engine", "--seed", "--data-dir", "--record", "--headless");
    assertThat(CliRun.of("--version").result()).startsWith("Tickstate demo");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "simulat kroz | simulate",
        "play chess | Choose from: menu",
        "play --engine diesel | --engine",
        "play --headless --frames 0 | at least 1",
        "play --seed many | --seed",
        "simulate | GAME",
        "simulate guild | no game named",
        "chart nothing | core",
        "chart core --format png | --format",
        "measure --ticks 0 | --ticks"
      })
  void badUsageExitsWith2(String line, String hint) {
    CliRun run = CliRun.of((Object[]) line.split(" "));

    run.assertFails(2, hint);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void playIsTheDefaultAndAHeadlessRunLeavesAScreenshot() throws IOException {
    Path picture = folder.resolve("new folder/f.png");

    assertThat(tally(
                "tally",
                "--headless",
                "--engine",
                "COMPILED",
                "--data-dir",
                folder,
                "--screenshot",
                picture)
            .result())
        .isEmpty();

    var image = ImageIO.read(picture.toFile());
    assertThat(image.getWidth()).isEqualTo(1280);
    assertThat(image.getRGB(600, 400) & 0xFFFFFF).isEqualTo(0x204060);
  }

  @Test
  void aScreenshotThatCannotBeWrittenIsExplained() {
    tally("--headless", "--frames", 1, "--data-dir", folder, "--screenshot", folder)
        .assertFails(1, "Cannot write " + folder);
  }

  @Test
  void simulatePrintsOneObjectWhoseDigestFollowsTheSeed() {
    assertThat(tally("simulate", "tally", "--games", 3).result().strip())
        .matches("\\{\"games\":3,\"wins\":3,\"steps\":300,\"digest\":\"[0-9a-f]{16}\"}");
    String first = tally("simulate", "tally", "--bot", "random", "--seed", 5).result();
    assertThat(tally("simulate", "tally", "--bot", "random", "--seed", 5).result())
        .isEqualTo(first);
    assertThat(tally("simulate", "tally", "--bot", "random", "--seed", 6).result())
        .isNotEqualTo(first);
  }

  @Test
  void anOptionOfAnotherGameIsRefused() {
    tally("simulate", "tally", "--boss", "witch").assertFails(2, "--boss applies only to lily");
    tally("simulate", "tally", "--games", 0).assertFails(2, "at least 1");
  }

  @Test
  void aRecordingVerifiesAndNamesTheFirstStepThatAnotherReleasePlaysDifferently() {
    Path file = folder.resolve("game.json");
    tally("play", "tally", "--headless", "--frames", 40, "--data-dir", folder, "--record", file)
        .result();

    assertThat(tally("replay", file, "--verify").result()).contains("OK, 40 steps");
    assertThat(tally("replay", file, "--headless", "--data-dir", folder).code()).isZero();
    CliRun changed = CliRun.with(List.of(new TallyAttraction(20)), "replay", file, "--verify");
    assertThat(changed.code()).isEqualTo(1);
    assertThat(changed.out()).contains("at step 22 of 40");
  }

  @Test
  void recordingNeverReplacesAnotherKindOfFile() throws IOException {
    Path essay = Files.writeString(folder.resolve("essay.txt"), "my work");

    tally("play", "tally", "--headless", "--data-dir", folder, "--record", essay)
        .assertFails(1, "essay.txt");
    tally("simulate", "tally", "--record", folder).assertFails(1, "is a folder");
    assertThat(essay).hasContent("my work");
  }

  @Test
  void aRecordingThatCouldNotBeWrittenIsRefusedBeforeTheGame() throws IOException {
    Path file = Files.createFile(folder.resolve("essay.txt")).resolve("games/first.json");

    tally("play", "tally", "--headless", "--data-dir", folder, "--record", file)
        .assertFails(1, "essay.txt is not a writable folder");
  }

  @Test
  void aReplayThatCannotBePlayedExitsWith1() throws IOException {
    Path file = folder.resolve("game.json");
    tally("replay", file, "--verify").assertFails(1, "game.json", "no such file");

    tally("simulate", "tally", "--record", file).result();
    CliRun.of("replay", file).assertFails(1, "game.json", "a game that this demo lacks");

    Files.writeString(file, Files.readString(file).substring(0, 200));
    tally("replay", file).assertFails(1, "game.json");
  }

  @Test
  void aCrashLeavesAReplayThatRepeatsItAndSaysWhere() {
    Attraction faulty = new Attraction() {
      @Override
      public String name() {
        return "tally";
      }

      @Override
      public DemoScene open(Services services) {
        return new TallyAttraction().scene(services, 7);
      }
    };
    CliRun run = CliRun.with(List.of(faulty), "play", "tally", "--headless", "--data-dir", folder);

    run.assertFails(70, "unlucky number", "error.txt", folder.resolve("crashes").toString());
    Matcher place = Pattern.compile("A replay of the last game is in (.*)").matcher(run.err());
    assertThat(place.find()).isTrue();
    tally("replay", place.group(1), "--verify")
        .assertFails(1, "crashes at step 8", "unlucky number");
  }

  @Test
  void checkExplainsAMissingFileInTextAndInJson() {
    CliRun run = CliRun.of("check", folder.resolve("absent.yaml"), "--json");

    run.assertFails(1, "absent.yaml", "no such file");
    assertThat(run.out()).startsWith("{\"valid\":false,\"errors\":[");
  }

  @Test
  void everyListedChartPrintsInEveryFormat() {
    List<String> names = CliRun.of("chart").result().lines().toList();

    assertThat(names).contains("core", "pagesets").allSatisfy(name -> {
      assertThat(CliRun.of("chart", name).result()).contains("stateDiagram-v2");
      assertThat(CliRun.of("chart", name, "--format", "plantuml", "--collapse").result())
          .startsWith("@startuml");
      assertThat(CliRun.of("chart", name, "--format", "svg").result()).startsWith("<svg");
    });
  }

  @Test
  void debugNamesARecordingThatIsMissing() {
    CliRun.of("debug", "none.json").assertFails(1, "none.json", "no such file");
  }

  @Test
  void aChartCanBeCutDownToOneState() {
    assertThat(CliRun.of("chart", "core", "--state", "running").result())
        .contains("GAMEPLAY")
        .isNotEqualTo(CliRun.of("chart", "core").result());
    CliRun.of("chart", "core", "--state", "Walking").assertFails(2, "Walking", "RUNNING");
  }

  @Test
  void measureReportsTheFirstFrameAndEachScene() {
    assertThat(CliRun.of("measure", "--headless", "--ticks", 20).result())
        .contains(
            "\"firstFrameMillis\":",
            "\"scene\":\"menu\"",
            "\"scene\":\"superjack\"",
            "\"tickP99Micros\":");
  }
}

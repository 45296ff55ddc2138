package dev.tickstate.demo.lily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.demo.cli.CliRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LilyCommandLineTest {
  @TempDir
  Path folder;

  @Test
  void theSmartBotWinsAndTheEnginesAgree() {
    CliRun spring = CliRun.of(
        "simulate",
        "lily",
        "--boss",
        "Witch",
        "--games",
        "1",
        "--seed",
        "3",
        "--bot",
        "smart",
        "--engine",
        "spring");
    CliRun compiled = CliRun.of(
        "simulate",
        "lily",
        "--boss",
        "witch",
        "--games",
        "1",
        "--seed",
        "3",
        "--bot",
        "smart",
        "--engine",
        "compiled");

    assertThat(spring.out()).containsPattern("\"wins\": ?1").isEqualTo(compiled.out());
  }

  @Test
  void theRandomBotLoses() {
    assertThat(CliRun.of(
                "simulate",
                "lily",
                "--boss",
                "merc",
                "--games",
                "2",
                "--seed",
                "3",
                "--bot",
                "random",
                "--engine",
                "compiled")
            .out())
        .containsPattern("\"wins\": ?0");
  }

  @Test
  void anUnknownBossIsBadUsage() {
    CliRun run = CliRun.of("simulate", "lily", "--boss", "dragon");

    assertThat(run.code()).isEqualTo(2);
    assertThat(run.err()).contains("dragon", "hunter, witch, merc, goddess");
  }

  private CliRun playCharts(Path charts) {
    return CliRun.of(
        "play",
        "lily",
        "--headless",
        "--data-dir",
        folder.toString(),
        "--charts",
        charts.toString());
  }

  @Test
  void aNewFolderOfChartsGetsTheRematchesAndKeepsItsEdits() throws IOException {
    Path charts = folder.resolve("my bosses");
    assertThat(playCharts(charts).code()).isZero();
    assertThat(charts.toFile().list()).hasSize(4).contains("witch-rematch.yaml");

    Path edited =
        Files.writeString(charts.resolve("witch-rematch.yaml"), "states: {a: {entry: roaar}}");
    CliRun run = playCharts(charts);

    assertThat(run.code()).isEqualTo(1);
    assertThat(run.err()).contains("witch-rematch.yaml:1:21", "'roar'");
    assertThat(edited).hasContent("states: {a: {entry: roaar}}");
  }

  @Test
  void aRecordedFightVerifies() {
    String data = folder.toString();
    String recording = folder.resolve("fight.json").toString();
    Path played = folder.resolve("played.png");
    CliRun.of(
        "play",
        "lily",
        "--headless",
        "--frames",
        "120",
        "--data-dir",
        data,
        "--record",
        recording,
        "--screenshot",
        played.toString());

    assertThat(played).isNotEmptyFile();
    assertThat(CliRun.of("replay", recording, "--verify").code()).isZero();
  }
}

package dev.tickstate.demo.superjack;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import dev.tickstate.demo.cli.CliRun;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuperjackCommandLineTest {
  @TempDir
  Path folder;

  private static String simulate(Object... options) {
    return CliRun.of(
            ObjectArrays.concat(new Object[] {"simulate", "superjack"}, options, Object.class))
        .result();
  }

  @Test
  void theEnginesPrintTheSameResult() {
    assertThat(
            simulate("--bot", "random", "--opponent", "greedy", "--games", 2, "--engine", "spring"))
        .containsPattern("\"wins\": ?0")
        .isEqualTo(simulate(
            "--bot", "random", "--opponent", " Greedy", "--games", 2, "--engine", "compiled"));
  }

  @Test
  void theSmartBotBeatsTheRandomOne() {
    assertThat(simulate("--engine", "compiled")).containsPattern("\"wins\": ?1");
  }

  @Test
  void anUnknownOpponentIsBadUsage() {
    CliRun run = CliRun.of("simulate", "superjack", "--opponent", "dragon");

    assertThat(run.code()).isEqualTo(2);
    assertThat(run.err()).contains("dragon", "random, casual, greedy");
  }

  @Test
  void aRecordedGameVerifiesAndCanBeWatched() {
    Path recording = folder.resolve("game.json");
    Path shot = folder.resolve("replay.png");
    simulate(
        "--bot", "random", "--opponent", "casual", "--engine", "compiled", "--record", recording);

    CliRun.of("replay", recording, "--verify").result();
    CliRun.of(
            "replay",
            recording,
            "--headless",
            "--frames",
            200,
            "--data-dir",
            folder,
            "--screenshot",
            shot)
        .result();

    assertThat(shot).isNotEmptyFile();
  }

  @Test
  void theChartIsPrinted() {
    assertThat(CliRun.of("chart", "superjack", "--collapse").result())
        .contains("PickCards", "CardsPicked --> Playing");
  }
}

package dev.tickstate.demo.cli;

import static dev.tickstate.fsm.files.Vocabulary.standIn;

import dev.tickstate.demo.stage.CheckReport;
import dev.tickstate.demo.stage.ContentException;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.files.ChartFile;
import dev.tickstate.fsm.files.ChartFileException;
import dev.tickstate.fsm.files.ChartProblem;
import dev.tickstate.fsm.files.ChartReport;
import dev.tickstate.fsm.files.LiveCharts;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.text.PlainText;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks and reads chart files without their game, whose words are taken on trust. */
final class ChartFiles {
  private static final Pattern YAML = Pattern.compile("(?i)[^.].*\\.ya?ml");

  /** Top-level properties that no menu file has. */
  private static final Pattern CHART_PROPERTY =
      Pattern.compile("(?im)^\\{? ?\"?(chart|states|regions|rows)\"? *:");

  private static final int LONGEST_FILE = 2 << 20;

  private ChartFiles() {}

  /** Tells a chart file from a menu file, even if it is too broken to parse. */
  static boolean isChart(Path file) {
    if (!YAML.matcher(String.valueOf(file.getFileName())).matches() || !Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream bytes = Files.newInputStream(file)) {
      return CHART_PROPERTY
          .matcher(PlainText.decode(bytes.readNBytes(LONGEST_FILE)))
          .find();
    } catch (IOException e) {
      // The menus' reader refuses such a file in the same words.
      return false;
    }
  }

  static CheckReport check(Path file) {
    ChartReport report = read(file);
    Chart<?, ?, ?> chart = report.chart().orElseThrow();
    return new CheckReport(
        count(chart.states().size(), "state") + ", " + count(chart.transitions().size(), "row"),
        List.of(),
        report.problems().stream().map(ChartProblem::toString).toList(),
        SaveData.builder().putStrings("charts", List.of(chart.name())).build());
  }

  /** Returns whether it is a folder with a chart file directly inside. */
  static boolean holdsCharts(Path path) {
    try (Stream<Path> entries = Files.list(path)) {
      return entries.anyMatch(ChartFiles::isChart);
    } catch (IOException notAFolder) {
      return false;
    }
  }

  /** Checks the folder as a game would load it. */
  static CheckReport checkFolder(Path folder) {
    String prefix = folder.toString().isEmpty() ? "" : folder + File.separator;
    try {
      LiveCharts<?> charts = LiveCharts.load(folder, standIn());
      return new CheckReport(
          count(charts.names().size(), "chart"),
          List.of(),
          charts.warnings().stream().map(warning -> prefix + warning).toList(),
          SaveData.builder().putStrings("charts", charts.names()).build());
    } catch (ChartFileException e) {
      return CheckReport.failed(
          (e.problem().file().startsWith(prefix) ? "" : prefix) + e.problem());
    }
  }

  static Chart<?, ?, ?> chart(Path file) {
    return read(file).chart().orElseThrow();
  }

  /** Reading a file finds every error that checking it with a stand-in would. */
  private static ChartReport read(Path file) {
    try {
      return ChartFile.read(file).check(standIn());
    } catch (ChartFileException e) {
      throw new ContentException(e.getMessage(), e);
    }
  }

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}

package dev.tickstate.benchmarks;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import dev.tickstate.benchmarks.charts.FirstEvent;
import dev.tickstate.benchmarks.charts.SideBySide;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openjdk.jmh.Main;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Measures the figures of the page on performance, and writes them into it. A row of a table names
 * its benchmark in its first cell and describes it in the second. The results follow.
 */
public final class Figures {
  private static final Pattern ROW = Pattern.compile("\\| `([^`]+)` \\|.*\\|");
  private static final Splitter CELLS = Splitter.on('|').trimResults();
  private static final Splitter WORDS = Splitter.on(' ');
  private static final int FIRST_RESULT = 3;
  private static final int COLD_STARTS = 11;

  /** The lines that each run of {@link SideBySide} printed, by its arguments. */
  private final Map<List<String>, List<String>> sideBySide = new HashMap<>();

  private Figures() {}

  /** Takes the page and a pattern of its benchmarks. Any further arguments run JMH alone. */
  public static void main(String[] args) throws Exception {
    if (args.length > 2) {
      Main.main(Arrays.copyOfRange(args, 2, args.length));
    } else {
      new Figures().update(Path.of(args[0]), Pattern.compile(args[1]));
    }
  }

  private void update(Path page, Pattern chosen) throws Exception {
    List<String> lines = new ArrayList<>(Files.readAllLines(page));
    for (int i = 0; i < lines.size(); i++) {
      Matcher row = ROW.matcher(lines.get(i));
      if (row.matches() && chosen.matcher(row.group(1)).find()) {
        List<String> cells = new ArrayList<>(CELLS.splitToList(lines.get(i)));
        List<String> results = measure(WORDS.splitToList(row.group(1)));
        for (int j = 0; j < results.size(); j++) {
          cells.set(FIRST_RESULT + j, results.get(j));
        }
        lines.set(i, String.join(" | ", cells).strip().replace("|  |", "| |"));
        System.out.println(lines.get(i));
        Files.writeString(page, String.join("\n", lines) + "\n");
      }
    }
  }

  private List<String> measure(List<String> words) throws Exception {
    if (words.get(0).contains(".")) {
      return withJmh(words.get(0), words.subList(1, words.size()));
    }
    return words.get(0).equals("FirstEvent") ? coldStart() : sideBySide(words);
  }

  private static List<String> withJmh(String method, List<String> parameters)
      throws RunnerException {
    ChainedOptionsBuilder options = new OptionsBuilder()
        .include("\\." + method.replace(".", "Benchmark\\.") + "$")
        .forks(1)
        .warmupIterations(3)
        .warmupTime(TimeValue.seconds(1))
        .measurementIterations(5)
        .measurementTime(TimeValue.milliseconds(300))
        .addProfiler(GCProfiler.class)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
    for (String parameter : parameters) {
      List<String> sides = Splitter.on('=').splitToList(parameter);
      options.param(sides.get(0), sides.get(1));
    }
    RunResult run = new Runner(options.build()).runSingle();
    Result<?> time = run.getPrimaryResult();
    String unit = time.getScoreUnit().replace("/op", "").replace("us", "µs");
    Result<?> allocated = run.getSecondaryResults().get("gc.alloc.rate.norm");
    return List.of(
        rounded(time.getScore(), 3) + " ± "
            + rounded(time.getStatistics().getStandardDeviation(), 1) + " "
            + unit.replace("ops/s", "a second"),
        allocated == null ? "0" : rounded(Math.rint(allocated.getScore()), 3));
  }

  private static String rounded(double value, int digits) {
    BigDecimal number = new BigDecimal(value, new MathContext(digits)).stripTrailingZeros();
    return String.format(Locale.ROOT, "%,." + Math.max(0, number.scale()) + "f", number);
  }

  private static List<String> coldStart() throws IOException, InterruptedException {
    long[] millis = new long[COLD_STARTS];
    for (int i = 0; i < millis.length; i++) {
      millis[i] = Long.parseLong(outputOf(FirstEvent.class, List.of()).get(0));
    }
    Arrays.sort(millis);
    return List.of(millis[COLD_STARTS / 2] + " ms");
  }

  /** The last word names a library, and those before it the run. */
  private List<String> sideBySide(List<String> words) throws IOException, InterruptedException {
    List<String> arguments = words.subList(0, words.size() - 1);
    List<String> lines = sideBySide.get(arguments);
    if (lines == null) {
      lines = outputOf(SideBySide.class, arguments);
      sideBySide.put(arguments, lines);
    }
    return lines.stream()
        .map(CELLS::splitToList)
        .filter(cells -> cells.get(0).equals(words.get(words.size() - 1)))
        .map(cells -> cells.subList(1, cells.size()))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("No benchmark is named " + words));
  }

  private static List<String> outputOf(Class<?> program, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-cp",
        System.getProperty("java.class.path"),
        program.getName()));
    command.addAll(arguments);
    Process process = new ProcessBuilder(command)
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    checkState(process.waitFor() == 0, "%s failed on %s", program.getSimpleName(), arguments);
    return output.lines().toList();
  }
}

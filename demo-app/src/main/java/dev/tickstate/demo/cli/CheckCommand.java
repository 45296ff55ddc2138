package dev.tickstate.demo.cli;

import dev.tickstate.demo.stage.CheckReport;
import dev.tickstate.demo.stage.ContentException;
import dev.tickstate.fsm.save.SaveData;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "check",
    description =
        "Validates a chart or menu file, a folder of either with its .po translations, or a dungeon set. Warnings alone exit with 0.")
final class CheckCommand implements Callable<Integer> {
  @Spec
  private CommandSpec command = CommandSpec.create();

  @Parameters(paramLabel = "PATH", description = "A file, a folder or a dungeon set.")
  private Path path = Path.of("");

  @Option(names = "--json", description = "Print the result as one JSON object.")
  private boolean json;

  @Option(
      names = "--po",
      paramLabel = "FILE",
      description = "Also check these translations of the menus.")
  private List<Path> translations = new ArrayList<>();

  @Override
  public Integer call() {
    CheckReport report = TranslationCheck.extend(check(), path, translations);
    PrintWriter err = command.commandLine().getErr();
    report.errors().forEach(error -> err.println("error: " + error));
    report.warnings().forEach(warning -> err.println("warning: " + warning));
    boolean valid = report.errors().isEmpty();
    if (json) {
      SaveData result = report.details().toBuilder()
          .put("valid", valid)
          .putStrings("errors", report.errors())
          .putStrings("warnings", report.warnings())
          .build();
      command.commandLine().getOut().println(result);
    } else if (valid) {
      command.commandLine().getOut().println(path + ": OK, " + report.summary());
    }
    return valid ? 0 : Cli.BAD_CONTENT;
  }

  private CheckReport check() {
    try {
      if (!Files.exists(path)) {
        return RootCommand.of(command).attractions().stream()
            .flatMap(attraction -> attraction.checkNamed(path.toString()).stream())
            .findFirst()
            .orElseGet(() -> CheckReport.failed(path + ": there is no such file or folder"));
      } else if (ChartFiles.isChart(path)) {
        return ChartFiles.check(path);
      } else if (ChartFiles.holdsCharts(path)) {
        return ChartFiles.checkFolder(path);
      }
      return RootCommand.of(command).attractions().stream()
          .flatMap(attraction -> attraction.check(path).stream())
          .findFirst()
          .orElseGet(() -> CheckReport.failed(path
              + ": this is neither a chart or menu file (.yaml, .yml, .json) nor a dungeon set"));
    } catch (ContentException e) {
      return CheckReport.failed(String.valueOf(e.getMessage()));
    }
  }
}

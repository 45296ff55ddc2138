package dev.tickstate.demo.cli;

import dev.tickstate.debugger.Debugger;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "edit",
    description = "Serves the editor for a chart file until interrupted, and prints its address.")
final class EditCommand implements Callable<Integer> {
  @Spec
  private CommandSpec command = CommandSpec.create();

  @Parameters(paramLabel = "FILE", description = "A chart file, which is started if it is missing.")
  private Path file = Path.of("");

  @Override
  public Integer call() {
    try {
      return DebugCommand.serve(Debugger.edit(file), command);
    } catch (IllegalArgumentException | UncheckedIOException e) {
      throw new ParameterException(command.commandLine(), e.getMessage(), e);
    }
  }
}

package dev.tickstate.demo.cli;

import dev.tickstate.debugger.Debugger;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "debug",
    description = "Serves a recording in the debugger until interrupted, and prints its address.")
final class DebugCommand implements Callable<Integer> {
  @Spec
  private CommandSpec command = CommandSpec.create();

  @Mixin
  private EngineOption engine = new EngineOption();

  @Parameters(paramLabel = "REPLAY", description = "A file from --record or from a crash.")
  private Path file = Path.of("");

  @Override
  public Integer call() {
    ReplayFile found = ReplayFile.read(file, RootCommand.of(command));
    // The debugger would refuse a bad file too, but without naming it.
    found.begin(engine.engine);
    return serve(Debugger.open(found.replay(), found.attraction().game(), engine.engine), command);
  }

  /** Prints a debugger's address, and keeps it open until the program is interrupted. */
  static int serve(Debugger debugger, CommandSpec command) {
    try (debugger) {
      PrintWriter out = command.commandLine().getOut();
      out.println(debugger.address());
      out.flush();
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return 0;
  }
}

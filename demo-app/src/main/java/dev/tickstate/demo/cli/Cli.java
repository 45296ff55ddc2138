package dev.tickstate.demo.cli;

import com.google.common.collect.ObjectArrays;
import dev.tickstate.demo.app.Attractions;
import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.stage.ContentException;
import dev.tickstate.demo.stage.UsageException;
import dev.tickstate.demo.window.NoDisplayException;
import dev.tickstate.fsm.save.SaveException;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;

/** Runs one command line and turns its failures into a message and an exit code. */
public final class Cli {
  static final int BAD_CONTENT = 1;
  static final int BAD_USAGE = 2;

  /** A fault in the demo itself; the value is the usual one for that. */
  static final int CRASH = 70;

  private static final List<String> ROOT_OPTIONS = List.of("-h", "--help", "-V", "--version");

  private Cli() {}

  public static int run(PrintWriter out, PrintWriter err, String... arguments) {
    return run(Attractions.all(), out, err, arguments);
  }

  static int run(
      List<Attraction> attractions, PrintWriter out, PrintWriter err, String... arguments) {
    var root = new RootCommand(attractions, List.of(arguments));
    int code = new CommandLine(root)
        .setOut(out)
        .setErr(err)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler((failure, any) -> misuse(failure))
        .setExecutionExceptionHandler((failure, command, parsed) -> fail(failure, err))
        .execute(meansPlay(root, arguments) ? ObjectArrays.concat("play", arguments) : arguments);
    out.flush();
    err.flush();
    return code;
  }

  private static boolean meansPlay(RootCommand root, String[] arguments) {
    return arguments.length == 0
        || root.sceneNames().contains(arguments[0])
        || (arguments[0].startsWith("-") && !ROOT_OPTIONS.contains(arguments[0]));
  }

  private static int misuse(CommandLine.ParameterException failure) {
    CommandLine command = failure.getCommandLine();
    command.getErr().println(failure.getMessage());
    CommandLine.UnmatchedArgumentException.printSuggestions(failure, command.getErr());
    command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return BAD_USAGE;
  }

  private static int fail(Exception failure, PrintWriter err) {
    if (failure instanceof UsageException) {
      err.println(failure.getMessage());
      return BAD_USAGE;
    }
    if (failure instanceof ContentException
        || failure instanceof SaveException
        || failure instanceof NoDisplayException) {
      err.println(failure.getMessage());
      return BAD_CONTENT;
    }
    failure.printStackTrace(err);
    return CRASH;
  }
}

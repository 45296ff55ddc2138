package dev.tickstate.demo.cli;

import dev.tickstate.demo.kroz.ImportKrozCommand;
import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.stage.GameAttraction;
import dev.tickstate.demo.stage.Release;
import dev.tickstate.demo.stage.UsageException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;

/** The commands, and the attractions that they share. */
@Command(
    name = "tickstate-demo",
    description =
        "Plays, simulates and checks the Tickstate games and menus. With no command, plays.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = RootCommand.Version.class,
    subcommands = {
      PlayCommand.class,
      SimulateCommand.class,
      ReplayCommand.class,
      DebugCommand.class,
      EditCommand.class,
      CheckCommand.class,
      TextsCommand.class,
      ImportKrozCommand.class,
      ChartCommand.class,
      MeasureCommand.class,
    })
final class RootCommand {
  static final String MENU = "menu";

  private final List<Attraction> attractions;
  private final List<String> arguments;

  RootCommand(List<Attraction> attractions, List<String> arguments) {
    this.attractions = attractions;
    this.arguments = arguments;
  }

  static RootCommand of(CommandSpec command) {
    return (RootCommand) command.root().userObject();
  }

  List<Attraction> attractions() {
    return attractions;
  }

  /** Returns the command line as it was typed. */
  List<String> arguments() {
    return arguments;
  }

  List<String> sceneNames() {
    return Stream.concat(Stream.of(MENU), attractions.stream().map(Attraction::name))
        .toList();
  }

  /** Returns the attractions that have rules, by name. */
  Map<String, GameAttraction<?, ?, ?, ?>> games() {
    Map<String, GameAttraction<?, ?, ?, ?>> games = new TreeMap<>();
    for (Attraction attraction : attractions) {
      if (attraction instanceof GameAttraction<?, ?, ?, ?> game) {
        games.put(attraction.name(), game);
      }
    }
    return games;
  }

  /** Returns the known name that was meant, whatever its case, or refuses and lists them all. */
  static String choose(String kind, String typed, Collection<String> known) {
    return Stream.concat(known.stream().filter(typed::equals), known.stream())
        .filter(typed::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(() -> new UsageException("There is no " + kind + " named '" + typed
            + "'. Choose from: " + String.join(", ", known)));
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Tickstate demo " + Release.version()};
    }
  }
}

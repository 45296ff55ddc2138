package dev.tickstate.demo.cli;

import static java.util.Objects.requireNonNull;

import dev.tickstate.demo.stage.UsageException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "simulate",
    description =
        "Lets bots play with no window, and prints games, wins, steps and a digest as JSON.")
final class SimulateCommand implements Callable<Integer> {
  private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(5);

  enum Bot {
    RANDOM,
    SMART
  }

  @Spec
  private CommandSpec command = CommandSpec.create();

  @Mixin
  private EngineOption engine = new EngineOption();

  @Mixin
  private RecordOption recording = new RecordOption();

  @Parameters(paramLabel = "GAME", description = "kroz, lily or superjack.")
  private String game = "";

  @Option(names = "--games", paramLabel = "N", description = "How many games (default: 1).")
  private int games = 1;

  @Option(names = "--seed", paramLabel = "N", description = "The seed of the run (default: 1).")
  private long seed = 1;

  @Option(names = "--bot", paramLabel = "random|smart", description = "Who plays (default: smart).")
  private Bot bot = Bot.SMART;

  @Option(names = "--set", paramLabel = "NAME|PATH", description = "Kroz: the dungeon set.")
  private @Nullable String set;

  @Option(
      names = "--boss",
      paramLabel = "NAME",
      description = "Lily: hunter, witch, merc or goddess.")
  private @Nullable String boss;

  @Option(
      names = "--opponent",
      paramLabel = "NAME",
      description =
          "Superjack: random, casual, greedy, smart, or a rival of the ladder such as pip.")
  private @Nullable String opponent;

  @Override
  public Integer call() {
    var known = RootCommand.of(command).games();
    var attraction = requireNonNull(known.get(RootCommand.choose("game", game, known.keySet())));
    if (games < 1) {
      throw new UsageException("--games must be at least 1 but is " + games);
    }
    Map<String, String> options = new HashMap<>();
    offer(options, "set", set, "kroz");
    offer(options, "boss", boss, "lily");
    offer(options, "opponent", opponent, "superjack");
    recording.checkTarget();
    BotRun run = new BotRun(seed, engine.engine, bot == Bot.SMART, options);
    long lastReport = System.nanoTime();
    for (int played = 1; played <= games; played++) {
      run.play(attraction, recording.isGiven() && played == games);
      if (System.nanoTime() - lastReport > PROGRESS_NANOS) {
        lastReport = System.nanoTime();
        command.commandLine().getErr().println(played + " of " + games + " games");
      }
    }
    recording.write(run::replay, command.commandLine().getErr());
    command.commandLine().getOut().println(run.summary());
    return 0;
  }

  private void offer(
      Map<String, String> options, String name, @Nullable String value, String owner) {
    if (value != null) {
      if (!owner.equalsIgnoreCase(game)) {
        throw new UsageException("--" + name + " applies only to " + owner);
      }
      options.put(name, value);
    }
  }
}

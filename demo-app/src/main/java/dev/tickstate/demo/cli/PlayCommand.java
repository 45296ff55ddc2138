package dev.tickstate.demo.cli;

import dev.tickstate.debugger.Debugger;
import dev.tickstate.demo.app.Demo;
import dev.tickstate.demo.guild.GuildAttraction;
import dev.tickstate.demo.lily.LilyAttraction;
import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.stage.UsageException;
import dev.tickstate.fsm.files.LiveCharts;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "play", description = "Opens the window.")
final class PlayCommand implements Callable<Integer> {
  @Spec
  private CommandSpec command = CommandSpec.create();

  @Mixin
  private Session session = new Session();

  @Mixin
  private RecordOption recording = new RecordOption();

  @Parameters(
      arity = "0..1",
      paramLabel = "SCENE",
      description = "menu (the default), kroz, lily, superjack, guild or settings.")
  private String scene = RootCommand.MENU;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of the first game (default: random, or 1 if headless).")
  private @Nullable Long seed;

  @Option(
      names = "--menus",
      paramLabel = "PATH",
      description = "A menu file or folder for the guild, reloaded whenever it is edited.")
  private @Nullable Path menus;

  @Option(
      names = "--charts",
      paramLabel = "FOLDER",
      description = "A folder of bosses for Lily, reloaded whenever it is edited. A new or empty"
          + " one gets a copy of the rematches. With --debug, the debugger can edit them.")
  private @Nullable Path charts;

  @Option(
      names = "--debug",
      description = "Also serve the debugger, and print its address. With --headless, play in real"
          + " time until interrupted, unless --frames is given.")
  private boolean debug;

  private @Nullable Debugger debugger;
  private @Nullable LiveCharts<?> bosses;

  @Override
  public Integer call() throws IOException, InterruptedException {
    String first = RootCommand.choose("scene", scene, RootCommand.of(command).sceneNames());
    if (charts != null && recording.isGiven()) {
      throw new UsageException(
          "--record cannot go with --charts, because a recording does not hold the bosses' files");
    }
    recording.checkTarget();
    for (Attraction attraction : RootCommand.of(command).attractions()) {
      if (menus != null && attraction instanceof GuildAttraction guild) {
        guild.useMenus(menus);
      } else if (charts != null && attraction instanceof LilyAttraction lily) {
        bosses = lily.useCharts(charts);
      }
    }
    long usualSeed =
        session.isHeadless() ? 1 : ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
    if (debug) {
      session.keepRealTime();
    }
    return session.run(
        seed == null ? usualSeed : seed,
        demo -> {
          if (recording.isGiven()) {
            demo.recordings().checkEveryStep();
          } else if (debug || charts != null) {
            // A game that gets the page's events, or whose charts change, would not play back.
            demo.recordings().keepNone();
          }
          if (debug) {
            startDebugger(demo);
          }
          if (!first.equals(RootCommand.MENU)) {
            demo.openDirectly(first);
          }
        },
        demo -> {
          recording.write(demo.recordings()::replay, command.commandLine().getErr());
          if (debugger != null) {
            debugger.close();
          }
        });
  }

  private void startDebugger(Demo demo) {
    PrintWriter out = command.commandLine().getOut();
    debugger = Debugger.attach(demo.loop());
    if (bosses != null) {
      debugger.editing(bosses);
    }
    out.println(debugger.address());
    out.flush();
  }
}

package dev.tickstate.demo.cli;

import dev.tickstate.demo.app.ReplayScene;
import dev.tickstate.demo.stage.ContentException;
import dev.tickstate.fsm.sim.Playback;
import dev.tickstate.fsm.sim.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "replay", description = "Plays a recording back, or verifies it.")
final class ReplayCommand implements Callable<Integer> {
  @Spec
  private CommandSpec command = CommandSpec.create();

  @Mixin
  private Session session = new Session();

  @Parameters(paramLabel = "FILE", description = "A file from --record or from a crash.")
  private Path file = Path.of("");

  @Option(
      names = "--verify",
      description = "Check it with no window, and name the first step that differs.")
  private boolean verify;

  @Override
  public Integer call() throws IOException, InterruptedException {
    ReplayFile found = ReplayFile.read(file, RootCommand.of(command));
    Replay replay = found.replay();
    // Also before opening a window, so that a bad file is a message and not a crash.
    Playback<?, ?, ?> playback = found.begin(session.engine());
    return verify
        ? verify(playback, replay)
        : session.run(
            1, demo -> demo.play(new ReplayScene<>(found.attraction(), replay, demo)), demo -> {});
  }

  private int verify(Playback<?, ?, ?> playback, Replay replay) {
    try {
      while (playback.firstDifference().isEmpty() && playback.step()) {
        playback.simulation().takeEvents();
      }
    } catch (RuntimeException e) {
      throw new ContentException(
          file + ": the game crashes at step " + playback.position() + " with " + e, e);
    }
    OptionalInt difference = playback.firstDifference();
    command
        .commandLine()
        .getOut()
        .println(
            difference.isEmpty()
                ? file + ": OK, " + replay.steps() + " steps of " + replay.gameName() + " agree"
                : file + ": the game first differs from the recording at step "
                    + difference.getAsInt() + " of " + replay.steps());
    return difference.isEmpty() ? 0 : Cli.BAD_CONTENT;
  }
}

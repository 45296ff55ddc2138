package dev.tickstate.demo.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.tickstate.demo.Main;
import dev.tickstate.demo.app.CrashReport;
import dev.tickstate.demo.app.Demo;
import dev.tickstate.demo.app.Display;
import dev.tickstate.demo.app.HeadlessDisplay;
import dev.tickstate.demo.app.Launch;
import dev.tickstate.demo.gfx.Frame;
import dev.tickstate.demo.gfx.Png;
import dev.tickstate.demo.stage.ContentException;
import dev.tickstate.demo.stage.UsageException;
import dev.tickstate.demo.window.Platforms;
import dev.tickstate.demo.window.SdlWindow;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.loop.GameLoop;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options and the running of a command that shows scenes, in a window or without one. */
final class Session {
  private static final int HEADLESS_FRAMES = 60;
  private static final Duration TIME_TO_SAVE = Duration.ofSeconds(3);

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command = CommandSpec.create();

  @Mixin
  private EngineOption engine = new EngineOption();

  @Option(
      names = "--data-dir",
      paramLabel = "DIR",
      description = "The folder for settings and saves (default: the system's usual one).")
  private @Nullable Path dataDir;

  @Option(
      names = "--headless",
      description = "Draw in memory as fast as possible, with no display or sound.")
  private boolean headless;

  @Option(
      names = "--frames",
      paramLabel = "N",
      description = "Quit after N frames of one tick each (default: 60 if headless).")
  private @Nullable Integer frames;

  @Option(
      names = "--screenshot",
      paramLabel = "FILE",
      description = "Write the last frame as a PNG.")
  private @Nullable Path screenshot;

  private boolean realTime;

  /** Makes a headless run with no set number of frames keep the pace of a window, and not end. */
  void keepRealTime() {
    realTime = true;
  }

  Engine engine() {
    return engine.engine;
  }

  boolean isHeadless() {
    return headless;
  }

  /**
   * Runs the demo until it quits, and returns the exit code.
   *
   * @param opening opens the first scene
   * @param closing takes the demo after it has quit or crashed
   */
  int run(long seed, Consumer<Demo> opening, Consumer<Demo> closing)
      throws IOException, InterruptedException {
    if (frames != null && frames < 1) {
      throw new UsageException("--frames must be at least 1 but is " + frames);
    }
    Launch launch = new Launch(engine(), seed, dataDir == null ? Platforms.dataDir() : dataDir);
    if (headless) {
      if (frames == null && !realTime) {
        frames = HEADLESS_FRAMES;
      }
      return show(launch, new HeadlessDisplay(), opening, closing);
    }
    OptionalInt relaunched =
        Platforms.relaunchIfNeeded(Main.class, RootCommand.of(command).arguments());
    if (relaunched.isPresent()) {
      return relaunched.getAsInt();
    }
    CountDownLatch closed = new CountDownLatch(1);
    try (SdlWindow window = SdlWindow.open()) {
      // Ctrl+C in the terminal quits as the close button does, so that games and replays are saved.
      Runtime.getRuntime().addShutdownHook(new Thread(() -> {
        window.requestQuit();
        if (!Uninterruptibles.awaitUninterruptibly(closed, TIME_TO_SAVE)) {
          command.commandLine().getErr().println("The game did not stop in time to be saved");
        }
      }));
      return show(launch, window, opening, closing);
    } finally {
      closed.countDown();
    }
  }

  private int show(Launch launch, Display display, Consumer<Demo> opening, Consumer<Demo> closing) {
    Demo demo = new Demo(launch, display, RootCommand.of(command).attractions());
    int code = 0;
    try {
      opening.accept(demo);
      runToEnd(demo.loop());
    } catch (RuntimeException | VirtualMachineError | AssertionError | LinkageError failure) {
      CrashReport.write(failure, demo).forEach(command.commandLine().getErr()::println);
      code = Cli.CRASH;
    }
    closing.accept(demo);
    if (screenshot != null) {
      writeScreenshot(display.surface(), screenshot);
    }
    return code;
  }

  private void runToEnd(GameLoop<Frame> loop) {
    if (frames == null) {
      loop.run();
    } else {
      for (int i = 0; i < frames && loop.isRunning(); i++) {
        loop.frame(loop.step());
      }
      loop.quit();
    }
  }

  private static void writeScreenshot(Frame frame, Path file) {
    try {
      Png.write(frame.flatten(Frame.WINDOW_WIDTH, Frame.WINDOW_HEIGHT), file);
    } catch (IOException e) {
      String cause = e instanceof FileSystemException refused && refused.getReason() != null
          ? refused.getReason()
          : "its folder is missing or not writable";
      throw new ContentException("Cannot write " + file + ": " + cause, e);
    }
  }
}

package dev.tickstate.demo.cli;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.tickstate.demo.Main;
import dev.tickstate.demo.app.Demo;
import dev.tickstate.demo.app.HeadlessDisplay;
import dev.tickstate.demo.app.Launch;
import dev.tickstate.demo.stage.UsageException;
import dev.tickstate.demo.window.Platforms;
import dev.tickstate.demo.window.SdlWindow;
import dev.tickstate.fsm.save.SaveData;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "measure",
    description =
        "Prints the time to the first frame, and each scene's tick and drawing times under random input, as JSON. It uses no saved files.")
final class MeasureCommand implements Callable<Integer> {
  @Spec
  private CommandSpec command = CommandSpec.create();

  @Mixin
  private EngineOption engine = new EngineOption();

  @Option(
      names = "--ticks",
      paramLabel = "N",
      description = "How many ticks of each scene, from its first (default: 10800, three minutes).")
  private int ticks = 10_800;

  @Option(names = "--headless", description = "Time the first frame without a window.")
  private boolean headless;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (ticks < 1 || ticks > SceneTimer.MAX_TICKS) {
      throw new UsageException("--ticks must be 1 to " + SceneTimer.MAX_TICKS + " but is " + ticks);
    }
    RootCommand root = RootCommand.of(command);
    OptionalInt relaunched =
        headless ? OptionalInt.empty() : Platforms.relaunchIfNeeded(Main.class, root.arguments());
    if (relaunched.isPresent()) {
      return relaunched.getAsInt();
    }
    Path dataDir = Files.createTempDirectory("tickstate-measure");
    try {
      Launch launch = new Launch(engine.engine, 1, dataDir);
      SaveData.Builder result = SaveData.builder()
          .put("engine", engine.engine)
          .put("firstFrameMillis", firstFrame(launch, root));
      result.putDataList(
          "scenes",
          root.sceneNames().stream()
              .map(scene -> new SceneTimer(launch, root.attractions(), scene).run(ticks))
              .toList());
      command.commandLine().getOut().println(result.build());
    } finally {
      MoreFiles.deleteRecursively(dataDir, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    return 0;
  }

  private long firstFrame(Launch launch, RootCommand root) {
    if (headless) {
      return firstFrame(new Demo(launch, new HeadlessDisplay(), root.attractions()));
    }
    try (SdlWindow window = SdlWindow.open()) {
      return firstFrame(new Demo(launch, window, root.attractions()));
    }
  }

  /** Returns the time since the virtual machine started. */
  private static long firstFrame(Demo demo) {
    demo.loop().frame(demo.loop().step());
    long shown = System.currentTimeMillis();
    return shown - ManagementFactory.getRuntimeMXBean().getStartTime();
  }
}

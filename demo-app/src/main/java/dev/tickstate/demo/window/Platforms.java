package dev.tickstate.demo.window;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** What differs between Linux, Windows and macOS. */
public final class Platforms {
  private static final String RELAUNCHED = "tickstate.relaunched";

  private Platforms() {}

  /** Returns the system's usual folder for this program's saved files. */
  public static Path dataDir() {
    return dataDir(
        System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home")));
  }

  static Path dataDir(String system, Map<String, String> environment, Path accountHome) {
    if (isWindows(system)) {
      String roaming = environment.getOrDefault("APPDATA", "");
      return (roaming.isBlank() ? accountHome.resolve("AppData/Roaming") : Path.of(roaming))
          .resolve("Tickstate");
    }
    Path home = absolute(environment, "HOME").orElse(accountHome);
    return isMac(system)
        ? home.resolve("Library/Application Support/Tickstate")
        : absolute(environment, "XDG_DATA_HOME")
            .orElse(home.resolve(".local/share"))
            .resolve("tickstate");
  }

  /** A relative path would scatter saves over every folder that the demo is started in. */
  private static Optional<Path> absolute(Map<String, String> environment, String variable) {
    return Optional.ofNullable(environment.get(variable))
        .filter(path -> path.startsWith("/"))
        .map(Path::of);
  }

  static boolean lacksDisplay(String system, Map<String, String> environment) {
    return hasOnlyX11(system, environment)
        && environment.getOrDefault("DISPLAY", "").isEmpty();
  }

  static boolean hasOnlyX11(String system, Map<String, String> environment) {
    return !isMac(system)
        && !isWindows(system)
        && Stream.of("WAYLAND_DISPLAY", "SDL_VIDEO_DRIVER", "SDL_VIDEODRIVER")
            .allMatch(name -> environment.getOrDefault(name, "").isEmpty());
  }

  /**
   * macOS lets only a process's first thread open a window, and Java gives that thread to
   * {@code main} only when started with a flag. Where the flag is needed and missing, this runs the
   * program again with it.
   *
   * @return the exit code of that run, or nothing if this process can open the window itself
   */
  public static OptionalInt relaunchIfNeeded(Class<?> mainClass, List<String> arguments)
      throws IOException, InterruptedException {
    if (Boolean.getBoolean(RELAUNCHED)
        || !needsFirstThread(
            System.getProperty("os.name"),
            System.getenv(),
            ProcessHandle.current().pid())) {
      return OptionalInt.empty();
    }
    List<String> options = ManagementFactory.getRuntimeMXBean().getInputArguments();
    Process child = new ProcessBuilder(relaunchCommand(options, mainClass, arguments))
        .inheritIO()
        .start();
    Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
    return OptionalInt.of(child.waitFor());
  }

  static boolean needsFirstThread(String system, Map<String, String> environment, long pid) {
    return isMac(system) && !"1".equals(environment.get("JAVA_STARTED_ON_FIRST_THREAD_" + pid));
  }

  static List<String> relaunchCommand(
      List<String> options, Class<?> mainClass, List<String> arguments) {
    return ImmutableList.<String>builder()
        .add(Path.of(System.getProperty("java.home"), "bin", "java").toString())
        .addAll(options)
        .add(
            "-XstartOnFirstThread",
            "--enable-native-access=ALL-UNNAMED",
            "-D" + RELAUNCHED + "=true")
        .add("-cp", System.getProperty("java.class.path"), mainClass.getName())
        .addAll(arguments)
        .build();
  }

  private static boolean isMac(String system) {
    return system.startsWith("Mac");
  }

  private static boolean isWindows(String system) {
    return system.startsWith("Windows");
  }
}

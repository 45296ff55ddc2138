package dev.tickstate.demo.released;

import com.google.common.io.Resources;
import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.app.Launch;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.sim.SeededRandom;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The demo's data folder, as texts by their paths inside it. */
final class DemoFolder {
  /** What blind key presses do not reach starts from the samples of the demo's own tests. */
  private static final Map<String, String> SEEDS = Map.of(
      "settings.json", "app/settings-v1.json",
      "bindings/menu.json", "app/bindings-v2.json",
      "kroz/look.json", "kroz/look-v1.json",
      "lily/bests.json", "lily/bests-v1.json",
      "superjack/career.json", "superjack/career-v1.json");

  private static final List<Key> KEYS = List.of(Key.ENTER, Key.ENTER, Key.RIGHT, Key.DOWN);

  private DemoFolder() {}

  /** Plays a little of every scene that saves, and returns what the demo leaves behind. */
  static Map<String, String> play() throws IOException {
    Path folder = Files.createTempDirectory("samples");
    for (Map.Entry<String, String> seed : SEEDS.entrySet()) {
      Path file = folder.resolve(seed.getKey());
      Files.createDirectories(file.getParent());
      Files.write(
          file, Resources.toByteArray(Resources.getResource(DemoDriver.class, seed.getValue())));
    }
    for (String scene : List.of("kroz", "superjack", "lily", "guild")) {
      try (DemoDriver demo = start(scene, folder)) {
        demo.demo().changePreferences(now -> now.withVolume(scene.length()));
        var random = new SeededRandom(1);
        for (int press = 0; press < 40; press++) {
          demo.tap(press < 8 ? Key.ENTER : random.pick(KEYS)).frames(10);
        }
      }
    }
    Map<String, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".json")).toList()) {
        texts.put(folder.relativize(file).toString().replace('\\', '/'), Files.readString(file));
      }
    }
    return texts;
  }

  /** Returns what the demo complains of when a scene opens on these files. */
  static List<String> notices(String scene, Map<String, String> texts, Path folder)
      throws IOException {
    for (Map.Entry<String, String> text : texts.entrySet()) {
      Path file = folder.resolve(text.getKey());
      Files.createDirectories(file.getParent());
      Files.writeString(file, text.getValue());
    }
    try (DemoDriver demo = start(scene, folder)) {
      return List.copyOf(demo.frames(2).demo().notices());
    }
  }

  /** Returns the scene that reads a file. */
  static String sceneOf(String file) {
    String first = file.split("[/.]", -1)[0];
    return first.equals("settings") || first.equals("bindings") ? "menu" : first;
  }

  private static DemoDriver start(String scene, Path folder) {
    return DemoDriver.start(scene, new Launch(Engine.COMPILED, 1, folder));
  }
}

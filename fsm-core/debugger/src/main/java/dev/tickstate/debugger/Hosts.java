package dev.tickstate.debugger;

import com.google.common.io.Files;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Carries a file's renames into the files that mount it, at any depth, whose rows name its states
 * as {@code mount/state}. It reads every file as it is on disk, and writes none.
 */
final class Hosts {
  private final ChartFolder folder;
  private final String renamedIn;
  private final Map<String, String> renames;
  private final Map<String, Sketch> sketches = new HashMap<>();

  private Hosts(ChartFolder folder, String renamedIn, Map<String, String> renames) {
    this.folder = folder;
    this.renamedIn = renamedIn;
    this.renames = renames;
  }

  /**
   * Returns the new text of each file that has to change, by its name.
   *
   * @throws Refusal if one cannot be changed in those rows alone
   */
  static Map<String, Rewrite> following(
      ChartFolder folder, String file, Map<String, String> renames) {
    Map<String, Rewrite> rewrites = new TreeMap<>();
    if (!renames.isEmpty()) {
      Hosts hosts = new Hosts(folder, file, renames);
      for (String host : folder.possibleHosts()) {
        if (!host.equals(file)) {
          hosts.rewrite(host).ifPresent(rewrite -> rewrites.put(host, rewrite));
        }
      }
    }
    return rewrites;
  }

  private Optional<Rewrite> rewrite(String host) {
    return read(host).flatMap(stored -> {
      Sketch sketch = Sketch.of(stored.text());
      sketches.put(host, sketch);
      Yaml changed = ChartEdits.changeReferences(
          sketch.document, name -> follow(host, name).or(() -> Optional.of(name)));
      if (changed.get("rows").meaning().equals(sketch.document.get("rows").meaning())) {
        return Optional.empty();
      }
      try {
        return Optional.of(
            new Rewrite(stored, YamlPrinter.print(stored.text(), sketch.document, changed)));
      } catch (Refusal refusal) {
        throw new Refusal(
            refusal.status,
            "the rename cannot reach " + host + ", where a YAML anchor would carry it further."
                + " Write its rows out in that file's text");
      }
    });
  }

  /** Returns what a file is to call a state from now on, or nothing if it has no such state. */
  private Optional<String> follow(String file, String name) {
    Sketch sketch = sketches.computeIfAbsent(
        file, any -> Sketch.of(read(file).map(StoredText::text).orElse("")));
    if (sketch.find(name).isPresent()) {
      return Optional.of(newName(file, name));
    }
    for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
      String parent = name.substring(0, slash);
      for (Yaml mount : mountsOf(sketch, parent)) {
        Optional<String> inner = follow(fileOf(mount, file), name.substring(slash + 1));
        if (inner.isPresent()) {
          return Optional.of(newName(file, parent) + "/" + inner.get());
        }
      }
    }
    return Optional.empty();
  }

  private String newName(String file, String state) {
    return file.equals(renamedIn) ? renames.getOrDefault(state, state) : state;
  }

  private static List<Yaml> mountsOf(Sketch sketch, String state) {
    return sketch.find(state).map(it -> it.properties().get("mount").items()).orElse(List.of());
  }

  /** A mount is a path from its host's folder, with or without the ending. */
  private static String fileOf(Yaml mount, String host) {
    String path = (mount.kind == Yaml.Kind.MAP ? mount.get("file") : mount).text.strip();
    return Files.simplifyPath(host.substring(0, host.lastIndexOf('/') + 1)
        + path.replace('\\', '/')
        + (ChartFolder.isChartFile(path) ? "" : ".yaml"));
  }

  /** If a file that cannot be edited names a renamed state, checking the chart says so. */
  private Optional<StoredText> read(String file) {
    try {
      return Optional.of(StoredText.read(folder.path(), file));
    } catch (IOException | InvalidPathException cannotBeEdited) {
      return Optional.empty();
    }
  }
}

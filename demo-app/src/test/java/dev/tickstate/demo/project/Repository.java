package dev.tickstate.demo.project;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The checkout's own files. Tests run in their module's folder. */
final class Repository {
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

  private Repository() {}

  static List<Path> files(String suffix) {
    List<Path> found = new ArrayList<>();
    collect(ROOT.toFile(), suffix, found);
    Collections.sort(found);
    return found;
  }

  private static void collect(File folder, String suffix, List<Path> found) {
    for (File file : folder.listFiles()) {
      if (file.isFile() && file.getName().endsWith(suffix)) {
        found.add(file.toPath());
      } else if (file.isDirectory() && !file.getName().matches("\\..*|target")) {
        collect(file, suffix, found);
      }
    }
  }

  static String read(Path file) {
    try {
      return Files.readString(file).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Set<String> exportedPackages() {
    Stream<String> declared = files("module-info.java").stream()
        .flatMap(
            file -> Pattern.compile("exports ([\\w.]+);").matcher(read(file)).results())
        .map(export -> export.group(1));
    return Stream.concat(declared, Stream.of(Modules.ROOT + Modules.WITHOUT_DESCRIPTOR))
        .collect(Collectors.toSet());
  }
}

package dev.tickstate.demo.project;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The project's modules, each named by its root package without {@code dev.tickstate}. */
final class Modules {
  static final String ROOT = "dev.tickstate.";

  /** libGDX does not run on the module path, so its add-on is a plain jar of one package. */
  static final String WITHOUT_DESCRIPTOR = "fsm.gdx";

  static final JavaClasses CLASSES = new ClassFileImporter()
      .withImportOption(location -> !location.contains("/test-classes/"))
      .importPackages("dev.tickstate");

  private static final List<String> DESCRIPTORS = Repository.files("module-info.java").stream()
      .filter(file -> !file.startsWith(Repository.ROOT.resolve("docs")))
      .map(Repository::read)
      .toList();

  static final List<String> LIBRARIES = Stream.concat(
          DESCRIPTORS.stream()
              .map(source ->
                  source.replaceAll("(?s).*\\bmodule dev\\.tickstate\\.([\\w.]+) \\{.*", "$1")),
          Stream.of(WITHOUT_DESCRIPTOR))
      .toList();

  private Modules() {}

  static String of(JavaClass type) {
    return LIBRARIES.stream()
        .filter(module -> type.getName().startsWith(ROOT + module + "."))
        .max(Comparator.comparingInt(String::length))
        .orElse("demo");
  }

  /** Returns the packages that are exported to everyone, or to this module by name. */
  static Set<String> packagesOpenTo(String module) {
    Set<String> packages = new TreeSet<>(Repository.exportedPackages());
    Pattern qualified =
        Pattern.compile("exports ([\\w.]+) to\\b[^;]*\\s" + Pattern.quote(ROOT + module) + "[,;]");
    DESCRIPTORS.forEach(
        source -> qualified.matcher(source).results().forEach(to -> packages.add(to.group(1))));
    return packages;
  }
}

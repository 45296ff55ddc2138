package dev.tickstate.demo.cli;

import com.google.common.base.Ascii;
import dev.tickstate.demo.stage.CheckReport;
import dev.tickstate.fsm.text.PoFile;
import dev.tickstate.multichecker.file.MenuFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Adds to a report on menus what is wrong with their translations. */
final class TranslationCheck {
  private TranslationCheck() {}

  /** Checks the named files, and if the menus are a folder, the .po files in and below it. */
  static CheckReport extend(CheckReport report, Path menus, List<Path> named) {
    if (!report.details().has("menus")) {
      return report;
    }
    List<String> errors = new ArrayList<>(report.errors());
    List<String> warnings = new ArrayList<>(report.warnings());
    List<String> languages = new ArrayList<>();
    Set<Path> files = new TreeSet<>(named);
    try (Stream<Path> found = Files.walk(menus)) {
      found.filter(file -> isTranslation(menus.relativize(file))).forEach(files::add);
    } catch (IOException | UncheckedIOException e) {
      errors.add(menus + ": it cannot be searched for translations: " + e.getMessage());
    }
    if (files.isEmpty() && errors.isEmpty()) {
      return report;
    }
    MenuFile written = MenuFile.readAll(menus);
    for (Path file : files) {
      try (InputStream bytes = Files.newInputStream(file)) {
        PoFile translations = PoFile.read(file.toString(), bytes);
        languages.add(translations.language().toLanguageTag());
        written
            .checkTranslations(translations)
            .forEach(warning -> warnings.add(warning.toString()));
      } catch (NoSuchFileException e) {
        errors.add(file + ": there is no such file");
      } catch (IOException e) {
        errors.add(file + ": it cannot be read: " + e.getMessage());
      } catch (IllegalArgumentException e) {
        errors.add(String.valueOf(e.getMessage()));
      }
    }
    return new CheckReport(
        report.summary() + ", translated into " + String.join(", ", languages),
        errors,
        warnings,
        report.details().toBuilder().putStrings("languages", languages).build());
  }

  private static boolean isTranslation(Path below) {
    String name = below.toString().replace('\\', '/');
    return Ascii.toLowerCase(name).endsWith(".po") && !("/" + name).contains("/.");
  }
}

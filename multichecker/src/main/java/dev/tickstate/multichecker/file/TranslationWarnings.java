package dev.tickstate.multichecker.file;

import com.google.common.base.Ascii;
import dev.tickstate.fsm.text.PoFile;
import dev.tickstate.fsm.text.TextPattern;
import dev.tickstate.fsm.yaml.OneLine;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.multichecker.internal.TextIds;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Compares one language's translations with the texts of some menus. */
final class TranslationWarnings {
  private final PoFile file;
  private final Map<String, PoFile.Entry> entries = new LinkedHashMap<>();
  private final List<MenuWarning> warnings = new ArrayList<>();

  TranslationWarnings(PoFile file) {
    this.file = file;
    file.entries().forEach(entry -> entries.put(entry.id(), entry));
  }

  List<MenuWarning> find(List<WrittenText> texts) {
    Set<String> used = new TreeSet<>();
    for (WrittenText text : texts) {
      // The UI looks a text up by its id, and then by its words.
      PoFile.Entry entry =
          translated(text.id()).or(() -> translated(text.text())).orElse(null);
      used.add(text.id());
      if (entry == null) {
        warnIfMissing(text);
      } else {
        used.add(entry.id());
        check(entry, text.text(), text.arguments());
      }
    }
    for (PoFile.Entry entry : file.entries()) {
      if (used.contains(entry.id())) {
        continue;
      }
      if (TextIds.isOne(entry.id())) {
        warn(entry, "unused: no menu has the text '" + entry.id() + "'");
      } else if (entry.translation().isEmpty()) {
        warn(entry, "missing: '" + entry.id() + "' has no translation");
      } else {
        check(entry, entry.original(), 0);
      }
    }
    return warnings;
  }

  private Optional<PoFile.Entry> translated(String id) {
    return Optional.ofNullable(entries.get(id))
        .filter(entry -> !entry.translation().isEmpty());
  }

  private void warnIfMissing(WrittenText text) {
    Place place = text.place();
    // The library has its own words in these languages.
    boolean builtIn =
        place == null && List.of("en", "de").contains(file.language().getLanguage());
    if (builtIn || text.text().chars().noneMatch(Character::isLetter)) {
      return;
    }
    String problem = "missing: '" + text.id() + "' has no translation";
    String words = ": " + quoted(text.text());
    PoFile.Entry entry = entries.get(text.id());
    if (entry != null) {
      warn(
          entry, problem + (entry.isFuzzy() ? " but a fuzzy one, which is not shown" : "") + words);
    } else {
      warnings.add(
          place == null
              ? new MenuWarning(file.name(), 1, 1, problem + words)
              : MenuWarning.at(place, problem + " in " + file.name() + words));
    }
  }

  private void check(PoFile.Entry entry, String original, int given) {
    String name = "'" + entry.id() + "'";
    if (!entry.original().equals(original)) {
      warn(
          entry,
          "stale: " + name + " translates " + quoted(entry.original()) + ", which is now "
              + quoted(original));
    } else if (entry.isFuzzy()) {
      warn(entry, "stale: " + name + " is marked fuzzy, since its original has changed");
    }
    List<Integer> wanted = argumentsOf(original);
    List<Integer> read = argumentsOf(entry.translation());
    // A language may need an argument that the original can do without, such as a gender.
    if (!read.containsAll(wanted)
        || read.stream().anyMatch(i -> i >= given && !wanted.contains(i))) {
      warn(
          entry,
          "arguments differ: " + name + " reads " + listed(read) + " but its original reads "
              + listed(wanted));
    }
    if (!read.isEmpty()) {
      List<String> forms = TextPattern.parse(entry.translation()).missingForms(file.language());
      if (!forms.isEmpty()) {
        warn(entry, "forms missing: " + name + " needs the plural's " + String.join(", ", forms));
      }
    }
  }

  /** A msgid is not checked when it is read, so it may be malformed. */
  private static List<Integer> argumentsOf(String text) {
    try {
      return TextPattern.isMeant(text) ? TextPattern.parse(text).arguments() : List.of();
    } catch (IllegalArgumentException malformed) {
      return List.of();
    }
  }

  private static String listed(List<Integer> arguments) {
    return arguments.isEmpty()
        ? "none"
        : arguments.stream().map(index -> "{" + index + "}").collect(Collectors.joining(", "));
  }

  private static String quoted(String text) {
    return "\"" + Ascii.truncate(text, 60, "...") + "\"";
  }

  private void warn(PoFile.Entry entry, String problem) {
    warnings.add(new MenuWarning(file.name(), entry.line(), 1, OneLine.of(problem)));
  }
}

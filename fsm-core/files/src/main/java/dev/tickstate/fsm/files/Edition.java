package dev.tickstate.fsm.files;

import static dev.tickstate.fsm.files.ChartFileKind.CHARTS;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.yaml.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The checked charts of one version of a set of files. It does not change once it is made. */
final class Edition {
  /** A file's chart with certain types of states and events. */
  record Wanted(String file, Class<?> states, Class<?> events) {
    static Wanted withStrings(String file) {
      return new Wanted(file, String.class, String.class);
    }
  }

  /** A chart, with the versions of the files that it was made from. */
  private record Made(
      Chart<Object, Object, Object> chart, List<Document> from, List<ChartProblem> warnings) {}

  final Library library;
  private final Vocabulary<?> words;
  /** Whether the library holds a whole folder, rather than the files that were asked for. */
  private final boolean wholeFolder;

  private final Map<Wanted, Made> made = new LinkedHashMap<>();
  /** What the game has asked for, and so has to be made again after every edit. */
  private final List<Wanted> inUse;

  private Edition(
      Library library,
      Vocabulary<?> words,
      boolean wholeFolder,
      List<Wanted> inUse,
      Map<Wanted, Made> earlier) {
    this.library = library;
    this.words = words;
    this.wholeFolder = wholeFolder;
    this.inUse = inUse;
    for (Wanted wanted : inUse) {
      requireWhole(wanted.file);
      make(wanted, earlier);
    }
    if (wholeFolder) {
      Set<String> covered = new HashSet<>();
      inUse.forEach(wanted -> covered.add(wanted.file));
      for (String file : library.texts().keySet()) {
        library.withMounts(library.document(file)).stream()
            .filter(document -> !document.file.equals(file))
            .forEach(document -> covered.add(document.file));
      }
      library.texts().keySet().stream()
          .filter(file -> !covered.contains(file))
          .forEach(file -> make(Wanted.withStrings(file), earlier));
    }
  }

  static Edition first(Library library, Vocabulary<?> words, boolean wholeFolder) {
    return new Edition(library, words, wholeFolder, List.of(), Map.of());
  }

  /**
   * Returns the edition of other texts. A chart whose files are unchanged stays the same object.
   */
  Edition next(Library edited) {
    return new Edition(edited, words, wholeFolder, inUse, made);
  }

  Edition with(Wanted wanted) {
    List<Wanted> more = new ArrayList<>(inUse);
    more.add(wanted);
    // A library of its own, so that a file which is refused now is read afresh next time.
    return new Edition(library.with(library.texts()), words, wholeFolder, more, made);
  }

  /** Checks an edit of some files, and returns the chart of one. */
  ChartReport trial(String file, Map<String, String> changed) {
    Map<String, String> texts = library.texts();
    texts.putAll(changed);
    Edition next = next(library.with(texts));
    Document edited = next.library.document(file);
    Optional<Made> own = next.made.entrySet().stream()
        .filter(each -> each.getKey().file.equals(file))
        .map(Map.Entry::getValue)
        .findFirst();
    Chart<?, ?, ?> chart;
    if (own.isPresent()) {
      chart = own.get().chart;
    } else if (next.made.values().stream().anyMatch(host -> host.from.contains(edited))) {
      // Its hosts have checked it. Its own constants need not name words of the game's.
      chart = new Reading(next.library, edited, Vocabulary.standIn(), Ids.STRINGS).anyChart();
    } else {
      chart = next.make(Wanted.withStrings(file), made).chart;
    }
    List<ChartProblem> warnings = new ArrayList<>();
    next.made.values().stream()
        .filter(each -> each.from.contains(edited))
        .forEach(each -> warnings.addAll(each.warnings));
    return new ChartReport(Optional.of(chart), sorted(warnings));
  }

  private void requireWhole(String file) {
    for (Document.State end : library.document(file).openEnds()) {
      throw end.key()
          .place()
          .error("a chart that the game runs has no entry or exit point at its top level; only a"
              + " mounted file has");
    }
  }

  private Made make(Wanted wanted, Map<Wanted, Made> earlier) {
    Document top = library.document(wanted.file);
    List<Document> from = List.copyOf(library.withMounts(top));
    Made chart = earlier.get(wanted);
    if (chart == null || !chart.from.equals(from)) {
      Reading reading = new Reading(library, top, words, new Ids(wanted.events));
      var built =
          top.openEnds().isEmpty() ? reading.chart(new Ids(wanted.states)) : reading.anyChart();
      chart = new Made(built, from, reading.report(built, true).problems());
    }
    made.put(wanted, chart);
    return chart;
  }

  Chart<Object, Object, Object> chart(Wanted wanted) {
    return requireNonNull(made.get(wanted)).chart;
  }

  List<String> filesOf(Wanted wanted) {
    return requireNonNull(made.get(wanted)).from.stream().map(each -> each.file).toList();
  }

  List<ChartProblem> warnings() {
    return sorted(made.values().stream().flatMap(each -> each.warnings.stream()).toList());
  }

  private static List<ChartProblem> sorted(List<ChartProblem> problems) {
    Set<ChartProblem> distinct = new TreeSet<>(Reading.BY_PLACE);
    distinct.addAll(problems);
    return List.copyOf(distinct);
  }

  List<String> names() {
    return made.keySet().stream()
        .filter(wanted -> library.document(wanted.file).openEnds().isEmpty())
        .map(wanted -> Document.withoutEnding(wanted.file))
        .distinct()
        .sorted()
        .toList();
  }

  String fileOf(String name) {
    Set<String> files = library.texts().keySet();
    if (!wholeFolder || files.contains(Document.withEnding(name))) {
      return Document.withEnding(name);
    }
    List<String> found =
        files.stream().filter(file -> Document.withoutEnding(file).equals(name)).toList();
    if (found.isEmpty()) {
      found = files.stream()
          .filter(file -> library.document(file).chartName.equals(name))
          .toList();
    }
    Place place = Place.wholeFile(CHARTS, Document.withEnding(name));
    if (found.isEmpty()) {
      throw Unknown.error(place, "chart", name, names());
    } else if (found.size() > 1) {
      throw place.error("the files " + found + " all have that chart; ask for one by its file");
    }
    return found.get(0);
  }
}

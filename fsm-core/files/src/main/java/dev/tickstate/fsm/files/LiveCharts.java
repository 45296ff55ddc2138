package dev.tickstate.fsm.files;

import static dev.tickstate.fsm.files.ChartFileKind.CHARTS;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.ReloadableChart;
import dev.tickstate.fsm.files.Edition.Wanted;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Sources;
import dev.tickstate.fsm.yaml.Watcher;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Chart files that follow their edits while the game runs. Machines, crowds and worlds of these
 * charts move to the new version in place, so references to them stay valid. A reload is all or
 * nothing: after a bad edit, every old chart runs on.
 *
 * <pre>{@code
 * LiveCharts<Wolf> live = LiveCharts.load(Path.of("charts"), words);
 * Crowd<String, String, Wolf> pack = Crowd.of(live.chart("wolf"));
 *
 * // Between ticks, a few times a second:
 * if (live.reloadIfChanged()) {
 *   live.error().ifPresent(error -> notices.add(error.getMessage()));
 * }
 * }</pre>
 *
 * <p>Rows that would follow one another without end, which {@link ChartFile#check} only warns of,
 * are refused here. It belongs to the thread that ticks the machines, except for {@link #check},
 * {@link #names}, {@link #files}, {@link #fileOf} and {@link #warnings}, which any thread may call.
 *
 * @param <C> the type of the context object
 * @since 0.3.0
 */
public final class LiveCharts<C> {
  private final Vocabulary<C> words;
  private final @Nullable Path folder;
  private final Map<Wanted, ReloadableChart<Object, Object, Object>> handedOut =
      new LinkedHashMap<>();
  private final Watcher<ChartFileException> watcher;
  private volatile Edition running;

  /** The files of the last reload, sound or not. */
  private Library latest;

  /** A source cannot be listed, so these are the files that charts have needed, as last read. */
  private final Map<String, Optional<String>> watched = new TreeMap<>();

  private Map<String, Map<String, String>> renamesByFile = Map.of();
  private List<String> repairs = List.of();
  private volatile BiPredicate<List<String>, RuntimeException> catcher = (files, failure) -> false;

  private LiveCharts(Vocabulary<C> words, @Nullable Path folder, Library library) {
    this.words = requireNonNull(words);
    this.folder = folder;
    this.latest = library;
    this.running = Edition.first(library, words, folder != null);
    this.watcher = new Watcher<>(
        ChartFileException.class, new Sources(library.texts()), this::readAgain, this::install);
  }

  /**
   * Reads and checks every {@code .yaml} and {@code .yml} file in a folder and below it, at most
   * 1,000. Names that start with a dot are left out. A file that another mounts is checked with the
   * constants that its hosts give it.
   *
   * @throws ChartFileException if it is no folder or holds no chart file, or a file has a mistake
   */
  public static <C> LiveCharts<C> load(Path folder, Vocabulary<C> words) {
    return new LiveCharts<>(words, folder, new Library(textsIn(folder), file -> null, ""));
  }

  /**
   * Takes files from a source, such as a jar or a game's assets. Each is read when {@link #chart}
   * first names it, and watched from then on.
   */
  public static <C> LiveCharts<C> load(ChartSource source, Vocabulary<C> words) {
    return new LiveCharts<>(words, null, new Library(Map.of(), requireNonNull(source), ""));
  }

  /**
   * Returns the newest version of a chart, with strings for states and events. Whatever is started
   * from it follows later edits.
   *
   * @param name a file's name without {@code .yaml}, such as {@code bosses/witch}, or in a folder
   *     what a file has under {@code chart}
   * @throws ChartFileException if there is no such chart, or it has a mistake
   */
  public Chart<String, String, C> chart(String name) {
    return chart(name, String.class, String.class);
  }

  /**
   * As {@link #chart(String)}, with enums as in {@link ChartFile#chart(Vocabulary, Class, Class)}.
   * An edit can then use only the constants that they have.
   */
  @SuppressWarnings("unchecked")
  public <S, E> Chart<S, E, C> chart(String name, Class<S> states, Class<E> events) {
    Wanted wanted = new Wanted(fileOf(name), states, events);
    ReloadableChart<Object, Object, Object> chart = handedOut.get(wanted);
    if (chart == null) {
      running = running.with(wanted);
      chart = ReloadableChart.of(running.chart(wanted));
      chart.catchFailures(failure -> catcher.test(running.filesOf(wanted), failure));
      handedOut.put(wanted, chart);
      watchNewFiles(running.library);
    }
    return (Chart<S, E, C>) chart.current();
  }

  /**
   * Returns what the newest version of a chart's file states under {@code about}, each of the type
   * that {@link Vocabulary#fact} gave.
   *
   * @throws ChartFileException if there is no such chart, or it has a mistake
   */
  public Map<String, Object> about(String name) {
    // A source's file is only read, and watched, once its chart has been made.
    if (folder == null && !names().contains(name)) {
      chart(name);
    }
    return About.read(running.library.document(fileOf(name)), words);
  }

  /**
   * Reads the files again and, if a text differs or a file came or went, moves all that runs to the
   * new charts. No action runs. Each call reads every file, so a few calls a second are enough.
   *
   * @return whether there is news: charts were replaced, or an edit failed and {@link #error()}
   *     says why
   * @throws IllegalStateException if a machine of a changed chart is in the middle of a step
   */
  public boolean reloadIfChanged() {
    boolean news = watcher.reloadIfChanged();
    if (news) {
      watchNewFiles(latest);
    }
    return news;
  }

  /**
   * Reloads now, for an editor that has renamed states, so that machines stay in them.
   *
   * @param file the edited file, as {@link #fileOf} names it
   * @param renamedStates the new name for each old one, as that file writes them
   * @return whether it succeeded; if not, {@link #error()} says why
   */
  public boolean reload(String file, Map<String, String> renamedStates) {
    renamesByFile = Map.of(file, Map.copyOf(renamedStates));
    try {
      watcher.saw(null);
      reloadIfChanged();
      return error().isEmpty();
    } finally {
      renamesByFile = Map.of();
    }
  }

  /**
   * As {@link ReloadableChart#catchFailures}, for all these charts.
   *
   * @param catcher it is also given the failing chart's file, and those that it mounts
   */
  public void catchFailures(BiPredicate<List<String>, RuntimeException> catcher) {
    this.catcher = requireNonNull(catcher);
  }

  /** Returns why the files as last read are not the ones running, until an edit repairs them. */
  public Optional<ChartFileException> error() {
    return watcher.error();
  }

  /** Returns a sentence for each change that the last reload made to running machines. */
  public List<String> repairs() {
    return error().isPresent() ? List.of() : repairs;
  }

  /** Returns the warnings about the files that are running, by file and line. */
  public List<ChartProblem> warnings() {
    return running.warnings();
  }

  /**
   * Returns what a reload would find if some files, old or new, had these texts, and changes
   * nothing. Files that mount them are checked too.
   *
   * @param file the one whose chart and warnings are wanted
   * @param texts the new texts by file; other files count as they are running
   */
  public ChartReport check(String file, Map<String, String> texts) {
    try {
      return running.trial(file, texts);
    } catch (ChartFileException e) {
      return ChartReport.of(e);
    }
  }

  /** Returns the sorted names of the charts, leaving out files that are only mounted by others. */
  public List<String> names() {
    return running.names();
  }

  /** Returns the sorted names of all the files that are running, as {@link #fileOf} gives them. */
  public List<String> files() {
    return List.copyOf(running.library.texts().keySet());
  }

  /**
   * Returns a chart's file as errors and definitions name it: relative to the folder, with
   * {@code /} between folders.
   *
   * @throws ChartFileException if the folder has no such chart
   */
  public String fileOf(String name) {
    return running.fileOf(name);
  }

  /** Returns the folder, unless the files come from a source. */
  public Optional<Path> folder() {
    return Optional.ofNullable(folder);
  }

  /** Returns the vocabulary that it was given. */
  public Vocabulary<C> vocabulary() {
    return words;
  }

  private static Map<String, String> textsIn(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw Place.wholeFile(CHARTS, folder.toString()).error("there is no such folder");
    }
    String separator = folder.getFileSystem().getSeparator();
    Map<String, String> texts = new TreeMap<>();
    Sources.read(CHARTS, folder).texts().forEach((path, text) -> {
      Path inside = folder.relativize(folder.getFileSystem().getPath(path));
      texts.put(inside.toString().replace(separator, "/"), text);
    });
    return texts;
  }

  private Sources readAgain() {
    if (folder != null) {
      return new Sources(textsIn(folder));
    }
    watched.replaceAll((file, before) -> latest.tryToRead(file));
    return watchedTexts();
  }

  private Sources watchedTexts() {
    Map<String, String> texts = new TreeMap<>();
    watched.forEach((file, text) -> text.ifPresent(it -> texts.put(file, it)));
    return new Sources(texts);
  }

  /** Notes the files that a library has read for the first time, which is not an edit. */
  private void watchNewFiles(Library library) {
    if (folder == null) {
      Map<String, String> texts = library.texts();
      for (String file : library.asked()) {
        watched.putIfAbsent(file, Optional.ofNullable(texts.get(file)));
      }
      watcher.saw(watchedTexts());
    }
  }

  private void install(Sources edited) {
    latest = running.library.with(edited.texts());
    Edition next = running.next(latest);
    List<ReloadableChart.Change> changes = new ArrayList<>();
    List<String> changedFiles = new ArrayList<>();
    try {
      handedOut.forEach((wanted, chart) -> {
        if (!next.chart(wanted).equals(running.chart(wanted))) {
          changedFiles.add(wanted.file());
          var renames = Renames.of(renamesByFile, wanted, running, next);
          changes.add(chart.changeTo(next.chart(wanted), renames));
        }
      });
      repairs = List.copyOf(ReloadableChart.apply(changes));
    } catch (SaveException | MachineException | IllegalArgumentException e) {
      throw Place.wholeFile(CHARTS, String.join(", ", changedFiles))
          .error("the running machines cannot follow this edit: " + e.getMessage(), e);
    }
    running = next;
  }
}

package dev.tickstate.fsm.files;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * A chart written in YAML, with the files that it mounts. Reading checks all that can be checked
 * without the game, and {@link #chart(Vocabulary)} checks the names. It is immutable and
 * thread-safe. For files that change while the game runs, use {@link LiveCharts}.
 *
 * <pre>{@code
 * Chart<String, String, Wolf> wolf = ChartFile.read(Path.of("wolf.yaml")).chart(words);
 * }</pre>
 *
 * <p>Files are UTF-8, or UTF-16 with a byte-order mark. Each has at most 2 MiB. A chart has at most
 * 1,000 mounts, 16 deep, and with those written out 250,000 states, transitions, tasks, actions and
 * conditions. The jar holds a JSON schema for editors,
 * {@code dev/tickstate/fsm/files/chart.schema.json}.
 *
 * @since 0.3.0
 */
public final class ChartFile {
  private final Library library;
  private final Document document;

  private ChartFile(Library library, String file) {
    checkArgument(!file.isEmpty(), "A chart file needs a name");
    this.library = library;
    this.document = library.document(file);
    new Reading(library, document, Vocabulary.standIn(), Ids.STRINGS).anyChart();
  }

  /**
   * Reads a file, and those that it mounts from its folder and below.
   *
   * @throws ChartFileException if one cannot be read or has a mistake
   */
  public static ChartFile read(Path file) {
    String name = String.valueOf(file.getFileName());
    String shown = file.toString();
    String folder = shown.substring(0, Math.max(0, shown.length() - name.length()));
    ChartSource siblings = other -> Files.newInputStream(file.resolveSibling(other));
    return new ChartFile(new Library(Map.of(), siblings, folder), name);
  }

  /**
   * Reads a file and those that it mounts from a source, such as a jar or a game's assets.
   *
   * @throws ChartFileException if one cannot be read or has a mistake
   */
  public static ChartFile read(String name, ChartSource source) {
    return new ChartFile(new Library(Map.of(), requireNonNull(source), ""), name);
  }

  /**
   * Reads the text of a file that mounts no other.
   *
   * @param name what errors call it
   * @throws ChartFileException if it has a mistake
   */
  public static ChartFile parse(String name, String text) {
    ChartSource alone = other -> {
      throw new IOException("ChartFile.parse takes one text; to mount files, use ChartFile.read");
    };
    return new ChartFile(new Library(Map.of(name, text), alone, ""), name);
  }

  /**
   * Returns the text of a file that gives the same definition. Its actions, conditions and numbers
   * keep their names, which a vocabulary then has to hold; those without a name are numbered. A
   * mounted fragment is written out in place.
   *
   * @throws IllegalArgumentException if the chart has one of Spring's initial actions, or two names
   *     that a file would spell alike
   */
  public static String print(ChartDefinition<?, ?> definition) {
    return new Printer<>(definition).text();
  }

  /** Returns the name under {@code chart}, or else the file's without its ending. */
  public String name() {
    return document.chartName;
  }

  /**
   * Returns what it states under {@code about}, each of the type that {@link Vocabulary#fact} gave.
   *
   * @throws ChartFileException if the vocabulary lacks one of them, or wants another type
   */
  public Map<String, Object> about(Vocabulary<?> words) {
    return About.read(document, words);
  }

  /**
   * Makes its chart, with strings for states and events. None of the game's code runs.
   *
   * @throws ChartFileException if it uses a word that the vocabulary lacks, or uses one wrongly
   */
  public <C> Chart<String, String, C> chart(Vocabulary<C> words) {
    return chart(words, String.class, String.class);
  }

  /**
   * Makes its chart with the game's own enums. A name matches a constant in any letter case, and
   * the mounted state {@code fight/bite} is {@code FIGHT_BITE}, or else {@code BITE}.
   *
   * @param states an enum, or {@code String.class}
   * @param events an enum, or {@code String.class}
   * @throws ChartFileException as {@link #chart(Vocabulary)} does, or if a name is no constant
   */
  @SuppressWarnings("unchecked")
  public <S, E, C> Chart<S, E, C> chart(Vocabulary<C> words, Class<S> states, Class<E> events) {
    return (Chart<S, E, C>)
        new Reading(library, document, words, new Ids(events)).chart(new Ids(states));
  }

  /**
   * Returns its first error with this vocabulary, or else its warnings: the findings of
   * {@link dev.tickstate.fsm.tools.Checks} at their lines, and constants, tasks and events that
   * nothing uses. Without the game, pass {@link Vocabulary#standIn()}.
   */
  public ChartReport check(Vocabulary<?> words) {
    try {
      Reading reading = new Reading(library, document, words, Ids.STRINGS);
      return reading.report(reading.anyChart(), false);
    } catch (ChartFileException e) {
      return ChartReport.of(e);
    }
  }
}

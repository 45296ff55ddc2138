package dev.tickstate.debugger;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.ReloadableChart;
import dev.tickstate.fsm.files.ChartFile;
import dev.tickstate.fsm.files.ChartFileException;
import dev.tickstate.fsm.files.ChartProblem;
import dev.tickstate.fsm.files.ChartReport;
import dev.tickstate.fsm.files.ChartSource;
import dev.tickstate.fsm.files.Vocabulary;
import dev.tickstate.fsm.save.SaveException;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One chart file that runs with no game: a single machine, whose questions the designer answers.
 */
final class Sandbox implements ChartFolder, Inspectable {
  private static final int MILLIS_A_TICK = 16;
  private static final int MAX_ENTRIES_SEARCHED = 10_000;

  private final Path folder;
  private final String file;
  private final StandIns standIns = new StandIns();

  /** The file, and then those that it has mounted. */
  private final Set<String> files = new CopyOnWriteArraySet<>();

  private volatile Vocabulary<?> words = standIns.vocabulary();
  private @Nullable ReloadableChart<Object, Object, Object> chart;
  private @Nullable Machine<Object, Object, Object> machine;
  private String failure = "";

  private Sandbox(Path folder, String file) {
    this.folder = folder;
    this.file = file;
    files.add(file);
    reload(file, Map.of());
  }

  static Sandbox open(Path file) {
    checkArgument(
        ChartFolder.isChartFile(file.toString()), "%s: a chart file's name ends in .yaml", file);
    try {
      if (Files.notExists(file)) {
        Files.writeString(file, Editor.FIRST_TEXT, CREATE_NEW);
      }
      Path real = file.toRealPath();
      Path folder = requireNonNull(real.getParent());
      String name = String.valueOf(real.getFileName());
      var unused = StoredText.read(folder, name);
      return new Sandbox(folder, name);
    } catch (IOException e) {
      String cause = e instanceof NoSuchFileException ? "there is no such folder" : e.getMessage();
      throw new UncheckedIOException(file + " cannot be edited: " + cause, e);
    }
  }

  @Override
  public Path path() {
    return folder;
  }

  @Override
  public List<String> files() {
    return List.copyOf(files);
  }

  /** The folder may be any, even a whole home folder, so only its nearest entries are looked at. */
  @Override
  public List<String> possibleHosts() {
    var entries = com.google.common.io.Files.fileTraverser().breadthFirst(folder.toFile());
    Stream<String> near = Streams.stream(entries)
        .limit(MAX_ENTRIES_SEARCHED)
        .filter(File::isFile)
        .map(entry -> folder.relativize(entry.toPath()).toString().replace(File.separator, "/"))
        .filter(name -> ChartFolder.isChartFile(name) && !("/" + name).contains("/."));
    return Stream.concat(files.stream(), near).distinct().toList();
  }

  @Override
  public Vocabulary<?> vocabulary() {
    return words;
  }

  List<StandIns.Answer> answers() {
    return standIns.answersTo(words);
  }

  void answer(StandIns.Answer answer) {
    standIns.set(answer);
  }

  @Override
  public List<ChartProblem> check(String changed, Map<String, String> texts) {
    return read(texts, standIns.vocabulary()).problems();
  }

  private ChartReport read(Map<String, String> drafts, Vocabulary<?> vocabulary) {
    ChartSource source = name -> {
      String draft = drafts.get(name);
      var bytes = draft == null
          ? Files.newInputStream(folder.resolve(name))
          : new ByteArrayInputStream(draft.getBytes(UTF_8));
      files.add(name);
      return bytes;
    };
    try {
      return ChartFile.read(file, source).check(vocabulary);
    } catch (ChartFileException e) {
      return new ChartReport(Optional.empty(), List.of(e.problem()));
    }
  }

  @Override
  @SuppressWarnings("unchecked")
  public Reloaded reload(String changed, Map<String, String> renamedStates) {
    Vocabulary<?> fresh = standIns.vocabulary();
    ChartReport report = read(Map.of(), fresh);
    if (report.chart().isEmpty()) {
      return new Reloaded(List.of(), Optional.of(report.problems().get(0).toString()));
    }
    var next = (Chart<Object, Object, Object>) report.chart().get();
    words = fresh;
    if (chart != null && machine != null) {
      try {
        Map<String, String> renames = inFull(machine.chart(), changed, renamedStates);
        return new Reloaded(chart.reload(next, renames), Optional.empty());
      } catch (SaveException | MachineException cannotBeFitted) {
        machine = null;
      }
    }
    List<String> repairs = chart == null ? List.of() : List.of("the machine starts again");
    chart = ReloadableChart.of(next);
    restart();
    return new Reloaded(repairs, Optional.empty());
  }

  /** Turns the names that one file uses into those of the whole chart, with its mounts. */
  private static Map<String, String> inFull(
      Chart<?, ?, ?> chart, String file, Map<String, String> renames) {
    Map<String, String> full = new HashMap<>();
    for (var state : chart.definition().states()) {
      String name = state.name();
      if (state.place().filter(place -> place.file().equals(file)).isPresent()) {
        name = name.substring(0, name.length() - state.label().length())
            + renames.getOrDefault(state.label(), state.label());
      }
      for (var outer = state.parent(); outer.isPresent(); outer = outer.get().parent()) {
        String mount = outer.get().name() + "/";
        if (state.name().startsWith(mount)) {
          name = full.get(outer.get().name()) + "/" + name.substring(mount.length());
          break;
        }
      }
      full.put(state.name(), name);
    }
    full.entrySet().removeIf(each -> each.getKey().equals(each.getValue()));
    return full;
  }

  /** Starts the machine afresh, on the game's thread. */
  void restart() {
    failure = "";
    try {
      machine = chart == null ? null : chart.current().start(this);
    } catch (MachineException e) {
      fail(e);
    }
  }

  private void fail(MachineException e) {
    machine = null;
    failure = String.valueOf(e.getMessage());
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return machine == null ? List.of() : List.of(machine);
  }

  @Override
  public void inspect(Inspection inspection) {
    if (!failure.isEmpty()) {
      inspection.condition(failure, false);
    }
    standIns.inspect(inspection);
  }

  /** Lets time pass, on a thread of its own, whenever the page asks for that. */
  Thread play(LiveGame game, Controls controls) {
    Thread thread = new Thread(
        () -> {
          try {
            while (!Thread.interrupted()) {
              if (game.beginTick()) {
                tick();
              }
              Thread.sleep(controls.owesSteps() ? 0 : MILLIS_A_TICK);
            }
          } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
          }
        },
        "tickstate-sandbox");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private void tick() {
    standIns.beginTick();
    try {
      if (machine != null) {
        machine.tick();
      }
    } catch (MachineException e) {
      fail(e);
    }
  }
}

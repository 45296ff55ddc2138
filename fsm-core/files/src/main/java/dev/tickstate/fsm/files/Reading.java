package dev.tickstate.fsm.files;

import static dev.tickstate.fsm.files.ChartFileKind.CHARTS;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.ChartException;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.ChartTransition.Trigger;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.tools.Checks;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;

/** The making of one chart from a file and those that it mounts. */
final class Reading {
  /** Lists, named tasks and mounts multiply each other, so the file's size bounds nothing. */
  static final int MAX_PARTS = 250_000;

  private static final String HOST = "(host)";
  private static final String OUTSIDE = "(outside)";

  static final Comparator<ChartProblem> BY_PLACE = Comparator.comparing(ChartProblem::file)
      .thenComparingInt(ChartProblem::line)
      .thenComparingInt(ChartProblem::column)
      .thenComparing(ChartProblem::message);

  final Library library;
  final Vocabulary<?> vocabulary;
  final EventUses events;
  final List<Scope> scopes = new ArrayList<>();
  private final Document top;
  private final Set<ChartProblem> warnings = new TreeSet<>(BY_PLACE);
  private long parts;

  Reading(Library library, Document top, Vocabulary<?> vocabulary, Ids eventIds) {
    this.library = library;
    this.top = top;
    this.vocabulary = vocabulary;
    this.events = new EventUses(eventIds);
  }

  /** As {@link #chart}, but a file that can only be mounted is given a host. */
  Chart<Object, Object, Object> anyChart() {
    return top.openEnds().isEmpty() ? chart(Ids.STRINGS) : define(this::writeHost);
  }

  Chart<Object, Object, Object> chart(Ids stateIds) {
    return define(chart -> new StateWriter(Scope.outermost(this, top), stateIds, chart).write());
  }

  private void writeHost(ChartBuilder<Object, Object, Object> host) {
    host.at(ChartFileKind.placeOf(top.regions.get(0).states().get(0).key())).states(HOST, OUTSIDE);
    host.state(HOST)
        .<Object>mount(
            part -> new StateWriter(Scope.outermost(this, top), Ids.STRINGS, part).write(),
            id -> id);
    host.from(HOST).on("(leave)").to(OUTSIDE);
    host.from(OUTSIDE).on("(enter)").to(HOST);
    for (Document.State end : top.openEnds()) {
      if (end.kind() == StateKind.EXIT_POINT) {
        host.from(end.name()).to(OUTSIDE);
      } else {
        host.from(OUTSIDE).on("(enter " + end.name() + ")").to(end.name());
      }
    }
  }

  private Chart<Object, Object, Object> define(
      Consumer<ChartBuilder<Object, Object, Object>> writer) {
    library.withMounts(top);
    About.read(top, vocabulary);
    Function<Object, SeededRandom> generator = vocabulary.generator();
    try {
      Chart<Object, Object, Object> made = Chart.define(top.chartName, chart -> {
        if (generator != null) {
          chart.random(generator);
        }
        writer.accept(chart);
      });
      events.check(this);
      checkPayloads(made.definition());
      scopes.forEach(Scope::warnOfUnusedConstants);
      return made;
    } catch (ChartException e) {
      throw placeOf(e.place()).error(FileWords.of(e.problem()), e);
    }
  }

  /** An entry action on the payload would fail in play if a timer or a task led to it. */
  private void checkPayloads(ChartDefinition<Object, Object> chart) {
    for (ChartTransition<Object, Object> row : chart.transitions()) {
      Trigger trigger = row.trigger();
      if (trigger == Trigger.TIMER || trigger == Trigger.SUCCESS || trigger == Trigger.FAILURE) {
        for (ChartState<Object, Object> state : row.enters()) {
          if (state.entryActions().stream()
              .anyMatch(action -> action.payloadType().isPresent())) {
            throw placeOf(row.place())
                .error("this row has no payload, but the 'entry' of " + Unknown.quoted(state.name())
                    + " needs one; lead there with 'on', or move that action to such a row");
          }
        }
      }
    }
  }

  /**
   * Adds the design faults of the chart that was made to the warnings.
   *
   * @param live whether to refuse a loop of rows, which would stop a game that is running
   */
  ChartReport report(Chart<?, ?, ?> chart, boolean live) {
    for (Checks.Finding finding : Checks.run(chart)) {
      Checks.Kind kind = finding.kind();
      if (live && (kind == Checks.Kind.EVENTLESS_CYCLE || kind == Checks.Kind.ENDLESS_POLL)) {
        throw placeOf(finding.place()).error(FileWords.of(finding.toString()));
      }
      warn(placeOf(finding.place()), FileWords.of(finding.toString()));
    }
    return new ChartReport(Optional.of(chart), new ArrayList<>(warnings));
  }

  private Place placeOf(Optional<ChartDefinition.Place> place) {
    return place.map(at -> new Place(CHARTS, at.file(), at.line(), at.column())).orElse(top.start);
  }

  void warn(Place place, String message) {
    warnings.add(ChartProblem.at(false, place, message));
  }

  /** Counts states, transitions, tasks, actions, conditions and constants against the limit. */
  void spend(long count, Value where) {
    parts += count;
    if (parts > MAX_PARTS) {
      throw where
          .place()
          .error("with its lists, tasks and mounts written out, the chart passes the limit of"
              + " 250,000 parts");
    }
  }

  long spent() {
    return parts;
  }
}

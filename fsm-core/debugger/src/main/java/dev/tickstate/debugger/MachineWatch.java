package dev.tickstate.debugger;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.task.Status;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one machine, and notes what it does. */
final class MachineWatch<S, E> implements Watch, MachineListener<S, E> {
  /** Past this many in one tick, only notes that a breakpoint could be waiting for are kept. */
  private static final int MAX_NOTES = 200;

  private final MachineView<S, E> machine;
  private final Sender<E> sender;
  private final Charts charts;
  private final List<Note> notes = new ArrayList<>();

  /** The active states by what the machine reported, for when it cannot be asked. */
  private final Set<S> entered = new HashSet<>();

  private final TaskMarks<S, E> tasks = new TaskMarks<>();
  private Subscription subscription = () -> {};
  private ChartIndex<S, E> chart;
  private Track track;
  private List<Integer> active = List.of();
  private List<E> deferred = List.of();

  MachineWatch(String name, MachineView<S, E> machine, Sender<E> sender, Charts charts) {
    this.machine = machine;
    this.sender = sender;
    this.charts = charts;
    this.chart = charts.indexOf(machine.chart());
    this.track = new Track(name, chart, false);
  }

  /** Returns false for a member that has been removed from its crowd. */
  static boolean exists(MachineView<?, ?> machine) {
    try {
      var unused = machine.isFinished();
      return true;
    } catch (IllegalStateException removed) {
      return false;
    }
  }

  /** Begins to listen. The states in which it finds the machine count as just entered. */
  MachineWatch<S, E> listen() {
    machine.activeStates().forEach(this::onEntry);
    subscription = machine.addListener(this);
    return this;
  }

  /** Returns the index of the chart that the machine runs now, which a reload may have changed. */
  private ChartIndex<S, E> chart() {
    ChartIndex<S, E> now = charts.current(chart, machine.chart());
    if (!now.equals(chart)) {
      chart = now;
      track = track.on(now);
      tasks.forget();
      notes.add(Note.CHART_CHANGED);
    }
    return now;
  }

  @Override
  public synchronized void onTransition(ChartTransition<S, E> transition) {
    add(chart().taken(transition));
  }

  @Override
  public synchronized void onEntry(S state) {
    entered.add(state);
    add(chart().entered(state));
  }

  @Override
  public synchronized void onExit(S state) {
    entered.remove(state);
  }

  @Override
  public synchronized void onTaskEnd(ChartTask<S, E> task, Status outcome) {
    mark(task, outcome == Status.SUCCESS ? TaskMarks.SUCCEEDED : TaskMarks.FAILED);
  }

  @Override
  public synchronized void onTaskCancel(ChartTask<S, E> task) {
    mark(task, TaskMarks.CANCELLED);
  }

  private void mark(ChartTask<S, E> task, char outcome) {
    // A reload may cancel a task of the chart that it replaces.
    List<ChartState<S, E>> states = chart().definition.states();
    int index = task.state().index();
    if (index < states.size() && states.get(index).equals(task.state())) {
      tasks.ended(task, outcome);
    }
  }

  @Override
  public synchronized void onIgnored(E event) {
    add(
        notes.size() < MAX_NOTES
            ? Note.refused(
                chart().definition.nameOfEvent(event), machine.explain(event).toString())
            : Note.CUT);
  }

  private void add(Note note) {
    Note kept = notes.size() < MAX_NOTES || !notes.contains(note) ? note : Note.CUT;
    if (!kept.equals(Note.CUT) || !notes.contains(Note.CUT)) {
      notes.add(kept);
    }
  }

  @Override
  public synchronized Track track() {
    return track;
  }

  @Override
  public synchronized Reading read() {
    boolean exists = exists(machine);
    ChartIndex<S, E> index = chart();
    List<Integer> now = new ArrayList<>();
    List<Reading.Clock> clocks = new ArrayList<>();
    List<S> states = exists ? machine.activeStates() : List.of();
    boolean unheard = states.size() != entered.size() || !entered.containsAll(states);
    if (exists && unheard && notes.stream().noneMatch(note -> note.kind() == Note.Kind.NOTICE)) {
      notes.add(Note.JUMPED);
    }
    entered.clear();
    for (S state : states) {
      entered.add(state);
      now.add(index.indexOf(state));
      clocks.add(new Reading.Clock(
          index.indexOf(state),
          machine.ticksIn(state),
          ImmutableMap.copyOf(machine.timers(state))));
    }
    noteDeferred(exists ? machine.deferred() : List.of());
    active = now.equals(active) ? active : List.copyOf(now);
    Reading reading = new Reading(
        track,
        active,
        List.copyOf(notes),
        List.copyOf(clocks),
        List.of(),
        tasks.read(machine, Lists.transform(active, index.definition.states()::get)));
    notes.clear();
    return reading;
  }

  /** A listener is not told of a deferral, so it shows as a longer queue. */
  private void noteDeferred(List<E> waiting) {
    if (!waiting.equals(deferred)) {
      List<E> added = new ArrayList<>(waiting);
      deferred.forEach(added::remove);
      Lists.transform(added, chart.definition::nameOfEvent)
          .forEach(event -> add(Note.deferred(event)));
      deferred = List.copyOf(waiting);
    }
  }

  @Override
  public synchronized Reading heard() {
    List<Integer> now = chart.definition.states().stream()
        .filter(state -> entered.contains(state.id()))
        .map(ChartState::index)
        .toList();
    return new Reading(track, now, List.copyOf(notes), List.of(), List.of(), Map.of());
  }

  /** Prepares an event of the machine's chart, with the payload that the user typed. */
  synchronized Trial<S, E> trial(String event, String payloadType, String payloadText) {
    return new Trial<>(machine, this::send, chart().event(event), payloadType, payloadText);
  }

  private synchronized boolean send(E event, @Nullable Object payload) {
    int heard = notes.size();
    try {
      return sender.send(event, payload);
    } catch (MachineException failure) {
      notes.subList(heard, notes.size()).clear();
      notes.add(Note.takenBack(chart().definition.nameOfEvent(event), failure));
      throw new Refusal(
          Refusal.CONFLICT, "The machine was put back as it was. " + failure.getMessage());
    }
  }

  @Override
  public void close() {
    subscription.close();
  }
}

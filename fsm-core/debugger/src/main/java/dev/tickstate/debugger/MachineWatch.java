package dev.tickstate.debugger;

import com.google.common.collect.ImmutableMap;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.Explanation;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Reads one machine, and once it listens, notes what the machine does. */
final class MachineWatch<S, E> implements Watch, MachineListener<S, E> {
  /** Past this many in one tick, only notes that a breakpoint could be waiting for are kept. */
  private static final int MAX_NOTES = 200;

  private final MachineView<S, E> machine;
  private final Predicate<E> sender;
  private final ChartIndex<S, E> chart;
  private final Track track;
  private final List<Note> notes = new ArrayList<>();
  private Subscription subscription = () -> {};
  private List<Integer> active = List.of();

  MachineWatch(
      MachineView<S, E> machine, Predicate<E> sender, ChartIndex<S, E> chart, Track track) {
    this.sender = sender;
    this.machine = machine;
    this.chart = chart;
    this.track = track;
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

  @Override
  public void onTransition(ChartTransition<S, E> transition) {
    add(chart.taken(transition));
  }

  @Override
  public void onEntry(S state) {
    add(chart.entered(state));
  }

  @Override
  public void onIgnored(E event) {
    if (notes.size() < MAX_NOTES) {
      notes.add(new Note(
          Note.Kind.REFUSED,
          0,
          machine.chart().nameOfEvent(event),
          machine.explain(event).toString()));
    }
  }

  private void add(Note note) {
    if (notes.size() < MAX_NOTES || !notes.contains(note)) {
      notes.add(note);
    }
  }

  @Override
  public Track track() {
    return track;
  }

  @Override
  public Reading read() {
    List<Integer> now = new ArrayList<>();
    List<Reading.Clock> clocks = new ArrayList<>();
    for (S state : exists(machine) ? machine.activeStates() : List.<S>of()) {
      int index = chart.indexOf(state);
      now.add(index);
      clocks.add(new Reading.Clock(
          index, machine.ticksIn(state), ImmutableMap.copyOf(machine.timers(state))));
    }
    active = now.equals(active) ? active : List.copyOf(now);
    Reading reading =
        new Reading(track, active, List.copyOf(notes), List.copyOf(clocks), List.of());
    notes.clear();
    return reading;
  }

  /** Says what an event would do now. Guards run, and actions do not. */
  Map<String, Object> explain(int event) {
    Explanation<S, E> explanation = machine.explain(chart.event(event));
    return ImmutableMap.of(
        "fires", explanation.reason() == Explanation.Reason.FIRES, "text", explanation.toString());
  }

  /** Sends an event, and returns whether it fired a transition. */
  boolean send(int event) {
    // An action that lacks its payload would fail the machine, and with it the game.
    if (machine.explain(chart.event(event)).reason() == Explanation.Reason.WRONG_PAYLOAD) {
      throw new Refusal(Refusal.CONFLICT, "This event needs a payload, so it was not sent");
    }
    return sender.test(chart.event(event));
  }

  @Override
  public void close() {
    subscription.close();
  }
}

package dev.tickstate.debugger;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.StateKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Translates between a chart's own states, events and transitions and those of its outline. */
final class ChartIndex<S, E> {
  final Outline outline;

  /** The same for charts that were read from one configuration. */
  final String fingerprint;

  private final List<S> states;
  private final List<E> events;
  private final Map<S, Note> entries = new HashMap<>();
  private final Map<ChartTransition<S, E>, Note> transitions = new HashMap<>();

  ChartIndex(Chart<S, E, ?> chart) {
    states = chart.states();
    events = chart.events();
    states.forEach(state -> entries.put(state, Note.of(Note.Kind.ENTERED, entries.size())));
    for (ChartTransition<S, E> transition : chart.transitions()) {
      transitions.put(transition, Note.of(Note.Kind.TAKEN, transitions.size()));
    }
    outline = new Outline(
        chart.name(),
        states.stream().map(state -> outlineOf(chart, state)).toList(),
        chart.regions().stream().map(this::indicesOf).toList(),
        chart.transitions().stream().map(each -> outlineOf(chart, each)).toList(),
        events.stream().map(chart::nameOfEvent).toList());
    fingerprint = Integer.toHexString(outline.hashCode());
  }

  private Outline.State outlineOf(Chart<S, E, ?> chart, S state) {
    return new Outline.State(
        chart.nameOf(state),
        chart.labelOf(state),
        chart.kind(state),
        chart.parent(state).map(this::indexOf).orElse(Outline.NONE),
        chart.isInitial(state),
        chart.regions(state).stream().map(this::indicesOf).toList(),
        chart.fragmentIn(state).orElse(""),
        chart.notesOn(state));
  }

  private Outline.Transition outlineOf(Chart<S, E, ?> chart, ChartTransition<S, E> transition) {
    boolean lastBranch = chart.kind(transition.source()) == StateKind.CHOICE
        && transition.label().isEmpty();
    return new Outline.Transition(
        indicesOf(transition.sources()),
        indicesOf(transition.targets()),
        lastBranch ? "[else]" : transition.label(),
        transition.toString());
  }

  List<Integer> indicesOf(List<S> some) {
    return List.copyOf(Lists.transform(some, this::indexOf));
  }

  int indexOf(S state) {
    return entered(state).index();
  }

  Note entered(S state) {
    return requireNonNull(entries.get(state));
  }

  Note taken(ChartTransition<S, E> transition) {
    return requireNonNull(transitions.get(transition));
  }

  List<S> states() {
    return states;
  }

  E event(int index) {
    return events.get(index);
  }
}

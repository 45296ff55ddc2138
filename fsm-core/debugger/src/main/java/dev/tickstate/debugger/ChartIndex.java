package dev.tickstate.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.hash.Hashing;
import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.ChartRegion;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.StateKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Translates between a chart's own states, events and transitions and those of its outline. */
final class ChartIndex<S, E> {
  final ChartDefinition<S, E> definition;
  final Outline outline;

  /** The same for charts whose outlines are equal. */
  final String id;

  /** The files in which its states were written, its own first. */
  final List<String> files;

  private final List<Note> entries = new ArrayList<>();
  private final List<Note> taken = new ArrayList<>();
  private final Map<String, Integer> transitionsByText = new HashMap<>();

  ChartIndex(ChartDefinition<S, E> definition) {
    this.definition = definition;
    for (ChartState<S, E> state : definition.states()) {
      entries.add(new Note(Note.Kind.ENTERED, state.name(), "", "", 0));
    }
    outline = new Outline(
        definition.name(),
        definition.states().stream().map(this::outlineOfState).toList(),
        indicesIn(definition.regions()),
        definition.transitions().stream().map(this::add).toList(),
        definition.events().stream().map(this::outlineOfEvent).toList());
    files = definition.states().stream()
        .flatMap(state -> state.place().stream())
        .map(ChartDefinition.Place::file)
        .distinct()
        .toList();
    id = Hashing.murmur3_128().hashString(outline.toString(), UTF_8).toString();
  }

  private Outline.State outlineOfState(ChartState<S, E> state) {
    List<Outline.Step> steps = new ArrayList<>();
    state.task().ifPresent(root -> addSteps(root, 0, steps));
    return new Outline.State(
        state.name(),
        state.label(),
        state.kind(),
        state.parent().map(ChartState::index).orElse(Outline.NONE),
        state.region().initial().equals(state),
        indicesIn(state.regions()),
        state.fragment().orElse(""),
        state.notes(),
        steps,
        state.place());
  }

  private void addSteps(ChartTask<S, E> task, int depth, List<Outline.Step> steps) {
    steps.add(new Outline.Step(depth, task.toString(), task.place()));
    task.children().forEach(child -> addSteps(child, depth + 1, steps));
  }

  private List<List<Integer>> indicesIn(List<ChartRegion<S, E>> regions) {
    return regions.stream()
        .map(region -> region.states().stream().map(ChartState::index).toList())
        .toList();
  }

  private Outline.Event outlineOfEvent(E event) {
    return new Outline.Event(
        definition.nameOfEvent(event),
        PayloadTypes.of(definition, event).all().stream()
            .map(Payloads::describe)
            .toList());
  }

  private Outline.Transition add(ChartTransition<S, E> transition) {
    boolean lastBranch = definition.state(transition.source()).kind() == StateKind.CHOICE
        && transition.conditions().isEmpty()
        && transition.weight().isEmpty();
    String label = lastBranch ? ("[else] " + transition.label()).strip() : transition.label();
    String text = transition.toString();
    for (int number = 2; transitionsByText.containsKey(text); number++) {
      text = transition + " (" + number + ")";
    }
    transitionsByText.put(text, transition.index());
    String from = labelsOf(transition.sources());
    taken.add(
        transition.targets().isEmpty()
            ? new Note(Note.Kind.INTERNAL, text, label, "in " + from, 0)
            : new Note(
                Note.Kind.MOVE, text, from + " → " + labelsOf(transition.targets()), label, 0));
    return new Outline.Transition(
        transition.sources().stream().map(this::indexOf).toList(),
        transition.targets().stream().map(this::indexOf).toList(),
        label,
        text,
        transition.place());
  }

  private String labelsOf(List<S> some) {
    return some.stream().map(id -> definition.state(id).label()).collect(joining(", "));
  }

  int indexOf(S state) {
    return definition.state(state).index();
  }

  /** Returns the place of the transition that a note tells of, if this chart has it. */
  Optional<Integer> transitionIn(Note note) {
    return Optional.ofNullable(note.isTransition() ? transitionsByText.get(note.subject()) : null);
  }

  Note entered(S state) {
    return entries.get(indexOf(state));
  }

  Note taken(ChartTransition<S, E> transition) {
    return taken.get(transition.index());
  }

  S state(String name) {
    return definition.states().stream()
        .filter(state -> state.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "The chart has no state " + name))
        .id();
  }

  E event(String name) {
    return definition.events().stream()
        .filter(event -> definition.nameOfEvent(event).equals(name))
        .findFirst()
        .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "The chart has no event " + name));
  }
}

package dev.tickstate.fsm.internal.model;

import static dev.tickstate.fsm.internal.model.Definition.typed;

import dev.tickstate.fsm.ChartDefinition.Action;
import dev.tickstate.fsm.ChartDefinition.Place;
import dev.tickstate.fsm.ChartRegion;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.StateKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The public, read-only face of a {@link Node}, with what only tools need to know about it. */
@SuppressWarnings("unchecked")
public final class StateDefinition<S, E> implements ChartState<S, E> {
  public final Node node;
  public final List<Action<?>> onEntry = new ArrayList<>(0);
  public final List<Action<?>> onTick = new ArrayList<>(0);
  public final List<Action<?>> onExit = new ArrayList<>(0);
  public final List<String> deferredNames = new ArrayList<>(0);
  public @Nullable Place place;

  StateDefinition(Node node) {
    this.node = node;
  }

  static Node nodeOf(ChartState<?, ?> state) {
    return ((StateDefinition<?, ?>) state).node;
  }

  /** Returns the names of those actions that have one, joined for a diagram. */
  static String namesOf(List<Action<?>> actions) {
    List<String> names = new ArrayList<>();
    for (Action<?> action : actions) {
      action.name().ifPresent(names::add);
    }
    return String.join(", ", names);
  }

  @Override
  public S id() {
    return (S) node.id;
  }

  @Override
  public String name() {
    return node.name;
  }

  @Override
  public String label() {
    return node.label;
  }

  @Override
  public int index() {
    return node.index;
  }

  @Override
  public StateKind kind() {
    return node.kind;
  }

  @Override
  public ChartRegion<S, E> region() {
    return node.area.definition();
  }

  @Override
  public Optional<ChartState<S, E>> parent() {
    return region().parent();
  }

  @Override
  public List<ChartRegion<S, E>> regions() {
    return Definition.regionsOf(node.areas);
  }

  @Override
  public List<ChartState<S, E>> forkTargets() {
    return Definition.statesOf(node.forkTargets);
  }

  @Override
  public Optional<String> fragment() {
    return Optional.ofNullable(node.fragment);
  }

  @Override
  public List<Action<E>> entryActions() {
    return typed(onEntry);
  }

  @Override
  public List<Action<E>> tickActions() {
    return typed(onTick);
  }

  @Override
  public List<Action<E>> exitActions() {
    return typed(onExit);
  }

  @Override
  public List<dev.tickstate.fsm.ChartDefinition.Timer<E>> timers() {
    List<Object> own = new ArrayList<>();
    for (Timer timer : node.timers) {
      if (timer.row == null) {
        own.add(timer.described());
      }
    }
    return typed(own);
  }

  @Override
  public List<E> deferred() {
    return typed(node.deferred);
  }

  @Override
  public Optional<ChartTask<S, E>> task() {
    return Optional.ofNullable((ChartTask<S, E>) node.task);
  }

  @Override
  public List<ChartTransition<S, E>> transitions() {
    return typed(node.edges);
  }

  @Override
  public boolean covers(ChartState<S, E> other) {
    return node.covers(nodeOf(other));
  }

  @Override
  public boolean canBeActiveWith(ChartState<S, E> other) {
    return node.canBeActiveWith(nodeOf(other));
  }

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    note(notes, "entry", onEntry);
    if (!note(notes, "tick", onTick) && !onTick.isEmpty()) {
      notes.add("acts on each tick");
    }
    note(notes, "exit", onExit);
    if (node.task != null) {
      notes.add("does " + node.task.summary());
    }
    for (Timer timer : node.timers) {
      if (timer.row == null) {
        notes.add(
            timer.name + " " + timer.words() + (timer.delay.ticks() == 1 ? " tick" : " ticks"));
      }
    }
    for (String event : deferredNames) {
      notes.add("defers " + event);
    }
    return typed(notes);
  }

  private static boolean note(List<String> notes, String when, List<Action<?>> actions) {
    String names = namesOf(actions);
    return !names.isEmpty() && notes.add(when + " / " + names);
  }

  @Override
  public Optional<Place> place() {
    return Optional.ofNullable(place);
  }

  @Override
  public String toString() {
    return node.name;
  }
}

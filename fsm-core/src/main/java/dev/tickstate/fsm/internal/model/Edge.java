package dev.tickstate.fsm.internal.model;

import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.ChartRegion;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.TransitionKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A transition, with everything about it that does not depend on the active states. */
public final class Edge<S, E> implements ChartTransition<S, E> {
  public final int index;
  public final Node from;
  public final List<Node> to;
  public final @Nullable E trigger;
  public final @Nullable String triggerName;

  public @Nullable String name;
  /** The timer that belongs to this transition alone, in place of an event. */
  public @Nullable Timer timer;
  /** Whether it has no trigger and every tick tries it. */
  public boolean polled;
  /** Whether its timer, once ended, tries it again on every tick until its guards are true. */
  public boolean waitsForGuards;
  /** All of them must be true. They are tried in order. */
  public Condition[] guards = {};

  public Effect[] effects = {};
  public boolean local;
  /** The state that holds the fragment that declared it; null for the outermost configuration. */
  public @Nullable Node mount;
  /** The states that a join names as its sources; empty for any other transition. */
  public List<Node> joined = List.of();
  /** It waits until one state of every row is active: final states, or a join's sources. */
  public Node[][] awaited = {};
  /** The area whose active member it replaces, or null if it is internal. */
  public @Nullable Area domain;

  public Arrival[] arrivals = {};

  // What its author wrote. The guards and effects above may hold more, such as a task's outcome.
  public Trigger firesOn = Trigger.EVENTLESS;
  public final List<ChartDefinition.Condition<?>> conditions = new ArrayList<>(0);
  public final List<ChartDefinition.Action<?>> actions = new ArrayList<>(0);
  public @Nullable Rating rating;
  public ChartDefinition.@Nullable Place place;

  public Edge(
      int index, Node from, List<Node> to, @Nullable E trigger, @Nullable String triggerName) {
    this.index = index;
    this.from = from;
    this.to = List.copyOf(to);
    this.trigger = trigger;
    this.triggerName = triggerName;
  }

  @Override
  public boolean isUnconditional() {
    return guards.length == 0 && awaited.length == 0;
  }

  @Override
  @SuppressWarnings("unchecked")
  public S source() {
    return (S) from.id;
  }

  @Override
  @SuppressWarnings("unchecked")
  public List<S> sources() {
    return joined.isEmpty()
        ? List.of(source())
        : joined.stream().map(node -> (S) node.id).toList();
  }

  @Override
  @SuppressWarnings("unchecked")
  public List<S> targets() {
    return to.stream().map(node -> (S) node.id).toList();
  }

  @Override
  public Optional<E> event() {
    return Optional.ofNullable(trigger);
  }

  @Override
  public TransitionKind kind() {
    if (to.isEmpty()) {
      return TransitionKind.INTERNAL;
    }
    return local ? TransitionKind.LOCAL : TransitionKind.EXTERNAL;
  }

  @Override
  public Optional<String> guardName() {
    return conditions.stream()
        .map(ChartDefinition.Condition::name)
        .reduce((one, other) -> one + " and " + other);
  }

  /** Returns the words for what it waits for, or null if it has no trigger. */
  private @Nullable String cause() {
    return switch (firesOn) {
      case SUCCESS -> "success";
      case FAILURE -> "failure";
      case AWAITED_EVENT -> triggerName + " (awaited)";
      default -> timer == null ? triggerName : timer.words();
    };
  }

  @Override
  public String label() {
    List<String> words = new ArrayList<>();
    Optional.ofNullable(cause()).ifPresent(words::add);
    guardName()
        .ifPresent(names -> words.add((waitsForGuards ? "[as soon as " : "[") + names + "]"));
    weight().ifPresent(weight -> words.add(weight.toString()));
    String named = StateDefinition.namesOf(actions);
    if (!named.isEmpty()) {
      words.add("/ " + named);
    }
    return String.join(" ", words);
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public Trigger trigger() {
    return firesOn;
  }

  @Override
  public Optional<ChartDefinition.Timer<E>> timer() {
    return Optional.ofNullable(timer).map(Timer::described);
  }

  @Override
  public List<ChartDefinition.Condition<S>> conditions() {
    return Definition.typed(conditions);
  }

  @Override
  public Optional<ChartDefinition.Weight> weight() {
    return Optional.ofNullable(rating).map(Rating::described);
  }

  @Override
  public List<ChartDefinition.Action<E>> actions() {
    return Definition.typed(actions);
  }

  @Override
  public List<List<ChartState<S, E>>> awaits() {
    return Arrays.stream(awaited)
        .map(nodes -> Definition.<S, E>statesOf(Arrays.asList(nodes)))
        .toList();
  }

  @Override
  public Optional<ChartRegion<S, E>> changes() {
    return Optional.ofNullable(domain).map(Area::definition);
  }

  @Override
  public List<ChartState<S, E>> enters() {
    return Definition.statesOf(arrivals);
  }

  @Override
  public Optional<ChartState<S, E>> mountedIn() {
    return Optional.ofNullable(mount).map(Node::definition);
  }

  @Override
  public Optional<ChartDefinition.Place> place() {
    return Optional.ofNullable(place);
  }

  @Override
  public String toString() {
    String targets = to.stream().map(node -> node.name).collect(Collectors.joining(", "));
    String label = label();
    return from
        + (to.isEmpty() ? " (internal)" : " -> " + targets)
        + (trigger == null ? "" : " on")
        + (trigger == null && label.isEmpty() ? "" : " " + label);
  }
}

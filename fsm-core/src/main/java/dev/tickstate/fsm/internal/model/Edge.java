package dev.tickstate.fsm.internal.model;

import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.TransitionKind;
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

  public Edge(
      int index, Node from, List<Node> to, @Nullable E trigger, @Nullable String triggerName) {
    this.index = index;
    this.from = from;
    this.to = List.copyOf(to);
    this.trigger = trigger;
    this.triggerName = triggerName;
  }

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
    return Arrays.stream(guards).map(Condition::name).reduce((one, other) -> one + " and " + other);
  }

  /** Returns the name of its event or the words for its timer, or null if it has neither. */
  public @Nullable String cause() {
    return timer == null ? triggerName : timer.words();
  }

  @Override
  public String label() {
    String cause = cause();
    String guard = guardName().map(words -> "[" + words + "]").orElse("");
    return cause == null ? guard : cause + (guard.isEmpty() ? "" : " " + guard);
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

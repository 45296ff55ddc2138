package dev.tickstate.fsm.internal.model;

import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A state or pseudostate. */
public final class Node {
  public final Object id;
  public final String name;
  /** The name inside its fragment, which is what a diagram shows. */
  public final String label;

  public final StateKind kind;
  public final boolean pseudo;
  public final Area area;
  /** How many ancestors it has. */
  public final int depth;

  /** Position in a walk that visits parents first, so descendants follow without gaps. */
  public int index;

  public int lastDescendant;
  public Area[] areas = {};
  /** Whether its areas are two or more regions. */
  public boolean orthogonal;
  /** For a state that was declared as a fork, what it enters in place of its initial children. */
  public List<Node> forkTargets = List.of();

  public @Nullable String fragment;

  public Effect[] onEntry = {};
  public Effect[] onExit = {};
  public Effect[] onTick = {};
  public Timer[] timers = {};
  public List<Object> deferred = List.of();

  /**
   * The root of its behaviour tree. Its effects are the last tick effect and the first exit one.
   */
  public @Nullable TaskNode task;
  /** The cooldowns in that tree. */
  public TaskNode[] cooldowns = {};
  /** Whether it is a choice with weighted or scored rows. */
  public boolean picks;
  /** The slot that holds how its tree stands as a whole, or the row that such a choice picked. */
  public int taskSlot = Area.NO_SLOT;

  /** What snapshots record of it, kept from the first that did. Threads may race to set it. */
  public @Nullable SaveData outline;

  public final StateDefinition<?, ?> described = new StateDefinition<>(this);

  /** Its own transitions in declaration order: all of them, those with no trigger, and by event. */
  public final List<Edge<?, ?>> edges = new ArrayList<>();

  public final List<Edge<?, ?>> eventless = new ArrayList<>();
  public final Map<Object, List<Edge<?, ?>>> edgesByEvent = new LinkedHashMap<>();

  public Node(Object id, String name, String label, StateKind kind, Area area) {
    this.id = id;
    this.name = name;
    this.label = label;
    this.kind = kind;
    this.pseudo = kind.isPseudostate();
    this.area = area;
    this.depth = area.owner == null ? 0 : area.owner.depth + 1;
  }

  /** Returns a kind as it reads in a sentence. */
  public static String words(StateKind kind) {
    return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  public @Nullable Node parent() {
    return area.owner;
  }

  public boolean isFinal() {
    return kind == StateKind.FINAL;
  }

  public boolean isHistory() {
    return kind == StateKind.SHALLOW_HISTORY || kind == StateKind.DEEP_HISTORY;
  }

  /** Returns its own transitions on an event, or with null those that have no trigger. */
  public List<Edge<?, ?>> edgesOn(@Nullable Object event) {
    return event == null ? eventless : edgesByEvent.getOrDefault(event, List.of());
  }

  /** Whether {@code other} is this node or lies inside it. */
  public boolean covers(Node other) {
    return index <= other.index && other.index <= lastDescendant;
  }

  /** Whether one of the two holds the other, or they lie in regions that run side by side. */
  public boolean canBeActiveWith(Node other) {
    for (Node node = this; node != null && !node.covers(other); node = node.parent()) {
      if (node.area.memberCovering(other) != null) {
        return false;
      }
    }
    return true;
  }

  @SuppressWarnings("unchecked")
  public <S, E> ChartState<S, E> definition() {
    return (ChartState<S, E>) described;
  }

  @Override
  public String toString() {
    return name;
  }
}

package dev.tickstate.fsm.internal.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out which area a transition changes and what it enters there. */
public final class Routes {
  private Routes() {}

  /** Returns the area whose active member is replaced, or null if nothing is left or entered. */
  public static @Nullable Area domain(Edge<?, ?> edge) {
    if (edge.to.isEmpty()) {
      return null;
    }
    Node source = edge.from;
    Node target = edge.to.get(0);
    if (edge.local && source == target) {
      if (source.orthogonal) {
        throw Refusal.of("%s is local, but would restart several regions. Make it external.", edge);
      }
      return source.areas.length == 0 ? null : source.areas[0];
    }
    if (edge.local && source.covers(target)) {
      return areaBelow(source, target);
    }
    if (edge.local && target.covers(source)) {
      return areaBelow(target, source);
    }
    for (Node node = source; node != null; node = node.parent()) {
      if (holdsAll(node.area, edge.to)) {
        return node.area;
      }
    }
    throw Refusal.of(
        "%s leads from one top-level region to another. Put the regions inside one state, or let"
            + " the other region take an event.",
        edge);
  }

  private static boolean holdsAll(Area area, List<Node> nodes) {
    for (Node node : nodes) {
      if (area.memberCovering(node) == null) {
        return false;
      }
    }
    return true;
  }

  private static Area areaBelow(Node ancestor, Node descendant) {
    Node child = descendant;
    while (child.parent() != ancestor) {
      child = requireNonNull(child.parent());
    }
    return child.area;
  }

  /** Returns, outside in, what is entered in areas on the way to targets, or else by default. */
  public static Arrival[] arrivals(List<Node> targets, Area... areas) {
    List<Arrival> arrivals = new ArrayList<>();
    for (Area area : areas) {
      descend(area, targets, arrivals);
    }
    return arrivals.toArray(new Arrival[0]);
  }

  private static void descend(Area area, List<Node> targets, List<Arrival> arrivals) {
    Node chosen = null;
    boolean deeper = false;
    for (Node target : targets) {
      Node member = area.memberCovering(target);
      if (member != null && chosen != null && member != chosen) {
        throw Refusal.of(
            "States %s cannot be active together. Name at most one state of each region.", targets);
      }
      chosen = member == null ? chosen : member;
      deeper |= member != null && member != target;
    }
    Node node = chosen == null ? requireNonNull(area.initial) : chosen;
    arrivals.add(new Arrival(node, chosen == null));
    for (Area inner : node.areas) {
      descend(inner, deeper ? targets : node.forkTargets, arrivals);
    }
  }

  /** Returns the final states of each area of a composite that has any. */
  public static Node[][] finalStates(Node composite) {
    List<Node[]> rows = new ArrayList<>();
    for (Area area : composite.areas) {
      Node[] finals = area.nodes.stream().filter(Node::isFinal).toArray(Node[]::new);
      if (finals.length > 0) {
        rows.add(finals);
      }
    }
    return rows.toArray(new Node[0][]);
  }
}

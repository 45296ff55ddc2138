package dev.tickstate.fsm.internal.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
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

  /**
   * Returns what a composite's eventless rows wait for: the final states of each of its areas that
   * has any. If none has, it is done when the composites inside it are.
   */
  public static Node[][] finalStates(Node composite) {
    List<Node[]> rows = new ArrayList<>();
    for (Area area : composite.areas) {
      Node[] finals = area.nodes.stream().filter(Node::isFinal).toArray(Node[]::new);
      if (finals.length > 0) {
        rows.add(finals);
      }
    }
    if (rows.isEmpty()) {
      for (Area area : composite.areas) {
        rows.addAll(nestedFinalStates(area));
      }
    }
    return rows.toArray(new Node[0][]);
  }

  /**
   * Only one member is active, so each row accepts the final states of any member. A member with
   * fewer rows than another repeats its last.
   */
  private static List<Node[]> nestedFinalStates(Area area) {
    List<Node[][]> members = new ArrayList<>();
    int count = 0;
    for (Node member : area.nodes) {
      Node[][] own = finalStates(member);
      count = Math.max(count, own.length);
      if (own.length > 0) {
        members.add(own);
      }
    }
    List<Node[]> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      List<Node> row = new ArrayList<>();
      for (Node[][] own : members) {
        Collections.addAll(row, own[Math.min(i, own.length - 1)]);
      }
      rows.add(row.toArray(new Node[0]));
    }
    return rows;
  }
}

package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the states that can be entered but never left. */
final class DeadEnds {
  /** The transitions that some run takes, by the state that they leave whole. */
  private final Map<Node, List<Edge<?, ?>>> byStateLeft = new HashMap<>();
  /** The local transitions of a parent, which leave whichever member of an area is active. */
  private final Map<Area, List<Edge<?, ?>>> byAreaCleared = new HashMap<>();

  private DeadEnds(Model model, Reach reach) {
    for (Edge<?, ?> edge : model.edges) {
      Area domain = edge.domain;
      if (domain != null && reach.takes(edge)) {
        Node left = domain.memberCovering(edge.from);
        (left == null
                ? byAreaCleared.computeIfAbsent(domain, area -> new ArrayList<>())
                : byStateLeft.computeIfAbsent(left, node -> new ArrayList<>()))
            .add(edge);
      }
    }
  }

  static List<Node> find(Model model, Reach reach) {
    DeadEnds finder = new DeadEnds(model, reach);
    return Arrays.stream(model.nodes)
        .filter(node -> node.areas.length == 0 && !node.pseudo && reach.enters(node))
        .filter(node -> !(node.isFinal() && (node.parent() == null || node.area.region)))
        // A top level of one state has nowhere else to go, and is meant to stay.
        .filter(node -> node.parent() != null || node.area.nodes.size() > 1)
        .filter(node -> !finder.canLeave(node))
        .toList();
  }

  private boolean canLeave(Node leaf) {
    for (Node node = leaf; node != null; node = node.parent()) {
      if (anyLeaves(byStateLeft.get(node), leaf) || anyLeaves(byAreaCleared.get(node.area), leaf)) {
        return true;
      }
    }
    return false;
  }

  private static boolean anyLeaves(@Nullable List<Edge<?, ?>> edges, Node leaf) {
    return edges != null && edges.stream().anyMatch(edge -> leaves(edge, leaf));
  }

  private static boolean leaves(Edge<?, ?> edge, Node leaf) {
    return edge.from.canBeActiveWith(leaf)
        && Arrays.stream(edge.arrivals).noneMatch(arrival -> arrival.node() == leaf)
        && Arrays.stream(edge.awaited)
            .allMatch(row -> Arrays.stream(row).anyMatch(leaf::canBeActiveWith));
  }
}

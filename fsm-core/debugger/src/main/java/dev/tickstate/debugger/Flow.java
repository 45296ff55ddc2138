package dev.tickstate.debugger;

import com.google.common.graph.ElementOrder;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.MutableGraph;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the arrows that lead back against the flow from the initial states. ELK would take one that
 * crosses a border all the way round the chart; given it turned about, it takes the short way.
 */
final class Flow {
  private final Map<Box, List<Box>> paths = new HashMap<>();

  /** Siblings in depth-first post-order, so that an arrow with the flow leads to a lower rank. */
  private final Map<Box, Integer> ranks = new HashMap<>();

  private final MutableGraph<Box> siblings =
      GraphBuilder.directed().incidentEdgeOrder(ElementOrder.stable()).build();

  Flow(Drawing drawing) {
    add(drawing.page, List.of());
    for (Arrow arrow : drawing.arrows()) {
      List<Box> ends = siblingsAround(arrow);
      if (!ends.isEmpty()) {
        siblings.putEdge(ends.get(0), ends.get(1));
      }
    }
    // The dot of an initial state is the first of its siblings, so each search starts there.
    for (Box box : Traverser.forGraph(siblings).depthFirstPostOrder(siblings.nodes())) {
      ranks.put(box, ranks.size());
    }
  }

  boolean leadsBack(Arrow arrow) {
    List<Box> ends = siblingsAround(arrow);
    return !ends.isEmpty()
        && ranks.getOrDefault(ends.get(0), 0) < ranks.getOrDefault(ends.get(1), 0);
  }

  private void add(Box box, List<Box> above) {
    List<Box> path = new ArrayList<>(above);
    path.add(box);
    paths.put(box, path);
    siblings.addNode(box);
    box.children.forEach(child -> add(child, path));
  }

  /** Returns the two siblings that hold an arrow's ends; none if one end lies inside the other. */
  private List<Box> siblingsAround(Arrow arrow) {
    List<Box> from = paths.getOrDefault(arrow.from, List.of());
    List<Box> to = paths.getOrDefault(arrow.to, List.of());
    for (int depth = 0; depth < Math.min(from.size(), to.size()); depth++) {
      if (!from.get(depth).equals(to.get(depth))) {
        return List.of(from.get(depth), to.get(depth));
      }
    }
    return List.of();
  }
}

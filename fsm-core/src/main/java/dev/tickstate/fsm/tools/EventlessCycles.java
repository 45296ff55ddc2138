package dev.tickstate.fsm.tools;

import com.google.common.collect.Lists;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.MutableGraph;
import com.google.common.graph.Traverser;
import dev.tickstate.fsm.internal.model.Arrival;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the loops of eventless transitions in which a machine can never come to rest. */
final class EventlessCycles {
  /** The leaves that are always left at once, with every transition that may do it. */
  private final Map<Node, List<Edge<?, ?>>> restless = new LinkedHashMap<>();

  EventlessCycles(Model model) {
    for (Node node : model.nodes) {
      if (node.areas.length == 0 && !node.isHistory()) {
        collect(node);
      }
    }
    // A leaf with a way out to rest is no part of a loop, which may free those that lead to it.
    MutableGraph<Node> graph = graph();
    Deque<Node> doubtful = new ArrayDeque<>(restless.keySet());
    while (!doubtful.isEmpty()) {
      Node node = doubtful.remove();
      List<Edge<?, ?>> ways = restless.get(node);
      if (ways != null && ways.stream().anyMatch(edge -> next(edge).isEmpty())) {
        restless.remove(node);
        doubtful.addAll(graph.predecessors(node));
      }
    }
  }

  private void collect(Node leaf) {
    List<Edge<?, ?>> candidates = new ArrayList<>();
    for (Node node = leaf; node != null; node = node.parent()) {
      for (Edge<?, ?> edge : node.eventless) {
        boolean completes =
            edge.awaited.length == 1 && Arrays.asList(edge.awaited[0]).contains(leaf);
        if (edge.awaited.length != 1 || completes) {
          candidates.add(edge);
        }
        if (edge.isUnconditional() || (completes && edge.guards.length == 0)) {
          restless.put(leaf, candidates);
          return;
        }
      }
    }
  }

  private List<Node> next(Edge<?, ?> edge) {
    return Arrays.stream(edge.arrivals)
        .map(Arrival::node)
        .filter(restless::containsKey)
        .toList();
  }

  private MutableGraph<Node> graph() {
    MutableGraph<Node> graph = GraphBuilder.directed().allowsSelfLoops(true).build();
    restless.keySet().forEach(graph::addNode);
    restless.forEach((node, edges) ->
        edges.forEach(edge -> next(edge).forEach(target -> graph.putEdge(node, target))));
    return graph;
  }

  /** Returns the states of each loop, in declaration order. This is Kosaraju's algorithm. */
  List<List<Node>> find() {
    MutableGraph<Node> graph = graph();
    List<Node> finished = new ArrayList<>();
    Traverser.forGraph(graph).depthFirstPostOrder(graph.nodes()).forEach(finished::add);
    Set<Node> listed = new HashSet<>();
    List<List<Node>> cycles = new ArrayList<>();
    for (Node node : Lists.reverse(finished)) {
      List<Node> group = new ArrayList<>();
      if (listed.add(node)) {
        group.add(node);
      }
      for (int i = 0; i < group.size(); i++) {
        graph.predecessors(group.get(i)).stream().filter(listed::add).forEach(group::add);
      }
      if (group.size() > 1 || (group.size() == 1 && graph.hasEdgeConnecting(node, node))) {
        group.sort(Comparator.comparingInt(member -> member.index));
        cycles.add(group);
      }
    }
    cycles.sort(Comparator.comparingInt(cycle -> cycle.get(0).index));
    return cycles;
  }
}

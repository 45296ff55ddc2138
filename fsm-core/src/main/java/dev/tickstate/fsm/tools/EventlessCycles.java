package dev.tickstate.fsm.tools;

import com.google.common.collect.Lists;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.MutableGraph;
import com.google.common.graph.Traverser;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTransition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the loops of eventless transitions in which a machine can never come to rest. */
final class EventlessCycles<S, E> {
  /** The leaves that are always left at once, with every transition that may do it. */
  private final Map<ChartState<S, E>, List<ChartTransition<S, E>>> alwaysLeft =
      new LinkedHashMap<>();

  EventlessCycles(Rows<S, E> rows) {
    for (ChartState<S, E> state : rows.chart.states()) {
      if (state.regions().isEmpty() && !Rows.isHistory(state)) {
        collect(rows, state);
      }
    }
    // A leaf with a way out to rest is no part of a loop, which may free those that lead to it.
    MutableGraph<ChartState<S, E>> graph = graph();
    Deque<ChartState<S, E>> doubtful = new ArrayDeque<>(alwaysLeft.keySet());
    while (!doubtful.isEmpty()) {
      ChartState<S, E> state = doubtful.remove();
      List<ChartTransition<S, E>> ways = alwaysLeft.get(state);
      if (ways != null && ways.stream().anyMatch(row -> next(row).isEmpty())) {
        alwaysLeft.remove(state);
        doubtful.addAll(graph.predecessors(state));
      }
    }
  }

  private void collect(Rows<S, E> rows, ChartState<S, E> leaf) {
    List<ChartTransition<S, E>> candidates = new ArrayList<>();
    for (ChartState<S, E> state : Rows.itselfAndAncestors(leaf)) {
      for (ChartTransition<S, E> row : rows.on(state, null)) {
        List<List<ChartState<S, E>>> awaits = row.awaits();
        boolean completes = awaits.size() == 1 && awaits.get(0).contains(leaf);
        if (awaits.size() != 1 || completes) {
          candidates.add(row);
        }
        if (row.isUnconditional() || (completes && row.conditions().isEmpty())) {
          alwaysLeft.put(leaf, candidates);
          return;
        }
      }
    }
  }

  private List<ChartState<S, E>> next(ChartTransition<S, E> row) {
    return row.enters().stream().filter(alwaysLeft::containsKey).toList();
  }

  private MutableGraph<ChartState<S, E>> graph() {
    MutableGraph<ChartState<S, E>> graph =
        GraphBuilder.directed().allowsSelfLoops(true).build();
    alwaysLeft.keySet().forEach(graph::addNode);
    alwaysLeft.forEach((state, ways) ->
        ways.forEach(row -> next(row).forEach(target -> graph.putEdge(state, target))));
    return graph;
  }

  /** Returns the states of each loop, in declaration order. This is Kosaraju's algorithm. */
  List<List<ChartState<S, E>>> find() {
    MutableGraph<ChartState<S, E>> graph = graph();
    List<ChartState<S, E>> finished = new ArrayList<>();
    Traverser.forGraph(graph).depthFirstPostOrder(graph.nodes()).forEach(finished::add);
    Set<ChartState<S, E>> listed = new HashSet<>();
    List<List<ChartState<S, E>>> cycles = new ArrayList<>();
    for (ChartState<S, E> state : Lists.reverse(finished)) {
      List<ChartState<S, E>> group = new ArrayList<>();
      if (listed.add(state)) {
        group.add(state);
      }
      for (int i = 0; i < group.size(); i++) {
        graph.predecessors(group.get(i)).stream().filter(listed::add).forEach(group::add);
      }
      if (group.size() > 1 || (group.size() == 1 && graph.hasEdgeConnecting(state, state))) {
        group.sort(Comparator.comparingInt(ChartState::index));
        cycles.add(group);
      }
    }
    cycles.sort(Comparator.comparingInt(cycle -> cycle.get(0).index()));
    return cycles;
  }
}

package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.internal.machine.ModelChart;
import dev.tickstate.fsm.internal.model.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds sequences of events for tests. It runs the chart without its actions, trying both answers
 * of each guard, so a walk holds only if the real guards answer as it assumes.
 *
 * <p>A task's outcome and a weighted pick count as guards. Events that a task or an action's own
 * code sends are unknown to it, a computed delay counts as one tick, and one step tries at most 256
 * combinations of answers.
 *
 * @since 0.2.0
 */
public final class Walks {
  private Walks() {}

  /**
   * Returns a walk with the fewest steps after which the machine rests in the state, or nothing if
   * there is none.
   *
   * @throws IllegalArgumentException if the chart has no such state
   * @throws IllegalStateException if the search passes 100,000 combinations of states and timers
   */
  public static <S, E> Optional<Walk<S, E>> to(Chart<S, E, ?> chart, S state) {
    Node goal = ModelChart.modelOf(chart).declared(state);
    Exploration<S, E> search = new Exploration<>(chart);
    for (var visit = search.next(); visit != null; visit = search.next()) {
      if (visit.frame().isActive(goal)) {
        return Optional.of(visit.walk());
      }
    }
    return Optional.empty();
  }

  /**
   * Returns walks that together take every transition that any walk can take. Each starts from a
   * new machine. {@link Checks} explains most of those that none can.
   *
   * @throws IllegalStateException if the search passes 100,000 combinations of states and timers
   */
  public static <S, E> List<Walk<S, E>> covering(Chart<S, E, ?> chart) {
    Reach<S, E> reach = new Reach<>(new Rows<>(chart));
    Set<Object> missing = new HashSet<>();
    chart.transitions().stream().filter(reach::takes).forEach(missing::add);
    Deque<Walk<S, E>> longestFirst = new ArrayDeque<>();
    Exploration<S, E> search = new Exploration<>(chart);
    while (!missing.isEmpty()) {
      Exploration.Visit<S, E> visit = search.next();
      if (visit == null) {
        break;
      }
      if (missing.removeAll(new HashSet<>(visit.step().transitions()))) {
        longestFirst.push(visit.walk());
      }
    }
    // A longer walk often takes all that a shorter one does.
    Set<Object> covered = new HashSet<>();
    Deque<Walk<S, E>> needed = new ArrayDeque<>();
    for (Walk<S, E> walk : longestFirst) {
      if (covered.addAll(walk.transitions())) {
        needed.push(walk);
      }
    }
    return List.copyOf(needed);
  }
}

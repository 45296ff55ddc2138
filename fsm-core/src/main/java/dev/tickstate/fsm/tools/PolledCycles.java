package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.ChartDefinition.Condition;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.ChartTransition.Trigger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds rings of states that polled rows with the same conditions lead round, with no action on the
 * way that could make those conditions false.
 */
final class PolledCycles<S, E> {
  private final Rows<S, E> rows;
  /** Each state with the conditions under which it was followed, so that none is followed twice. */
  private final Set<List<Object>> followed = new HashSet<>();

  PolledCycles(Rows<S, E> rows) {
    this.rows = rows;
  }

  /** Returns the rows of each ring, in the order taken. */
  List<List<ChartTransition<S, E>>> find() {
    List<List<ChartTransition<S, E>>> rings = new ArrayList<>();
    for (ChartTransition<S, E> row : rows.chart.transitions()) {
      // Plain Spring lambdas all have one name, and whileIn changes as the machine moves.
      if (row.trigger() == Trigger.POLLED
          && row.conditions().stream()
              .allMatch(test -> test.states().isEmpty() && !test.name().equals("guard"))) {
        List<ChartTransition<S, E>> ring = ringFrom(rows.source(row), row.conditions());
        if (ring.size() > 1 && ring.stream().anyMatch(each -> each.trigger() == Trigger.POLLED)) {
          rings.add(ring);
        }
      }
    }
    return rings;
  }

  private List<ChartTransition<S, E>> ringFrom(ChartState<S, E> start, List<Condition<S>> truths) {
    List<ChartState<S, E>> states = new ArrayList<>();
    List<ChartTransition<S, E>> path = new ArrayList<>();
    ChartState<S, E> state = start;
    while (followed.add(List.of(state, truths))) {
      ChartTransition<S, E> row = idleWayOut(state, truths);
      if (row == null) {
        return List.of();
      }
      states.add(state);
      path.add(row);
      state = row.enters().get(0);
    }
    return states.contains(state) ? path.subList(states.indexOf(state), path.size()) : List.of();
  }

  /** Returns the row that leaves a state at once, if it leads to a sibling and runs no action. */
  private @Nullable ChartTransition<S, E> idleWayOut(
      ChartState<S, E> state, List<Condition<S>> truths) {
    boolean acts = !state.entryActions().isEmpty() || !state.exitActions().isEmpty();
    return state.transitions().stream()
        .filter(row -> row.trigger() == Trigger.POLLED || row.trigger() == Trigger.EVENTLESS)
        .filter(row -> row.awaits().isEmpty() && truths.containsAll(row.conditions()))
        .findFirst()
        .filter(row -> !acts && row.actions().isEmpty() && row.weight().isEmpty())
        .filter(row -> row.enters().size() == 1 && row.enters().get(0).region() == state.region())
        .orElse(null);
  }
}

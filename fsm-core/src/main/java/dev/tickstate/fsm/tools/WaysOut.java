package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.ChartRegion;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.StateKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the transitions by which a machine can get out of a leaf. */
final class WaysOut<S, E> {
  private final Rows<S, E> rows;
  private final Reach<S, E> reach;
  /**
   * The transitions that some run takes, by the state that they leave whole. A parent's local
   * transition leaves whichever child is active, so it is listed under that region.
   */
  private final Map<Object, List<ChartTransition<S, E>>> byWhatIsLeft = new HashMap<>();

  WaysOut(Rows<S, E> rows, Reach<S, E> reach) {
    this.rows = rows;
    this.reach = reach;
    for (ChartTransition<S, E> row : rows.chart.transitions()) {
      if (row.changes().isPresent() && reach.takes(row)) {
        ChartRegion<S, E> region = row.changes().get();
        Object left = region.stateCovering(rows.source(row)).<Object>map(s -> s).orElse(region);
        byWhatIsLeft.computeIfAbsent(left, key -> new ArrayList<>()).add(row);
      }
    }
  }

  /** Returns the leaves that can be entered, and in which a machine is not meant to stay. */
  List<ChartState<S, E>> passingLeaves() {
    return rows.chart.states().stream()
        .filter(state -> state.regions().isEmpty() && !state.kind().isPseudostate())
        .filter(reach::enters)
        .filter(state -> state.kind() != StateKind.FINAL
            || (state.parent().isPresent() && !state.region().isParallel()))
        // A top level of one state has nowhere else to go, and is meant to stay.
        .filter(state -> state.parent().isPresent() || state.region().states().size() > 1)
        .toList();
  }

  Stream<ChartTransition<S, E>> from(ChartState<S, E> leaf) {
    return Rows.itselfAndAncestors(leaf).stream()
        .flatMap(state -> Stream.of(state, state.region()))
        .flatMap(left -> byWhatIsLeft.getOrDefault(left, List.of()).stream())
        .filter(row -> leaves(row, leaf));
  }

  private boolean leaves(ChartTransition<S, E> row, ChartState<S, E> leaf) {
    return rows.source(row).canBeActiveWith(leaf)
        && !row.enters().contains(leaf)
        && row.awaits().stream().allMatch(any -> any.stream().anyMatch(leaf::canBeActiveWith));
  }
}

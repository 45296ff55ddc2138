package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.StateKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A definition's transitions, by their source and event. */
final class Rows<S, E> {
  final ChartDefinition<S, E> chart;
  private final Map<Key, List<ChartTransition<S, E>>> rivals = new HashMap<>();

  private record Key(int source, Optional<?> event) {}

  Rows(Chart<S, E, ?> chart) {
    this.chart = chart.definition();
    for (ChartTransition<S, E> row : this.chart.transitions()) {
      if (row.timer().isEmpty()) {
        rivals
            .computeIfAbsent(new Key(source(row).index(), row.event()), key -> new ArrayList<>())
            .add(row);
      }
    }
  }

  ChartState<S, E> source(ChartTransition<S, E> row) {
    return chart.state(row.source());
  }

  /** Returns a state's own transitions on an event, or with null those with no event or timer. */
  List<ChartTransition<S, E>> on(ChartState<S, E> state, @Nullable E event) {
    return rivals.getOrDefault(new Key(state.index(), Optional.ofNullable(event)), List.of());
  }

  static boolean isHistory(ChartState<?, ?> state) {
    return state.kind() == StateKind.SHALLOW_HISTORY || state.kind() == StateKind.DEEP_HISTORY;
  }

  static <S, E> List<ChartState<S, E>> itselfAndAncestors(ChartState<S, E> state) {
    List<ChartState<S, E>> path = new ArrayList<>();
    for (var next = Optional.of(state); next.isPresent(); next = next.get().parent()) {
      path.add(next.get());
    }
    return path;
  }
}

package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTransition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds timers whose events reach no transition, or the wrong one, and rows that they may miss. */
final class TimerFaults {
  /** Two states, or one twice, and the name of the event that their timers send. */
  record Fault(ChartState<?, ?> state, ChartState<?, ?> other, String event) {}

  private TimerFaults() {}

  /** Returns the timers whose event no state takes or defers while they run. */
  static <S, E> List<Fault> unheard(Rows<S, E> rows) {
    Map<E, List<ChartState<S, E>>> hearers = new HashMap<>();
    for (ChartState<S, E> state : rows.chart.states()) {
      Stream.concat(
              state.transitions().stream().flatMap(row -> row.event().stream()),
              state.deferred().stream())
          .forEach(
              event -> hearers.computeIfAbsent(event, key -> new ArrayList<>()).add(state));
    }
    List<Fault> faults = new ArrayList<>();
    for (ChartState<S, E> state : rows.chart.states()) {
      for (ChartDefinition.Timer<E> timer : state.timers()) {
        E event = timer.event().orElseThrow();
        if (rows.on(state, event).isEmpty()
            && hearers.getOrDefault(event, List.of()).stream().noneMatch(state::canBeActiveWith)) {
          faults.add(new Fault(state, state, rows.chart.nameOfEvent(event)));
        }
      }
    }
    return faults;
  }

  /** Returns states that can be active together and have timers for the same event. */
  static <S, E> List<Fault> clashing(ChartDefinition<S, E> chart) {
    // States come parents first, so if any two with the same event overlap, two neighbours do.
    Map<E, ChartState<S, E>> latest = new HashMap<>();
    List<Fault> faults = new ArrayList<>();
    for (ChartState<S, E> state : chart.states()) {
      for (ChartDefinition.Timer<E> timer : state.timers()) {
        E event = timer.event().orElseThrow();
        ChartState<S, E> earlier = latest.put(event, state);
        if (earlier != null && earlier.canBeActiveWith(state)) {
          faults.add(new Fault(earlier, state, chart.nameOfEvent(event)));
        }
      }
    }
    return faults;
  }

  /** Whether a row is tried on one tick only, and a condition may be false on that tick. */
  static <S, E> boolean mayBeMissed(ChartState<S, E> source, ChartTransition<S, E> row) {
    return !row.conditions().isEmpty()
        && Stream.concat(
                row.timer().stream(),
                source.timers().stream().filter(timer -> timer.event().equals(row.event())))
            .anyMatch(timer -> !timer.repeats() && !timer.waits());
  }
}

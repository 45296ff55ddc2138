package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.ChartRegion;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.StateKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The states that some run may enter and the transitions that it may take. */
final class Reach<S, E> {
  private final Rows<S, E> rows;
  private final BitSet entered = new BitSet();
  private final BitSet taken = new BitSet();
  private final Deque<ChartState<S, E>> fresh = new ArrayDeque<>();
  /** What has been reached but waits for more: joins, completions and history pseudostates. */
  private final List<ChartTransition<S, E>> waiting = new ArrayList<>();

  private final List<ChartState<S, E>> histories = new ArrayList<>();

  Reach(Rows<S, E> rows) {
    this.rows = rows;
    rows.chart.regions().forEach(top -> enter(top.enteredByDefault()));
    while (!fresh.isEmpty()) {
      while (!fresh.isEmpty()) {
        visit(fresh.remove());
      }
      waiting.removeIf(this::tryTaking);
      histories.forEach(this::resume);
    }
  }

  private void visit(ChartState<S, E> state) {
    for (ChartTransition<S, E> row : state.transitions()) {
      if (shadowOf(row) == null && !TaskFaults.neverComes(state, row) && !tryTaking(row)) {
        waiting.add(row);
      }
    }
    if (Rows.isHistory(state)) {
      histories.add(state);
    }
  }

  private boolean tryTaking(ChartTransition<S, E> row) {
    for (List<ChartState<S, E>> alternatives : row.awaits()) {
      if (alternatives.stream().noneMatch(this::enters)) {
        return false;
      }
    }
    taken.set(row.index());
    enter(row.enters());
    return true;
  }

  boolean enters(ChartState<S, E> state) {
    return entered.get(state.index());
  }

  boolean takes(ChartTransition<S, E> row) {
    return taken.get(row.index());
  }

  private void enter(List<ChartState<S, E>> states) {
    for (ChartState<S, E> state : states) {
      if (!enters(state)) {
        entered.set(state.index());
        fresh.add(state);
      }
    }
  }

  private void resume(ChartState<S, E> history) {
    if (firstUnconditional(history, null) == null) {
      enter(history.region().enteredByDefault());
    }
    for (ChartState<S, E> remembered : history.region().states()) {
      if (history.kind() == StateKind.SHALLOW_HISTORY && enters(remembered)) {
        remembered.regions().forEach(inner -> enter(inner.enteredByDefault()));
      }
    }
  }

  /** Returns an unguarded transition that always goes before this one, if there is one. */
  @Nullable
  ChartTransition<S, E> shadowOf(ChartTransition<S, E> row) {
    ChartState<S, E> source = rows.source(row);
    ChartTransition<S, E> hasty = firstUnconditional(source, null);
    if (row.timer().isPresent()) {
      return hasty != null ? hasty : earlierTimer(source, row, row.timer().get());
    }
    E event = row.event().orElse(null);
    ChartTransition<S, E> winner = firstUnconditional(source, event);
    if (winner != null && winner.index() < row.index()) {
      return winner;
    }
    return hasty != null && event != null ? hasty : takenInside(source, event);
  }

  /** Returns an unguarded transition whose own timer always takes the machine away first. */
  private @Nullable ChartTransition<S, E> earlierTimer(
      ChartState<S, E> source, ChartTransition<S, E> row, ChartDefinition.Timer<E> own) {
    if (own.ticks().isEmpty()) {
      return null;
    }
    for (ChartTransition<S, E> other : source.transitions()) {
      int ticks = other.timer().map(timer -> timer.ticks().orElse(0)).orElse(0);
      int lead = own.ticks().getAsInt() - ticks;
      if (ticks > 0
          && other.isUnconditional()
          && other
              .changes()
              .filter(region -> region.stateCovering(source).isPresent())
              .isPresent()
          && (lead > 0 || (lead == 0 && other.index() < row.index()))) {
        return other;
      }
    }
    return null;
  }

  /** Returns one of the transitions, if every state of a region takes the event for itself. */
  private @Nullable ChartTransition<S, E> takenInside(
      ChartState<S, E> composite, @Nullable E event) {
    for (ChartRegion<S, E> region : composite.regions()) {
      ChartTransition<S, E> winner = null;
      for (ChartState<S, E> member : region.states()) {
        if (!member.kind().isPseudostate()) {
          ChartTransition<S, E> own = firstUnconditional(member, event);
          winner = own != null ? own : takenInside(member, event);
          if (winner == null) {
            break;
          }
        }
      }
      if (winner != null) {
        return winner;
      }
    }
    return null;
  }

  private @Nullable ChartTransition<S, E> firstUnconditional(
      ChartState<S, E> state, @Nullable E event) {
    for (ChartTransition<S, E> row : rows.on(state, event)) {
      if (row.isUnconditional()) {
        return row;
      }
    }
    return null;
  }
}

package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.ChartTransition.Trigger;
import dev.tickstate.fsm.TransitionKind;
import dev.tickstate.fsm.tools.Checks.Finding;
import dev.tickstate.fsm.tools.Checks.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Runs each check on one chart, and puts what it finds into words. */
final class FaultFinder<S, E> {
  private final Rows<S, E> rows;
  private final Reach<S, E> reach;
  private final List<Finding> findings = new ArrayList<>();

  FaultFinder(Chart<S, E, ?> chart) {
    this.rows = new Rows<>(chart);
    this.reach = new Reach<>(rows);
  }

  List<Finding> find() {
    rows.chart.states().forEach(this::checkState);
    WaysOut<S, E> waysOut = new WaysOut<>(rows, reach);
    waysOut.passingLeaves().forEach(leaf -> checkWaysOut(leaf, waysOut));
    rows.chart.transitions().forEach(this::checkRow);
    for (List<ChartState<S, E>> cycle : new EventlessCycles<>(rows).find()) {
      add(
          Kind.EVENTLESS_CYCLE,
          cycle,
          "Eventless transitions loop for ever through " + cycle
              + ". Give one of them an event or a guard.");
    }
    for (List<ChartTransition<S, E>> ring : new PolledCycles<>(rows).find()) {
      add(
          Kind.ENDLESS_POLL,
          ring.get(0),
          "The rows " + ring + " follow one another without end while their condition is true."
              + " Give one of them the opposite condition, an event or a timer.");
    }
    checkTimers();
    findings.sort(Comparator.comparing(Finding::kind));
    return List.copyOf(findings);
  }

  private void add(Kind kind, List<? extends ChartState<?, ?>> states, String message) {
    findings.add(new Finding(kind, states, states.get(0).place(), message));
  }

  private void add(Kind kind, ChartTransition<S, E> row, String message) {
    findings.add(new Finding(kind, List.of(rows.source(row)), row.place(), message));
  }

  private void checkState(ChartState<S, E> state) {
    if (!reach.enters(state) && state.parent().map(reach::enters).orElse(true)) {
      add(
          Kind.UNREACHABLE,
          List.of(state),
          "State " + state + " cannot be reached. Add a transition to it, or remove it.");
    }
    for (var blocked : state.task().map(TaskFaults::blocked).orElse(List.of())) {
      findings.add(new Finding(
          Kind.UNREACHABLE_STEP,
          List.of(state),
          blocked.step().place(),
          "In the task of " + state + ", \"" + blocked.step() + "\" never runs, because \""
              + blocked.blocker() + "\" never passes on to it. Reorder them, or remove one."));
    }
  }

  private void checkWaysOut(ChartState<S, E> leaf, WaysOut<S, E> waysOut) {
    ChartTransition<S, E> first = waysOut.from(leaf).findFirst().orElse(null);
    if (first == null) {
      add(
          Kind.DEAD_END,
          List.of(leaf),
          "State " + leaf + " can never be left. Add a transition from it or an ancestor, or end"
              + " the chart with a top-level final state.");
    } else if (waysOut.from(leaf).allMatch(row -> TimerFaults.mayBeMissed(rows.source(row), row))) {
      findings.add(new Finding(
          Kind.MISSABLE_TIMER,
          List.of(leaf),
          first.place(),
          "State " + leaf + " is never left if a condition is false on the one tick that tries "
              + first + ". Write after(ticks).asSoonAs(condition), or add another way out."));
    } else if (leaf.task().isPresent()
        && waysOut.from(leaf).allMatch(row -> TaskFaults.isOutcome(row) && rows.source(row) == leaf)
        && waysOut.from(leaf).allMatch(row -> row.trigger() == first.trigger())) {
      checkOutcome(leaf, leaf.task().get(), first.trigger() != Trigger.SUCCESS);
    }
  }

  private void checkOutcome(ChartState<S, E> leaf, ChartTask<S, E> task, boolean success) {
    // A row back to the state itself is no way out, but it starts the task again.
    Trigger outcome = success ? Trigger.SUCCESS : Trigger.FAILURE;
    if (TaskFaults.canEnd(task, success)
        && leaf.transitions().stream().noneMatch(row -> row.trigger() == outcome)) {
      add(
          Kind.UNHEARD_OUTCOME,
          List.of(leaf),
          "State " + leaf + " is never left if its task " + (success ? "succeeds" : "fails")
              + ". Add a row with " + (success ? "onSuccess()." : "onFailure()."));
    }
  }

  private void checkRow(ChartTransition<S, E> row) {
    ChartState<S, E> source = rows.source(row);
    ChartTransition<S, E> winner = reach.shadowOf(row);
    if (winner != null) {
      add(
          Kind.SHADOWED,
          row,
          row + " can never fire, because " + winner + " has no guard and goes first."
              + " Guard that one, or reorder them.");
    } else if (TaskFaults.neverComes(source, row)) {
      add(
          Kind.UNREACHABLE_STEP,
          row,
          row + " can never fire, because the task of " + source
              + " never ends in that way. Change the task, or remove the row.");
    } else if (pollsWithoutEnd(source, row)) {
      add(
          Kind.ENDLESS_POLL,
          row,
          row + " enters " + source + " anew, so it fires without end while its condition is true."
              + " Make it local(), or give it an event or a timer.");
    }
  }

  /** A row with an action, or one that leads back to actions, may end its own condition. */
  private boolean pollsWithoutEnd(ChartState<S, E> source, ChartTransition<S, E> row) {
    if (row.trigger() != Trigger.POLLED || row.kind() != TransitionKind.EXTERNAL) {
      return false;
    }
    ChartState<S, E> target = rows.chart.state(row.targets().get(0));
    boolean acts = !row.actions().isEmpty()
        || (target == source
            && !(source.entryActions().isEmpty() && source.exitActions().isEmpty()));
    return source.covers(target)
        && !acts
        && row.conditions().stream().allMatch(condition -> condition.states().isEmpty());
  }

  private void checkTimers() {
    for (TimerFaults.Fault fault : TimerFaults.unheard(rows)) {
      add(
          Kind.UNHEARD_TIMER,
          List.of(fault.state()),
          "The timer of " + fault.state() + " sends " + fault.event()
              + ", which no transition takes in that state. Check its spelling, or add one.");
    }
    for (TimerFaults.Fault fault : TimerFaults.clashing(rows.chart)) {
      add(
          Kind.CLASHING_TIMERS,
          List.of(fault.state(), fault.other()),
          "The timers of " + fault.state() + " and " + fault.other()
              + " can run at once and both send " + fault.event()
              + ". Give each its own event, or give the transitions their own timers.");
    }
  }
}

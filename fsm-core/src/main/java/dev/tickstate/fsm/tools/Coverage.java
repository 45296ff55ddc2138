package dev.tickstate.fsm.tools;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.MachineView;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;

/**
 * Notes which transitions of a chart have been taken, and which of its tasks have started, by any
 * number of machines on any threads.
 *
 * @param <S> the type of states
 * @param <E> the type of events
 */
public final class Coverage<S, E> {
  private final Chart<S, E, ?> chart;
  private final BitSet taken = new BitSet();
  /** By the index of a state, the indexes of its tasks that have started. */
  private final Map<Integer, BitSet> started = new HashMap<>();

  private final Set<MachineView<?, ?>> watched = Collections.newSetFromMap(new WeakHashMap<>());

  private Coverage(Chart<S, E, ?> chart) {
    this.chart = chart;
  }

  /** Returns a coverage in which nothing is taken yet. */
  public static <S, E> Coverage<S, E> of(Chart<S, E, ?> chart) {
    return new Coverage<>(requireNonNull(chart));
  }

  /**
   * Returns a listener for machines of this chart. Given to {@code Chart.start}, it also notes the
   * transitions taken while starting.
   */
  public MachineListener<S, E> listener() {
    return new Noter<>();
  }

  /**
   * Notes what the machine takes from now on. Watching a machine twice is harmless.
   *
   * @throws IllegalArgumentException if its chart was not read from the same configuration
   */
  public synchronized void watch(MachineView<?, ?> machine) {
    checkArgument(
        runsChart(machine), "This covers %s, but the machine runs %s", chart, machine.chart());
    if (watched.add(machine)) {
      machine.addListener(new Noter<>());
    }
  }

  /** Watches those of the subject's present machines that run this chart. */
  public synchronized void watchAll(Inspectable subject) {
    for (MachineView<?, ?> machine : subject.machines()) {
      if (!watched.contains(machine) && runsChart(machine)) {
        watch(machine);
      }
    }
  }

  /** Returns the transitions not taken so far, in declaration order. */
  public synchronized List<ChartTransition<S, E>> untaken() {
    return chart.transitions().stream().filter(each -> !taken.get(each.index())).toList();
  }

  /**
   * Returns the tasks that have not started so far, in declaration order. Those inside such a task
   * are listed too.
   *
   * @since 0.3.0
   */
  public synchronized List<ChartTask<S, E>> unstarted() {
    return chart.definition().states().stream()
        .flatMap(state -> state.task().stream())
        .flatMap(root -> root.flattened().stream())
        .filter(task -> !startedIn(task).get(task.index()))
        .toList();
  }

  private BitSet startedIn(ChartTask<?, ?> task) {
    return started.computeIfAbsent(task.state().index(), state -> new BitSet());
  }

  private final class Noter<T, U> implements MachineListener<T, U> {
    @Override
    public void onTransition(ChartTransition<T, U> transition) {
      synchronized (Coverage.this) {
        taken.set(transition.index());
      }
    }

    @Override
    public void onTaskStart(ChartTask<T, U> task) {
      synchronized (Coverage.this) {
        startedIn(task).set(task.index());
      }
    }
  }

  /** A library keeps its chart to itself, so a test may have read the configuration again. */
  private boolean runsChart(MachineView<?, ?> machine) {
    Chart<?, ?, ?> other = machine.chart();
    return other == chart
        || (other.name().equals(chart.name())
            && other.transitions().toString().equals(chart.transitions().toString()));
  }

  /** Returns the count taken, and a line for each transition and task that is missing. */
  @Override
  public synchronized String toString() {
    return chart.name() + ": " + taken.cardinality() + " of "
        + chart.transitions().size()
        + " transitions taken"
        + untaken().stream().map(each -> "\n  not taken: " + each).collect(Collectors.joining())
        + unstarted().stream()
            .map(task -> "\n  not started in " + task.state() + ": " + task)
            .collect(Collectors.joining());
  }
}

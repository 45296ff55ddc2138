package dev.tickstate.debugger;

import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.MachineView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Remembers how each step of a machine's tasks last ended, as a letter a step. */
final class TaskMarks<S, E> {
  static final char SUCCEEDED = 's';
  static final char FAILED = 'f';
  static final char CANCELLED = 'c';
  private static final char RUNNING = 'r';
  private static final String NOT_HEARD = "-";

  private final Map<ChartState<S, E>, char[]> outcomes = new HashMap<>();

  void ended(ChartTask<S, E> task, char outcome) {
    outcomesIn(task.state())[task.index()] = outcome;
  }

  private char[] outcomesIn(ChartState<S, E> state) {
    return outcomes.computeIfAbsent(
        state,
        any -> NOT_HEARD.repeat(state.task().orElseThrow().flattened().size()).toCharArray());
  }

  void forget() {
    outcomes.clear();
  }

  /** Returns the letters of each state whose task has been heard or is active, by its index. */
  Map<Integer, String> read(MachineView<S, E> machine, List<ChartState<S, E>> active) {
    active.stream().filter(state -> state.task().isPresent()).forEach(this::outcomesIn);
    Map<Integer, String> marks = new HashMap<>();
    outcomes.forEach((state, ended) -> {
      char[] letters = ended.clone();
      if (active.contains(state)) {
        machine.runningTasks(state.id()).forEach(task -> letters[task.index()] = RUNNING);
      }
      marks.put(state.index(), new String(letters));
    });
    return Map.copyOf(marks);
  }
}

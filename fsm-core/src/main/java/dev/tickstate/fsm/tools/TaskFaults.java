package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.ChartTask.Kind;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.ChartTransition.Trigger;
import java.util.ArrayList;
import java.util.List;

/** Works out how a task can end, and from that which rows and steps can never be reached. */
final class TaskFaults {
  /** A step that never runs, and the one before it that never passes on. */
  record Blocked(ChartTask<?, ?> step, ChartTask<?, ?> blocker) {}

  private TaskFaults() {}

  /** Whether a row waits for an outcome that its state's task cannot have. */
  static boolean neverComes(ChartState<?, ?> source, ChartTransition<?, ?> row) {
    return isOutcome(row) && !canEnd(source.task().orElseThrow(), row.trigger() == Trigger.SUCCESS);
  }

  static boolean isOutcome(ChartTransition<?, ?> row) {
    return row.trigger() == Trigger.SUCCESS || row.trigger() == Trigger.FAILURE;
  }

  static boolean canEnd(ChartTask<?, ?> task, boolean success) {
    List<? extends ChartTask<?, ?>> children = task.children();
    if (!success && (!task.conditions().isEmpty() || task.kind() == Kind.COOLDOWN)) {
      return true;
    }
    return switch (task.kind()) {
      case TASK, CONDITION -> true;
      case ACTION, PAUSE, WAIT_UNTIL, WAIT_FOR, SEND -> success;
      case SEQUENCE -> success ? all(children, true) : any(reached(children, true), false);
      case SELECTOR, PRIORITY ->
        success ? any(reached(children, false), true) : all(children, false);
      case SHUFFLED_SEQUENCE, PARALLEL -> success ? all(children, true) : any(children, false);
      case SHUFFLED_SELECTOR -> success ? any(children, true) : all(children, false);
      case BY_WEIGHT, BY_SCORE, RACE, COOLDOWN -> any(children, success);
      case INVERT -> any(children, !success);
      case ALWAYS_SUCCEED -> success && ends(children);
      case ALWAYS_FAIL -> !success && ends(children);
      case REPEAT -> success && task.amount().isPresent() && ends(children);
      case UNTIL_SUCCESS -> success && any(children, true);
      case UNTIL_FAILURE -> success && any(children, false);
      case TIMEOUT -> !success || any(children, true);
    };
  }

  private static boolean ends(List<? extends ChartTask<?, ?>> tasks) {
    return any(tasks, true) || any(tasks, false);
  }

  private static boolean all(List<? extends ChartTask<?, ?>> tasks, boolean success) {
    return tasks.stream().allMatch(task -> canEnd(task, success));
  }

  private static boolean any(List<? extends ChartTask<?, ?>> tasks, boolean success) {
    return tasks.stream().anyMatch(task -> canEnd(task, success));
  }

  /** Returns the steps up to the first that cannot have the outcome that leads to the next. */
  private static List<? extends ChartTask<?, ?>> reached(
      List<? extends ChartTask<?, ?>> steps, boolean passesOn) {
    int last = 0;
    while (last < steps.size() - 1 && canEnd(steps.get(last), passesOn)) {
      last++;
    }
    return steps.subList(0, last + 1);
  }

  static List<Blocked> blocked(ChartTask<?, ?> root) {
    List<Blocked> found = new ArrayList<>();
    for (ChartTask<?, ?> task : root.flattened()) {
      Kind kind = task.kind();
      if (kind == Kind.SEQUENCE || kind == Kind.SELECTOR || kind == Kind.PRIORITY) {
        List<? extends ChartTask<?, ?>> steps = task.children();
        int reached = reached(steps, kind == Kind.SEQUENCE).size();
        if (reached < steps.size()) {
          found.add(new Blocked(steps.get(reached), steps.get(reached - 1)));
        }
      }
    }
    return found;
  }
}

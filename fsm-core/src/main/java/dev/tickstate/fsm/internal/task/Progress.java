package dev.tickstate.fsm.internal.task;

import dev.tickstate.fsm.ChartTask.Kind;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Running;
import dev.tickstate.fsm.internal.model.TaskNode;
import java.util.ArrayList;
import java.util.List;

/**
 * How a machine's slots say where it stands in a tree. The slot of a task that is not running is 0.
 *
 * <p>In a running task's slot, the low 16 bits hold the position of its running child plus one. The
 * other 48 hold its <i>count</i>: the ticks left of a pause, the ticks used of a timeout, the
 * rounds of a repeat, whether an awaited event has come, or a mark for each child that a shuffle
 * has tried or a parallel still runs. A cooldown's slot holds the age of its state at which it
 * ends.
 */
public final class Progress {
  /** What the slot of a tree as a whole holds. */
  public static final long NOT_STARTED = 0;

  public static final long RUNNING = 1;
  public static final long SUCCEEDED = 2;
  public static final long FAILED = 3;

  public static final int NO_CHILD = -1;
  public static final int MAX_MARKS = 48;
  private static final int CHILD_BITS = Long.SIZE - MAX_MARKS;

  private Progress() {}

  public static long of(int child, long count) {
    return count << CHILD_BITS | (child + 1);
  }

  public static int child(long progress) {
    return (int) (progress & ((1 << CHILD_BITS) - 1)) - 1;
  }

  public static long count(long progress) {
    return progress >>> CHILD_BITS;
  }

  /** Returns whether a running task is running its child at a position. */
  public static boolean runsChild(Running machine, TaskNode task, int position) {
    if (task.slot == Area.NO_SLOT || task.kind == Kind.COOLDOWN) {
      return true;
    }
    long progress = machine.slot(task.slot);
    return task.runsChildrenTogether()
        ? (count(progress) >> position & 1) != 0
        : child(progress) == position;
  }

  /** Returns the running tasks of an active state, parents first. */
  public static List<TaskNode> running(Running machine, Node state) {
    List<TaskNode> found = new ArrayList<>();
    if (state.task != null && machine.slot(state.taskSlot) == RUNNING) {
      collect(machine, state.task, found);
    }
    return found;
  }

  private static void collect(Running machine, TaskNode task, List<TaskNode> found) {
    found.add(task);
    for (int i = 0; i < task.children.length; i++) {
      if (runsChild(machine, task, i)) {
        collect(machine, task.children[i], found);
      }
    }
  }

  /** Returns the count of a running task, or 0 if it keeps none. */
  public static long countOf(Running machine, TaskNode task) {
    return task.slot == Area.NO_SLOT || task.kind == Kind.COOLDOWN
        ? 0
        : count(machine.slot(task.slot));
  }

  /** Returns the cooldowns of an active state's tree that have ticks left. */
  public static List<TaskNode> coolingDown(Running machine, Node state) {
    List<TaskNode> found = new ArrayList<>(0);
    for (TaskNode cooldown : state.cooldowns) {
      if (cooldownLeft(machine, cooldown) > 0) {
        found.add(cooldown);
      }
    }
    return found;
  }

  public static long cooldownLeft(Running machine, TaskNode cooldown) {
    return Math.max(0, machine.slot(cooldown.slot) - machine.age(cooldown.owner));
  }
}

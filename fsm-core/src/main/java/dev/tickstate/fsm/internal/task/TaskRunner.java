package dev.tickstate.fsm.internal.task;

import static dev.tickstate.fsm.internal.task.Progress.NO_CHILD;
import static dev.tickstate.fsm.task.Status.FAILURE;
import static dev.tickstate.fsm.task.Status.RUNNING;
import static dev.tickstate.fsm.task.Status.SUCCESS;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.ChartTask.Kind;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Running;
import dev.tickstate.fsm.internal.model.TaskNode;
import dev.tickstate.fsm.task.Status;
import java.util.function.Predicate;

/**
 * Steps tasks. It holds nothing of any machine: progress is read from and written to the machine's
 * slots, as {@link Progress} describes. A task that ends or is cancelled leaves its slot at 0.
 */
public final class TaskRunner {
  private static final Picker.Alternatives<TaskNode> CHILDREN = TaskRunner::rate;

  private final Picker picker;

  public TaskRunner(Picker picker) {
    this.picker = picker;
  }

  /** Starts a task and takes its first step, or fails if it cannot start. */
  Status tryStart(Running machine, TaskNode task) {
    return canStart(machine, task) ? start(machine, task) : FAILURE;
  }

  private static boolean canStart(Running machine, TaskNode task) {
    return (task.kind != Kind.COOLDOWN || machine.slot(task.slot) <= machine.age(task.owner))
        && holds(machine, task);
  }

  private static boolean holds(Running machine, TaskNode task) {
    for (Predicate<Object> condition : task.conditions) {
      if (!condition.test(machine.contextObject())) {
        return false;
      }
    }
    return true;
  }

  private Status start(Running machine, TaskNode task) {
    if (machine.isObserved()) {
      machine.tellListeners(MachineListener::onTaskStart, task);
    }
    try {
      if (task.onStart != null) {
        task.onStart.accept(machine.contextObject());
      }
      return report(machine, task, step(machine, task, true));
    } catch (Throwable thrown) {
      machine.blame(task);
      throw thrown;
    }
  }

  Status resume(Running machine, TaskNode task) {
    try {
      return report(machine, task, step(machine, task, false));
    } catch (Throwable thrown) {
      machine.blame(task);
      throw thrown;
    }
  }

  private Status run(Running machine, TaskNode task, boolean fresh) {
    return fresh ? tryStart(machine, task) : resume(machine, task);
  }

  private static Status report(Running machine, TaskNode task, Status status) {
    if (status != RUNNING && machine.isObserved()) {
      machine.tellListeners(
          status == SUCCESS
              ? (listener, ended) -> listener.onTaskEnd(ended, SUCCESS)
              : (listener, ended) -> listener.onTaskEnd(ended, FAILURE),
          task);
    }
    return status;
  }

  /** Stops a running task, the tasks inside it first. */
  void cancel(Running machine, TaskNode task) {
    cancelChildren(machine, task);
    if (task.kind == Kind.COOLDOWN) {
      coolDown(machine, task);
    } else if (task.slot != Area.NO_SLOT) {
      machine.setSlot(task.slot, 0);
    }
    if (machine.isObserved()) {
      machine.tellListeners(MachineListener::onTaskCancel, task);
    }
    if (task.onCancel != null) {
      task.onCancel.accept(machine.contextObject());
    }
  }

  private void cancelChildren(Running machine, TaskNode task) {
    for (int i = 0; i < task.children.length; i++) {
      if (Progress.runsChild(machine, task, i)) {
        cancel(machine, task.children[i]);
      }
    }
  }

  private Status step(Running machine, TaskNode task, boolean fresh) {
    return switch (task.kind) {
      case TASK, ACTION, CONDITION, WAIT_UNTIL, SEND -> call(machine, task);
      case PAUSE -> pause(machine, task, fresh);
      case WAIT_FOR -> waitFor(machine, task, fresh);
      case SEQUENCE -> inOrder(machine, task, fresh, SUCCESS);
      case SELECTOR -> inOrder(machine, task, fresh, FAILURE);
      case PRIORITY -> fresh ? startFrom(machine, task, 0, FAILURE) : reconsider(machine, task);
      case SHUFFLED_SEQUENCE -> shuffled(machine, task, fresh, SUCCESS);
      case SHUFFLED_SELECTOR -> shuffled(machine, task, fresh, FAILURE);
      case BY_WEIGHT, BY_SCORE -> pick(machine, task, fresh);
      case PARALLEL, RACE -> together(machine, task, fresh);
      case INVERT -> mapped(run(machine, task.children[0], fresh), FAILURE, SUCCESS);
      case ALWAYS_SUCCEED -> mapped(run(machine, task.children[0], fresh), SUCCESS, SUCCESS);
      case ALWAYS_FAIL -> mapped(run(machine, task.children[0], fresh), FAILURE, FAILURE);
      case REPEAT, UNTIL_SUCCESS, UNTIL_FAILURE -> repeat(machine, task);
      case TIMEOUT -> timeout(machine, task, fresh);
      case COOLDOWN -> cooldown(machine, task, fresh);
    };
  }

  private static Status call(Running machine, TaskNode task) {
    Object context = machine.contextObject();
    if (task.step != null) {
      return requireNonNull(task.step.apply(context), "The task returned null, not a Status");
    }
    if (task.test != null) {
      return task.test.test(context) ? SUCCESS : task.kind == Kind.CONDITION ? FAILURE : RUNNING;
    }
    if (task.action != null) {
      task.action.accept(context);
    } else {
      machine.sender().send(requireNonNull(task.event));
    }
    return SUCCESS;
  }

  private static Status mapped(Status status, Status onSuccess, Status onFailure) {
    return status == RUNNING ? RUNNING : status == SUCCESS ? onSuccess : onFailure;
  }

  private static Status end(Running machine, TaskNode task, Status outcome) {
    machine.setSlot(task.slot, 0);
    return outcome;
  }

  private static Status goOn(Running machine, TaskNode task, int child, long count) {
    machine.setSlot(task.slot, Progress.of(child, count));
    return RUNNING;
  }

  private static Status waitFor(Running machine, TaskNode task, boolean fresh) {
    boolean came =
        fresh ? machine.takeDeferred(requireNonNull(task.event)) : machine.slot(task.slot) != 0;
    return came ? end(machine, task, SUCCESS) : RUNNING;
  }

  private Status pause(Running machine, TaskNode task, boolean fresh) {
    long left = fresh ? length(machine, task) : Progress.count(machine.slot(task.slot)) - 1;
    return left > 0 ? goOn(machine, task, NO_CHILD, left) : end(machine, task, SUCCESS);
  }

  private int length(Running machine, TaskNode pause) {
    if (pause.ticks != null) {
      return pause.ticks.applyAsInt(machine.contextObject());
    }
    return pause.maxAmount == TaskNode.NO_AMOUNT
        ? pause.amount
        : picker.random(machine).between(pause.amount, pause.maxAmount);
  }

  /**
   * Runs a sequence or a selector. {@code passesOn} is the outcome that leads to the next child.
   */
  private Status inOrder(Running machine, TaskNode task, boolean fresh, Status passesOn) {
    if (fresh) {
      return startFrom(machine, task, 0, passesOn);
    }
    int child = Progress.child(machine.slot(task.slot));
    return after(machine, task, child, resume(machine, task.children[child]), passesOn);
  }

  private Status after(Running machine, TaskNode task, int child, Status status, Status passesOn) {
    if (status == RUNNING) {
      return goOn(machine, task, child, 0);
    }
    return status == passesOn
        ? startFrom(machine, task, child + 1, passesOn)
        : end(machine, task, status);
  }

  private Status startFrom(Running machine, TaskNode task, int first, Status passesOn) {
    for (int i = first; i < task.children.length; i++) {
      Status status = tryStart(machine, task.children[i]);
      if (status != passesOn) {
        return after(machine, task, i, status, passesOn);
      }
    }
    return end(machine, task, passesOn);
  }

  private Status reconsider(Running machine, TaskNode priority) {
    int child = Progress.child(machine.slot(priority.slot));
    TaskNode running = priority.children[child];
    for (int i = 0; i < child; i++) {
      TaskNode rival = priority.children[i];
      if (rival.conditions.length > 0 && canStart(machine, rival)) {
        cancel(machine, running);
        return after(machine, priority, i, start(machine, rival), FAILURE);
      }
    }
    if (holds(machine, running)) {
      return after(machine, priority, child, resume(machine, running), FAILURE);
    }
    cancel(machine, running);
    return startFrom(machine, priority, child + 1, FAILURE);
  }

  private Status shuffled(Running machine, TaskNode task, boolean fresh, Status passesOn) {
    long progress = machine.slot(task.slot);
    long tried = Progress.count(progress);
    int child = Progress.child(progress);
    Status status = fresh ? passesOn : resume(machine, task.children[child]);
    while (status == passesOn && Long.bitCount(tried) < task.children.length) {
      long untried = ~tried;
      int skipped = picker.random(machine).nextInt(task.children.length - Long.bitCount(tried));
      for (int i = 0; i < skipped; i++) {
        untried &= untried - 1;
      }
      child = Long.numberOfTrailingZeros(untried);
      tried |= 1L << child;
      status = tryStart(machine, task.children[child]);
    }
    return status == RUNNING ? goOn(machine, task, child, tried) : end(machine, task, status);
  }

  private Status pick(Running machine, TaskNode task, boolean fresh) {
    int child = fresh
        ? picker.pick(machine, task, task.children.length, task.kind == Kind.BY_SCORE, CHILDREN)
        : Progress.child(machine.slot(task.slot));
    if (child == Picker.NONE) {
      return FAILURE;
    }
    TaskNode picked = task.children[child];
    Status status = fresh ? start(machine, picked) : resume(machine, picked);
    return status == RUNNING ? goOn(machine, task, child, 0) : end(machine, task, status);
  }

  private static double rate(Running machine, TaskNode parent, int position) {
    TaskNode child = parent.children[position];
    if (!canStart(machine, child)) {
      return Double.NaN;
    }
    double unrated = parent.kind == Kind.BY_SCORE ? 0 : 1;
    return child.rating == null ? unrated : child.rating.of(machine.contextObject());
  }

  private Status together(Running machine, TaskNode task, boolean fresh) {
    long running = Progress.count(machine.slot(task.slot));
    for (int i = 0; i < task.children.length; i++) {
      long mark = 1L << i;
      if (fresh || (running & mark) != 0) {
        Status status = run(machine, task.children[i], fresh);
        running = status == RUNNING ? running | mark : running & ~mark;
        if (status == FAILURE || (status == SUCCESS && task.kind == Kind.RACE)) {
          machine.setSlot(task.slot, Progress.of(NO_CHILD, running));
          cancelChildren(machine, task);
          return end(machine, task, status);
        }
      }
    }
    return running == 0 ? end(machine, task, SUCCESS) : goOn(machine, task, NO_CHILD, running);
  }

  private Status repeat(Running machine, TaskNode task) {
    if (task.amount == 0) {
      return SUCCESS;
    }
    long progress = machine.slot(task.slot);
    long rounds = Progress.count(progress);
    Status status = run(machine, task.children[0], Progress.child(progress) == NO_CHILD);
    if (status == RUNNING) {
      return goOn(machine, task, 0, rounds);
    }
    rounds += task.amount == TaskNode.NO_AMOUNT ? 0 : 1;
    boolean done = rounds == task.amount
        || task.kind == (status == SUCCESS ? Kind.UNTIL_SUCCESS : Kind.UNTIL_FAILURE);
    return done ? end(machine, task, SUCCESS) : goOn(machine, task, NO_CHILD, rounds);
  }

  private Status timeout(Running machine, TaskNode task, boolean fresh) {
    long used = Progress.count(machine.slot(task.slot));
    if (used >= task.amount) {
      cancel(machine, task.children[0]);
      return end(machine, task, FAILURE);
    }
    Status status = run(machine, task.children[0], fresh);
    return status == RUNNING ? goOn(machine, task, 0, used + 1) : end(machine, task, status);
  }

  private Status cooldown(Running machine, TaskNode task, boolean fresh) {
    Status status = run(machine, task.children[0], fresh);
    if (status == SUCCESS || (status == FAILURE && !fresh)) {
      coolDown(machine, task);
    }
    return status;
  }

  private static void coolDown(Running machine, TaskNode task) {
    machine.setSlot(task.slot, machine.age(task.owner) + task.amount);
  }
}

package dev.tickstate.fsm.internal.task;

import dev.tickstate.fsm.ChartTask.Kind;
import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Running;
import dev.tickstate.fsm.internal.model.TaskNode;
import dev.tickstate.fsm.task.Status;

/** A tree as the stepper sees it: a tick action, an exit action, and the guards of some rows. */
public final class TaskParts {
  private TaskParts() {}

  /** Steps a state's tree, unless it has ended. */
  public record Step(Node state, TaskNode root, TaskRunner runner) implements Effect {
    @Override
    public void run(Running machine) {
      long stands = machine.slot(state.taskSlot);
      if (stands == Progress.RUNNING) {
        Status status = runner.resume(machine, root);
        if (status != Status.RUNNING) {
          note(machine, status);
        }
      } else if (stands == Progress.NOT_STARTED) {
        note(machine, runner.tryStart(machine, root));
      }
    }

    private void note(Running machine, Status status) {
      long ended = status == Status.SUCCESS ? Progress.SUCCEEDED : Progress.FAILED;
      machine.setSlot(state.taskSlot, status == Status.RUNNING ? Progress.RUNNING : ended);
    }
  }

  /** Cancels a state's tree, and leaves all its slots at 0 for the next state that uses them. */
  public record Leave(TaskNode root, TaskRunner runner) implements Effect {
    @Override
    public void run(Running machine) {
      if (machine.slot(root.owner.taskSlot) == Progress.RUNNING) {
        runner.cancel(machine, root);
      }
      machine.setSlot(root.owner.taskSlot, Progress.NOT_STARTED);
      for (TaskNode cooldown : root.owner.cooldowns) {
        machine.setSlot(cooldown.slot, 0);
      }
    }
  }

  /** True once a state's tree has ended with an outcome. */
  public record Ended(Node state, boolean success) implements Condition {
    @Override
    public boolean test(Running machine) {
      return machine.slot(state.taskSlot) == (success ? Progress.SUCCEEDED : Progress.FAILED);
    }

    @Override
    public String name() {
      return "the task of " + state + (success ? " succeeded" : " failed");
    }
  }

  /** True while a state's tree waits for an event. */
  public record Awaits(TaskNode root, Object event) implements Condition {
    @Override
    public boolean test(Running machine) {
      return machine.slot(root.owner.taskSlot) == Progress.RUNNING
          && findWaiting(machine, root, event, false);
    }

    @Override
    public String name() {
      return "the task of " + root.owner + " waits for it";
    }
  }

  /** Tells a state's tree that the event for which it waits has come. */
  public record Hear(TaskNode root, Object event) implements Effect {
    @Override
    public void run(Running machine) {
      findWaiting(machine, root, event, true);
    }
  }

  private static boolean findWaiting(Running machine, TaskNode task, Object event, boolean tell) {
    boolean found =
        task.kind == Kind.WAIT_FOR && event.equals(task.event) && machine.slot(task.slot) == 0;
    if (found && tell) {
      machine.setSlot(task.slot, Progress.of(Progress.NO_CHILD, 1));
    }
    for (int i = 0; i < task.children.length; i++) {
      found |= Progress.runsChild(machine, task, i)
          && findWaiting(machine, task.children[i], event, tell);
    }
    return found;
  }
}

package dev.tickstate.fsm.internal.draft;

import dev.tickstate.fsm.ChartException;
import dev.tickstate.fsm.ChartTask.Kind;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Refusal;
import dev.tickstate.fsm.internal.model.TaskNode;
import dev.tickstate.fsm.internal.task.Progress;
import dev.tickstate.fsm.task.Status;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Builds the tree of one state from its draft, refusing what cannot run. */
@SuppressWarnings("unchecked")
final class TaskLinker {
  private static final int MAX_TASKS = 10_000;
  private static final int MAX_DEPTH = 64;

  private final Node owner;
  private final Scope scope;
  private final EventNames eventNames;
  private int count;

  /** Whether any task of the tree calls the game or its generator. */
  boolean readsContext;

  TaskLinker(Node owner, Scope scope, EventNames eventNames) {
    this.owner = owner;
    this.scope = scope;
    this.eventNames = eventNames;
  }

  TaskNode link(TaskDraft<?> draft, @Nullable Kind parent, int depth) {
    try {
      if (count == MAX_TASKS || depth > MAX_DEPTH) {
        throw Refusal.of(
            "The task of %s is past the limit of %s tasks and %s levels. Split it among states.",
            owner, MAX_TASKS, MAX_DEPTH);
      }
      TaskNode task = new TaskNode(owner, draft.kind, count++);
      copy(draft, task);
      check(draft, task, parent);
      task.children = new TaskNode[draft.children.size()];
      for (int i = 0; i < task.children.length; i++) {
        task.children[i] = link((TaskDraft<?>) draft.children.get(i), task.kind, depth + 1);
      }
      return task;
    } catch (ChartException refusal) {
      throw Refusal.placed(refusal, draft.place);
    }
  }

  private void copy(TaskDraft<?> draft, TaskNode task) {
    task.name = draft.name;
    task.place = draft.place;
    task.rating = draft.rating;
    task.onStart = draft.onStart;
    task.onCancel = draft.onCancel;
    task.startActions = draft.startActions;
    task.cancelActions = draft.cancelActions;
    task.amount = draft.amounts.length > 0 ? draft.amounts[0] : TaskNode.NO_AMOUNT;
    task.maxAmount = draft.amounts.length > 1 ? draft.amounts[1] : TaskNode.NO_AMOUNT;
    task.event = draft.event;
    task.eventName = draft.event == null ? null : eventNames.add(draft.event);
    task.conditionNames = draft.tests.stream().map(TaskDraft.Test::name).toList();
    task.conditions = (Predicate<Object>[])
        draft.tests.stream().map(TaskDraft.Test::code).toArray(Predicate<?>[]::new);
    switch (draft.kind) {
      case TASK -> task.step = (Function<Object, Status>) draft.code;
      case ACTION -> task.action = (Consumer<Object>) draft.code;
      case PAUSE -> task.ticks = (ToIntFunction<Object>) draft.code;
      default -> task.test = (Predicate<Object>) draft.code;
    }
    readsContext |= draft.code != null
        || !draft.tests.isEmpty()
        || draft.onStart != null
        || draft.onCancel != null
        || (draft.rating != null && draft.rating.computed() != null);
  }

  private void check(TaskDraft<?> draft, TaskNode task, @Nullable Kind parent) {
    Kind kind = task.kind;
    int least = kind == Kind.TIMEOUT ? 1 : 0;
    for (int amount : draft.amounts) {
      if (amount < least) {
        throw refusal(task, "needs at least " + least + " but got " + amount);
      }
      least = amount;
    }
    boolean shuffles = kind == Kind.SHUFFLED_SEQUENCE || kind == Kind.SHUFFLED_SELECTOR;
    if (draft.children.isEmpty()
        && draft.code == null
        && task.event == null
        && kind != Kind.PAUSE) {
      throw refusal(task, "has no children. Give it at least one");
    }
    if ((shuffles || task.runsChildrenTogether()) && draft.children.size() > Progress.MAX_MARKS) {
      throw refusal(task, "has more than " + Progress.MAX_MARKS + " children. Group some of them");
    }
    if (shuffles || kind == Kind.BY_WEIGHT || draft.amounts.length > 1) {
      scope.requireRandom("The " + task.kindInWords() + " in the task of " + owner);
      readsContext = true;
    }
    if (task.rating != null) {
      task.rating.check();
      if (parent != (task.rating.score() ? Kind.BY_SCORE : Kind.BY_WEIGHT)) {
        throw refusal(
            task,
            "has the " + task.rating + ", which counts only directly inside "
                + (task.rating.score() ? "byScore()" : "byWeight()"));
      }
    }
  }

  private ChartException refusal(TaskNode task, String problem) {
    return Refusal.of("The %s in the task of %s %s.", task.identity(), owner, problem);
  }
}

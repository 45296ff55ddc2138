package dev.tickstate.fsm.internal.store;

import static dev.tickstate.fsm.internal.task.Progress.NO_CHILD;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.ChartTask.Kind;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.TaskNode;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.store.TreeMatch.Part;
import dev.tickstate.fsm.internal.task.Progress;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.List;

/**
 * Puts a restored state back where it stood in its tree. If a running task is gone, the nearest
 * repeat around it begins its round again, or else the whole tree starts afresh.
 */
final class TaskRestorer {
  private static final long MAX_COUNT = (1L << Progress.MAX_MARKS) - 1;

  private final Frame frame;
  private final Misfits misfits;
  private final Node state;
  private final SaveData saved;
  private final SaveData running;

  /** Nothing is written until it is known which parts of the tree can go on. */
  private final List<Write> writes = new ArrayList<>();

  private record Write(int slot, long value) {}

  TaskRestorer(Frame frame, Misfits misfits, Node state, SaveData saved) {
    this.frame = frame;
    this.misfits = misfits;
    this.state = state;
    this.saved = saved;
    this.running = saved.getData("running");
  }

  void restore(TreeMatch match) {
    Part root = match.saved.get(0);
    int stands = Snapshots.TASK_WORDS.indexOf(saved.getString("task"));
    if (stands < 0) {
      throw saved.invalid("task", "expected one of " + Snapshots.TASK_WORDS);
    }
    if (stands == Progress.NOT_STARTED
        || (stands == Progress.RUNNING ? resume(root) : ends(root))) {
      frame.setSlot(state.taskSlot, stands);
      writes.forEach(write -> frame.setSlot(write.slot, write.value));
      // Starting again would repeat what the tree has done, such as giving a reward.
      if (stands > Progress.RUNNING && !match.outline.equals(Outline.of(state).getData("tree"))) {
        misfits.note("The task of " + state + " had ended, so its changes wait for the next entry");
      }
    } else {
      restarted("the task");
    }
    SaveData cooldowns = saved.getData("cooldowns");
    for (int i = 0; !cooldowns.keys().isEmpty() && i < match.saved.size(); i++) {
      if (cooldowns.has(match.saved.get(i).key)) {
        restoreCooldown(match.saved.get(i), cooldowns);
      }
    }
  }

  private void restarted(String what) {
    misfits.found(
        saved,
        "task",
        "the tree of " + state + " has changed where it stood",
        "Restarted " + what + " of " + state + ", whose tree has changed where it stood");
  }

  /** Whether a tree that has ended is still one that can. */
  private static boolean ends(Part root) {
    TaskNode task = root.task;
    return task != null && !(task.kind == Kind.REPEAT && task.amount == TaskNode.NO_AMOUNT);
  }

  private void restoreCooldown(Part part, SaveData cooldowns) {
    TaskNode task = part.task == null ? part.movedTo : part.task;
    if (task == null || task.kind != Kind.COOLDOWN) {
      misfits.found(
          cooldowns,
          part.key,
          "the tree of " + state + " has lost a cooldown",
          "Dropped a cooldown, which the tree of " + state + " no longer has");
    } else {
      long left = cooldowns.getInt(part.key, 1, Integer.MAX_VALUE);
      frame.setSlot(task.slot, frame.age(state) + shortened(task, left, task.amount));
    }
  }

  private long shortened(TaskNode task, long left, int longest) {
    if (!misfits.mayRepair() || longest == TaskNode.NO_AMOUNT || left <= Math.max(1, longest)) {
      return left;
    }
    misfits.note("Shortened a " + task.kindInWords() + " of " + state + " to its new length");
    return Math.max(1, longest);
  }

  /** Notes the slots of a running task and those inside it, or returns false if it cannot go on. */
  private boolean resume(Part part) {
    TaskNode task = part.task;
    if (task == null) {
      return false;
    }
    long count = running.getLong(part.key, 0, MAX_COUNT);
    List<Part> inside = new ArrayList<>(part.children);
    inside.removeIf(child -> !running.has(child.key));
    return switch (task.kind) {
      case ACTION, CONDITION, SEND -> false;
      case TASK, WAIT_UNTIL -> true;
      case WAIT_FOR -> keep(task, NO_CHILD, Math.min(count, 1));
      case PAUSE ->
        keep(task, NO_CHILD, shortened(task, count, Math.max(task.amount, task.maxAmount)));
      case REPEAT, UNTIL_SUCCESS, UNTIL_FAILURE -> resumeRepeat(task, inside, count);
      case PARALLEL, RACE -> resumeTogether(part, inside);
      case SHUFFLED_SEQUENCE, SHUFFLED_SELECTOR -> resumeOne(task, inside, marks(part, count));
      case TIMEOUT -> resumeOne(task, inside, count);
      default -> resumeOne(task, inside, 0);
    };
  }

  private boolean keep(TaskNode task, int child, long count) {
    if (task.slot != Area.NO_SLOT && task.kind != Kind.COOLDOWN) {
      writes.add(new Write(task.slot, Progress.of(child, count)));
    }
    return true;
  }

  private boolean resumeOne(TaskNode task, List<Part> inside, long count) {
    return inside.size() == 1 && resume(inside.get(0)) && keep(task, inside.get(0).position, count);
  }

  private boolean resumeRepeat(TaskNode task, List<Part> inside, long rounds) {
    if (task.amount == 0) {
      return false;
    }
    long kept = Math.min(rounds, Math.max(0, task.amount - 1));
    int before = writes.size();
    if (!inside.isEmpty()) {
      if (resumeOne(task, inside, kept)) {
        return true;
      }
      writes.subList(before, writes.size()).clear();
      restarted("a round in the task");
    }
    return keep(task, NO_CHILD, kept);
  }

  /** A child that was added would never be started. */
  private boolean resumeTogether(Part part, List<Part> inside) {
    TaskNode task = requireNonNull(part.task);
    long known = part.children.stream().filter(child -> child.task != null).count();
    long marks = 0;
    for (Part child : inside) {
      if (!resume(child)) {
        return false;
      }
      marks |= 1L << child.position;
    }
    return known == task.children.length && marks != 0 && keep(task, NO_CHILD, marks);
  }

  /** Moves the mark of each child that a shuffle has tried to that child's new position. */
  private static long marks(Part shuffle, long tried) {
    long marks = 0;
    for (int i = 0; i < shuffle.children.size(); i++) {
      Part child = shuffle.children.get(i);
      if ((tried >> i & 1) != 0 && child.task != null) {
        marks |= 1L << child.position;
      }
    }
    return marks;
  }
}

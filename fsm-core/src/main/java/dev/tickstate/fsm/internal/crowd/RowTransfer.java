package dev.tickstate.fsm.internal.crowd;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.TaskNode;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Tables;
import dev.tickstate.fsm.internal.store.Refit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * How the rows of members that differ only in their ages and the ticks left on their timers move to
 * a new chart: a row to start from, and the slots to copy into it.
 *
 * <p>It restates no rule of {@link Refit}. It is learnt by refitting a made-up member whose numbers
 * are all large and distinct, and seeing where each one lands and what it is cut down to.
 */
final class RowTransfer {
  private static final long MADE_UP_AGE = 1L << 40;

  private final Tables tables;
  private final Map<String, String> renamed;
  private final long now;
  private final Trial template;
  private final List<Copy> learnt = new ArrayList<>();
  private final Copy[] copies;
  private final int[] timerSlots;
  private final List<String> repairs;
  private final char plan;
  private int uses;

  /** A slot to copy, up to a limit. Above that it is a timer that gets the repairs. */
  private static final class Copy {
    final int from;
    final int to;
    final long limit;
    final List<String> repairs;
    int limited;

    Copy(int from, int to, long limit, List<String> repairs) {
      this.from = from;
      this.to = to;
      this.limit = limit;
      this.repairs = repairs;
    }
  }

  /** A frame of the new chart that has no context to ask. */
  private static final class Trial extends Frame {
    final List<String> repairs = new ArrayList<>();

    Trial(Tables tables) {
      super(tables, tables.model.layout.emptyRow(), null);
    }

    @Override
    public @Nullable Object context() {
      throw new IllegalStateException("Each member must be asked for itself");
    }
  }

  /** Returns null if the outcome depends on more than the member's row. */
  static @Nullable RowTransfer learn(Frame example, Tables next, Map<String, String> renamed) {
    try {
      return new RowTransfer(example, next, renamed);
    } catch (RuntimeException needsMore) {
      return null;
    }
  }

  private RowTransfer(Frame example, Tables next, Map<String, String> renamed) {
    this.tables = next;
    this.renamed = renamed;
    this.now = example.now;
    int width = example.model().layout.slots;
    Frame old = new Frame(
        example.tables,
        Arrays.copyOfRange(example.slots, example.base, example.base + width),
        null);
    old.now = now;
    List<Integer> running = new ArrayList<>();
    for (Node state : old.activeNodes()) {
      old.slots[state.area.enteredAtSlot] = now - MADE_UP_AGE - state.index;
      for (Timer timer : state.timers) {
        if (old.ticksLeft(timer) > 0) {
          old.slots[timer.slot] = now + Integer.MAX_VALUE - running.size();
          running.add(timer.slot);
        }
      }
    }
    this.template = refit(old);
    this.timerSlots = template.activeNodes().stream()
        .flatMap(state -> Arrays.stream(state.timers))
        .filter(timer -> template.ticksLeft(timer) > 0)
        .mapToInt(timer -> timer.slot)
        .toArray();
    this.repairs = new ArrayList<>(template.repairs);
    this.plan = next.plans.numberOf(template);
    old.activeNodes().forEach(state -> learnState(old, state));
    running.forEach(slot -> learnTimer(old, slot));
    this.copies = learnt.toArray(new Copy[0]);
  }

  private Trial refit(Frame old) {
    Trial trial = new Trial(tables);
    trial.now = now;
    new Refit(trial, renamed, trial.repairs::add).from(old, false);
    return trial;
  }

  private void learnState(Frame old, Node state) {
    for (Node kept : template.activeNodes()) {
      if (template.age(kept) == old.age(state)) {
        copyWhole(state.area.enteredAtSlot, kept.area.enteredAtSlot);
        if (haveOneTree(state, kept)) {
          for (int i = 0; i < taskSlots(state); i++) {
            copyWhole(state.taskSlot + i, kept.taskSlot + i);
          }
        }
      }
    }
  }

  private void copyWhole(int from, int to) {
    learnt.add(new Copy(from, to, Long.MAX_VALUE, List.of()));
  }

  /** With one tick left a timer cannot be shortened, so the trial shows where it goes. */
  private void learnTimer(Frame old, int slot) {
    long madeUp = old.slots[slot];
    old.slots[slot] = now + 1;
    Trial trial = refit(old);
    old.slots[slot] = madeUp;
    List<String> shortening = new ArrayList<>(template.repairs);
    trial.repairs.forEach(shortening::remove);
    shortening.forEach(repairs::remove);
    int to = Arrays.stream(timerSlots)
        .filter(each -> trial.slots[each] != template.slots[each])
        .findFirst()
        .orElse(Area.NO_SLOT);
    learnt.add(new Copy(slot, to, to == Area.NO_SLOT ? now + 1 : template.slots[to], shortening));
  }

  /** Whether two states have trees so alike that the slots of one can be copied to the other. */
  static boolean haveOneTree(Node one, @Nullable Node other) {
    return one.task != null && other != null && outlineOf(one).equals(outlineOf(other));
  }

  private static List<List<Object>> outlineOf(Node state) {
    List<List<Object>> outline = new ArrayList<>();
    for (TaskNode task : state.task == null ? List.<TaskNode>of() : state.task.all()) {
      outline.add(List.of(
          task.identity(),
          task.conditionNames,
          task.children.length,
          task.amount,
          task.maxAmount,
          task.slot == Area.NO_SLOT ? 0 : task.slot - state.taskSlot));
    }
    return outline;
  }

  /** Returns how many slots a state's tree has. They follow each other from its own. */
  static int taskSlots(Node state) {
    if (state.task == null) {
      return 0;
    }
    int last = state.task.all().stream().mapToInt(task -> task.slot).max().orElse(0);
    return Math.max(last, state.taskSlot) - state.taskSlot + 1;
  }

  /** Fills the row of a member that is in no state yet. */
  void apply(Members from, Members to, int place) {
    long[] source = from.slots;
    long[] target = to.slots;
    int sourceBase = place * from.width;
    int targetBase = place * to.width;
    System.arraycopy(template.slots, 0, target, targetBase, to.width);
    for (Copy copy : copies) {
      long value = source[sourceBase + copy.from];
      if (value > copy.limit) {
        value = copy.limit;
        copy.limited++;
      }
      if (copy.to != Area.NO_SLOT) {
        target[targetBase + copy.to] = value;
      }
    }
    long due = Frame.NEVER;
    for (int slot : timerSlots) {
      due = Math.min(due, target[targetBase + slot]);
    }
    if (template.dynamic != null) {
      to.addDynamic(place).copy(template.dynamic, 0);
      due = now + 1;
    }
    to.due[place] = (int) due;
    to.plans[place] = plan;
    uses++;
  }

  /** Counts the members that it has moved, and lists their repairs. */
  void finish(Members to, ObjIntConsumer<String> listed) {
    for (int track = 0; track < tables.model.layout.tracks; track++) {
      if (template.innermost(track) != Frame.NOWHERE) {
        to.countByState[template.innermost(track)] += uses;
      }
    }
    repairs.forEach(repair -> listed.accept(repair, uses));
    for (Copy copy : copies) {
      if (copy.limited > 0) {
        copy.repairs.forEach(repair -> listed.accept(repair, copy.limited));
      }
    }
  }
}

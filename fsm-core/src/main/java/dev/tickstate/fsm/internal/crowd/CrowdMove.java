package dev.tickstate.fsm.internal.crowd;

import com.google.common.primitives.Ints;
import dev.tickstate.fsm.internal.machine.ModelChart;
import dev.tickstate.fsm.internal.model.Layout;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.run.DynamicState;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.store.Refit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Fits a crowd to a new chart. Refitting one member takes microseconds, so members of one shape
 * share a {@link RowTransfer}. A shape is all of a row but its ages, the ticks left on its timers,
 * and its progress in trees that have not changed.
 */
final class CrowdMove {
  /** Learning a transfer costs about as much as refitting this many members. */
  private static final int WORTH_LEARNING = 4;

  private final Members old;
  private final Members moved;
  private final ModelChart<?, ?, ?> next;
  private final Map<String, String> renamed;
  private final ObjIntConsumer<String> repairs;
  private final Cursor source;
  private final Cursor target;
  private final Refit refit;

  /** By innermost state. It is null where members must be refitted one by one. */
  private final @Nullable Branch[] branches;

  private final Map<Shape, Shape> shapes = new LinkedHashMap<>();
  private final Shape sought;

  /** The slots of an innermost state and its ancestors on one track that belong to a shape. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Branch(int[] timers, int[] whole) {}

  private static final class Shape {
    final long[] numbers;
    int length;
    int hash;
    int members;

    @Nullable
    RowTransfer transfer;

    Shape(long[] numbers) {
      this.numbers = numbers;
    }

    void add(long number) {
      numbers[length++] = number;
      hash = 31 * hash + Long.hashCode(number * 0x9E3779B97F4A7C15L);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      if (!(other instanceof Shape that) || length != that.length) {
        return false;
      }
      for (int i = 0; i < length; i++) {
        if (numbers[i] != that.numbers[i]) {
          return false;
        }
      }
      return true;
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  CrowdMove(
      Members old,
      ModelChart<?, ?, ?> next,
      Map<String, String> renamed,
      ObjIntConsumer<String> repairs) {
    this.old = old;
    this.moved = old.emptiedFor(next);
    this.next = next;
    this.renamed = renamed;
    this.repairs = repairs;
    this.source = new Cursor(old);
    this.target = new Cursor(moved);
    this.refit = new Refit(target, renamed, repair -> repairs.accept(repair, 1));
    this.branches = new Branch[old.tables.model.nodes.length];
    this.sought = new Shape(new long[old.width]);
    for (Node node : old.tables.model.nodes) {
      branches[node.index] = branchOf(node);
    }
  }

  private @Nullable Branch branchOf(Node innermost) {
    List<Integer> timers = new ArrayList<>();
    List<Integer> whole = new ArrayList<>();
    for (Node node = innermost; node != null; node = node.area.ownerOnTrack()) {
      for (Timer timer : node.timers) {
        timers.add(timer.slot);
      }
      if (RowTransfer.haveOneTree(node, refit.successorOf(node))) {
        whole.add(node.taskSlot);
      } else if (node.cooldowns.length > 0) {
        // What is left of a cooldown depends on the age of its state.
        return null;
      } else {
        for (int i = 0; i < RowTransfer.taskSlots(node); i++) {
          whole.add(node.taskSlot + i);
        }
      }
    }
    return timers.size() < Integer.SIZE
        ? new Branch(Ints.toArray(timers), Ints.toArray(whole))
        : null;
  }

  Members run() {
    for (int place = 0; place < old.end; place++) {
      move(place);
    }
    for (Shape shape : shapes.keySet()) {
      if (shape.transfer != null) {
        shape.transfer.finish(moved, repairs);
      }
    }
    Model model = old.tables.model;
    for (Posts.Post post : old.posts.pending(old)) {
      Object event = refit.successorOf(model, post.event(), post.payload());
      if (event != null) {
        moved.posts.add(post.tick(), post.id(), event, post.payload());
      }
    }
    return moved;
  }

  private void move(int place) {
    if (!old.isOccupied(place)) {
      moved.clearRow(place);
      return;
    }
    next.checkContext(old.contexts[place]);
    RowTransfer transfer = findShape(place) ? transferFor(place) : null;
    if (transfer != null) {
      transfer.apply(old, moved, place);
    } else {
      moved.clearRow(place);
      target.at(place);
      refit.from(source.at(place), old.hasFailed(place));
      target.schedule(true);
    }
  }

  /** Puts a member's shape into {@link #sought}, or returns false if it has none. */
  private boolean findShape(int place) {
    DynamicState dynamic = old.dynamicAt(place);
    if (old.hasFailed(place) || (dynamic != null && !dynamic.isEmpty())) {
      return false;
    }
    Layout layout = old.tables.model.layout;
    long[] slots = old.slots;
    int base = place * old.width;
    sought.length = 0;
    sought.hash = 0;
    for (int track = 0; track < layout.tracks; track++) {
      int innermost = (int) slots[base + track];
      if (innermost != Frame.NOWHERE) {
        Branch branch = branches[innermost];
        if (branch == null) {
          return false;
        }
        long running = 0;
        for (int slot : branch.timers) {
          running = running << 1 | (slots[base + slot] > old.now ? 1 : 0);
        }
        sought.add(running << Integer.SIZE | innermost);
        for (int slot : branch.whole) {
          sought.add(slots[base + slot]);
        }
      }
    }
    for (int slot = layout.firstHistorySlot; slot < layout.firstTaskSlot; slot++) {
      sought.add(slots[base + slot]);
    }
    return true;
  }

  private @Nullable RowTransfer transferFor(int place) {
    Shape shape = shapes.get(sought);
    if (shape == null) {
      shape = new Shape(Arrays.copyOf(sought.numbers, sought.length));
      shape.length = sought.length;
      shape.hash = sought.hash;
      shapes.put(shape, shape);
    }
    if (++shape.members == WORTH_LEARNING) {
      shape.transfer = RowTransfer.learn(source.at(place), moved.tables, renamed);
    }
    return shape.transfer;
  }
}

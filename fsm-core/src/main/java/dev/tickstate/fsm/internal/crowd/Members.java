package dev.tickstate.fsm.internal.crowd;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.internal.machine.ModelChart;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.run.DynamicState;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Tables;
import dev.tickstate.fsm.internal.run.TickPlans;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All the data of a crowd, as arrays by place. A checkpoint is a second one of these. */
public final class Members implements Crowd.Checkpoint {
  /** Up to this size the arrays double. Then they grow slowly, so that little room is wasted. */
  private static final int SMALL = 1 << 12;

  private static final byte FAILED = 1;
  private static final byte LEAVING = 2;

  // These three and the length of countByState change only when the chart is reloaded.
  Tables tables;
  int width;
  private long[] emptyRow;

  long now;
  int size;
  /** No place from here on has ever been used. */
  int end;

  long[] slots = {};
  /** Odd while the place has a member. It is the upper half of that member's id. */
  int[] generations = {};
  /**
   * The low half of the tick at which each member next has a timer end or an offer wait. It may be
   * early or alias another tick, since waking a member for nothing is harmless.
   */
  int[] due = {};

  /** The number of each member's plan for the ticks on which nothing is due. */
  char[] plans = {};

  /** Whether each member has failed, and whether its removal is queued. */
  private byte[] marks = {};

  @Nullable
  Object[] contexts = {};
  /** It stays empty until some member has dynamic state. */
  @Nullable
  DynamicState[] dynamic = {};

  /** By node, how many members have it as the innermost state of a track. */
  int[] countByState;

  /** Never read. Storing it keeps the compiler from dropping the reads of {@link #findDue}. */
  long fetched;

  final Posts posts = new Posts();
  private final FreePlaces free = new FreePlaces();

  public Members(Chart<?, ?, ?> chart) {
    this.tables = ((ModelChart<?, ?, ?>) chart).tables;
    this.width = tables.model.layout.slots;
    this.emptyRow = tables.model.layout.emptyRow();
    this.countByState = new int[tables.model.nodes.length];
  }

  int limit() {
    return Math.min(Crowd.MAX_MEMBERS, (Integer.MAX_VALUE - 8) / width);
  }

  public long idAt(int place) {
    return (long) generations[place] << 32 | place;
  }

  /** Returns how many places have ever been used. */
  public int places() {
    return end;
  }

  public @Nullable Object contextAt(int place) {
    return contexts[place];
  }

  public boolean hasChartOf(Members other) {
    return tables == other.tables;
  }

  public boolean isOccupied(int place) {
    return (generations[place] & 1) == 1;
  }

  /** Returns the place of a member, or -1 if the id is not a member's. */
  int placeOf(long id) {
    int place = (int) id;
    int generation = (int) (id >>> 32);
    return place >= 0 && place < end && generations[place] == generation && (generation & 1) == 1
        ? place
        : -1;
  }

  int innermost(int place, int track) {
    return (int) slots[place * width + track];
  }

  /** Whether the place has a member that has started, has not failed and is not on its way out. */
  boolean isRunning(int place) {
    return marks[place] == 0 && innermost(place, 0) != Frame.NOWHERE;
  }

  boolean hasFailed(int place) {
    return (marks[place] & FAILED) != 0;
  }

  boolean isLeaving(int place) {
    return (marks[place] & LEAVING) != 0;
  }

  void markFailed(int place) {
    marks[place] |= FAILED;
    plans[place] = TickPlans.IDLE;
  }

  void markSound(int place) {
    marks[place] &= ~FAILED;
  }

  void markLeaving(int place) {
    marks[place] |= LEAVING;
    plans[place] = TickPlans.IDLE;
  }

  boolean isActive(int place, Node node) {
    int innermost = innermost(place, node.area.track);
    return node.index <= innermost && innermost <= node.lastDescendant;
  }

  /**
   * Lists the places in a range that are due, and returns how many there are. It also reads their
   * rows and contexts once. Those lie far apart, and in this tight loop the processor fetches many
   * at a time, where the stepper would wait for each in turn.
   */
  int findDue(int tick, int from, int to, int[] places) {
    int count = 0;
    for (int place = from; place < to; place++) {
      if (due[place] == tick) {
        places[count++] = place;
      }
    }
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += touch(places[i]);
    }
    fetched = sum;
    return count;
  }

  private long touch(int place) {
    int row = place * width;
    return slots[row] + slots[row + width - 1] + (contexts[place] instanceof Members ? 1 : 0);
  }

  /** Takes the lowest free place for a member that is in no state yet. */
  int occupy(@Nullable Object context) {
    if (free.isEmpty()) {
      append(0);
    }
    int place = free.takeLowest();
    generations[place]++;
    contexts[place] = context;
    size++;
    return place;
  }

  /** Adds a place at the end, which an odd generation marks as taken. */
  int append(int generation) {
    if (end == generations.length) {
      checkState(end < limit(), "This crowd has reached its limit of %s members", limit());
      resize(Math.min(limit(), end < SMALL ? 2 * end + 8 : end + end / 8));
    }
    clearRow(end);
    generations[end] = generation;
    plans[end] = TickPlans.IDLE;
    marks[end] = 0;
    if (isOccupied(end)) {
      size++;
    } else {
      markFree(end);
    }
    return end++;
  }

  /** Takes a member out of whatever states it is in, and forgets all but its id and context. */
  void reset(int place) {
    for (int track = 0; track < tables.model.layout.tracks; track++) {
      if (innermost(place, track) != Frame.NOWHERE) {
        countByState[innermost(place, track)]--;
      }
    }
    clearRow(place);
    if (dynamic.length > 0) {
      dynamic[place] = null;
    }
    plans[place] = TickPlans.IDLE;
    markSound(place);
  }

  /** Frees a place, whatever states its member is in. */
  void vacate(int place) {
    reset(place);
    marks[place] = 0;
    contexts[place] = null;
    generations[place]++;
    size--;
    markFree(place);
  }

  /** A place whose generations have run out is retired, so that no id is ever given twice. */
  private void markFree(int place) {
    if (generations[place] != -2) {
      free.add(place);
    }
  }

  @Nullable
  DynamicState dynamicAt(int place) {
    return dynamic.length == 0 ? null : dynamic[place];
  }

  DynamicState addDynamic(int place) {
    if (dynamic.length == 0) {
      dynamic = new DynamicState[generations.length];
    }
    DynamicState added = new DynamicState();
    dynamic[place] = added;
    return added;
  }

  private void resize(int capacity) {
    slots = Arrays.copyOf(slots, capacity * width);
    generations = Arrays.copyOf(generations, capacity);
    due = Arrays.copyOf(due, capacity);
    plans = Arrays.copyOf(plans, capacity);
    marks = Arrays.copyOf(marks, capacity);
    contexts = Arrays.copyOf(contexts, capacity);
    dynamic = dynamic.length == 0 ? dynamic : Arrays.copyOf(dynamic, capacity);
  }

  /** Returns the same members in another chart. Each row is still to be filled or cleared. */
  Members emptiedFor(Chart<?, ?, ?> next) {
    Members moved = new Members(next);
    checkState(end <= moved.limit(), "A crowd of %s has room for %s members", next, moved.limit());
    moved.resize(Math.min(generations.length, moved.limit()));
    System.arraycopy(generations, 0, moved.generations, 0, end);
    System.arraycopy(marks, 0, moved.marks, 0, end);
    System.arraycopy(contexts, 0, moved.contexts, 0, end);
    moved.free.copy(free);
    moved.now = now;
    moved.size = size;
    moved.end = end;
    return moved;
  }

  void clearRow(int place) {
    System.arraycopy(emptyRow, 0, slots, place * width, width);
  }

  /** Takes over what {@link #emptiedFor} gave, which must not be used again. */
  void adopt(Members moved) {
    if (generations.length != moved.generations.length) {
      resize(moved.generations.length);
    }
    tables = moved.tables;
    width = moved.width;
    emptyRow = moved.emptyRow;
    slots = moved.slots;
    countByState = moved.countByState;
    copy(moved);
  }

  /** Becomes a copy of another, in the arrays that it already has if they are large enough. */
  void copy(Members other) {
    checkArgument(
        other.tables == tables,
        "This checkpoint is of another chart than %s, or from before it was reloaded",
        tables.model.name);
    if (generations.length < other.end) {
      resize(other.generations.length);
    }
    if (end > other.end) {
      Arrays.fill(contexts, other.end, end, null);
    }
    if (slots != other.slots) {
      System.arraycopy(other.slots, 0, slots, 0, other.end * width);
    }
    System.arraycopy(other.generations, 0, generations, 0, other.end);
    System.arraycopy(other.due, 0, due, 0, other.end);
    System.arraycopy(other.plans, 0, plans, 0, other.end);
    System.arraycopy(other.marks, 0, marks, 0, other.end);
    System.arraycopy(other.contexts, 0, contexts, 0, other.end);
    System.arraycopy(other.countByState, 0, countByState, 0, countByState.length);
    if (dynamic.length > 0 || other.dynamic.length > 0) {
      copyDynamic(other);
    }
    free.copy(other.free);
    posts.copy(other.posts);
    now = other.now;
    size = other.size;
    end = other.end;
  }

  private void copyDynamic(Members other) {
    for (int place = 0; place < Math.max(end, other.end); place++) {
      DynamicState theirs = place < other.end ? other.dynamicAt(place) : null;
      DynamicState ours = dynamicAt(place);
      if (theirs != null) {
        (ours == null ? addDynamic(place) : ours).copy(theirs, 0);
      } else if (ours != null) {
        dynamic[place] = null;
      }
    }
  }
}

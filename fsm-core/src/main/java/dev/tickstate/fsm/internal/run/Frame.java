package dev.tickstate.fsm.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.EventSender;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Envelope;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Running;
import dev.tickstate.fsm.internal.model.TaskNode;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.model.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The data of one machine: a row of slots in an array, a clock, and where the present run stands. A
 * single machine has a frame of its own. A crowd has one frame, which it points at each member's
 * row in turn.
 */
public class Frame implements Running, EventSender<Object> {
  public static final int NOWHERE = -1;
  public static final long NEVER = Long.MAX_VALUE;

  public static final byte IDLE = 0;
  public static final byte BUSY = 1;
  public static final byte FAILED = 2;
  public static final byte STOPPED = 3;

  // What {@code event} holds when no event is running.
  static final int STARTING = -2;
  static final int TICKING = -3;
  static final int STOPPING = -4;

  /** It changes only when the chart is reloaded. */
  public Tables tables;

  private final @Nullable Object context;

  /**
   * Laid out by the model. A innermost state is a node's index, or {@link #NOWHERE}. A timer is the
   * tick at which it ends, and a history a node's index plus one; for both, 0 is none.
   */
  public long[] slots;

  /** Where this machine's row starts. */
  public int base;

  /** In a crowd, the place of the member that it is at. */
  public int place;

  public long now;
  /**
   * Before this tick, no timer ends and no offer waits. It may be too early, if the state whose
   * timer ends then has been left since.
   */
  public long nextDue = NEVER;

  /** Whether the active states have changed since a plan was chosen for them. */
  protected boolean moved = true;

  /**
   * Whether a plan must hand over to the stepper: a timer is due, or a guard or action has asked
   * something of this machine during the present run.
   */
  public boolean interrupted;

  /** What a tick does while nothing is due. A crowd keeps its members' plans itself. */
  TickPlan plan = TickPlan.IDLE;

  public @Nullable DynamicState dynamic;
  public byte status;

  /** Carries out exits and entries in place of the stepper. */
  private @Nullable Performer performer;

  @Nullable
  Substitute substitute;

  @Nullable
  Listeners listeners;

  @Nullable
  EventQueue queue;

  /** Why it failed, or while a run nears its limit of steps, what that run has been doing. */
  @Nullable
  Failures report;

  /** Whether a listener, Spring or a tool takes part in each step, which rules out shortcuts. */
  boolean observed;

  // The current event and transition are indexes, because storing a reference costs a GC barrier.
  int event = STARTING;
  int edge = NOWHERE;

  @Nullable
  Object rawPayload;

  short steps;
  /** The depth of the outermost state with regions that the current event has left. */
  byte shallowestExit;

  public Frame(Tables tables, long[] slots, @Nullable Object context) {
    this.tables = tables;
    this.slots = slots;
    this.context = context;
  }

  /** Takes over another's chart, row, clock and waiting events. Both have rows of their own. */
  public final void become(Frame other) {
    if (tables != other.tables) {
      slots = new long[other.slots.length];
      follow(other.tables);
    }
    System.arraycopy(other.slots, 0, slots, 0, slots.length);
    now = other.now;
    if (other.dynamic != null) {
      dynamic().copy(other.dynamic, 0);
    } else if (dynamic != null) {
      dynamic.clear();
    }
    nextDue = Ticks.nextDue(this);
    moved = true;
    status = other.status;
    report = other.report;
    interrupted = false;
    steps = 0;
    edge = NOWHERE;
    rawPayload = null;
    if (queue != null) {
      queue.clear();
    }
  }

  /** Goes on with a reloaded chart, whose rows the caller supplies. */
  public final void follow(Tables reloaded) {
    tables = reloaded;
    edge = NOWHERE;
    event = STARTING;
    if (listeners != null) {
      listeners.forgetChart();
    }
  }

  /** Returns the context object, or null if the machine has none. */
  public @Nullable Object context() {
    return context;
  }

  /** Returns the index of the innermost active node of a track, or {@link #NOWHERE}. */
  public final int innermost(int track) {
    return (int) slots[base + track];
  }

  protected void setInnermost(int track, int node) {
    slots[base + track] = node;
    moved = true;
  }

  public DynamicState dynamic() {
    if (dynamic == null) {
      dynamic = new DynamicState();
    }
    return dynamic;
  }

  public final Listeners listeners() {
    if (listeners == null) {
      listeners = new Listeners(this);
    }
    return listeners;
  }

  final EventQueue queue() {
    if (queue == null) {
      queue = new EventQueue();
    }
    return queue;
  }

  public final @Nullable Performer performer() {
    return performer;
  }

  public final void setPerformer(Performer chosen) {
    performer = chosen;
    updateObserved();
  }

  final void setSubstitute(@Nullable Substitute chosen) {
    substitute = chosen;
    updateObserved();
  }

  /** Deals with what a listener threw. Unless this is overridden, it fails the machine. */
  protected void listenerThrew(RuntimeException thrown) {
    throw thrown;
  }

  final void updateObserved() {
    observed =
        (listeners != null && !listeners.isEmpty()) || performer != null || substitute != null;
  }

  @Override
  public final boolean isActive(Node node) {
    int innermost = innermost(node.area.track);
    return node.index <= innermost && innermost <= node.lastDescendant;
  }

  @Override
  public final List<Node> activeNodes() {
    List<Node> active = new ArrayList<>();
    for (int track = 0; track < tables.tracks; track++) {
      int start = active.size();
      int innermost = innermost(track);
      Node node = innermost == NOWHERE ? null : tables.model.nodes[innermost];
      for (; node != null; node = node.area.ownerOnTrack()) {
        active.add(start, node);
      }
    }
    return active;
  }

  /** Returns the member of an area that its history would resume. */
  public final @Nullable Node remembered(Area area) {
    int code = area.historySlot == Area.NO_SLOT ? 0 : (int) slots[base + area.historySlot];
    return code == 0 ? null : tables.model.nodes[code - 1];
  }

  public final void remember(Node node) {
    if (node.area.historySlot != Area.NO_SLOT && !node.pseudo) {
      slots[base + node.area.historySlot] = node.isFinal() ? 0 : node.index + 1L;
    }
  }

  /** Makes a node active as of {@code age} ticks ago, with none of its timers running. */
  public final void markEntered(Node node, long age) {
    setInnermost(node.area.track, node.index);
    slots[base + node.area.enteredAtSlot] = now - age;
    // Siblings share slots, so what an earlier one left there must not be read as this one's.
    for (Timer timer : node.timers) {
      slots[base + timer.slot] = 0;
    }
    remember(node);
  }

  @Override
  public final long age(Node node) {
    return now - slots[base + node.area.enteredAtSlot];
  }

  /** Returns the ticks until a timer of an active state ends, or 0 if it is not running. */
  public final int ticksLeft(Timer timer) {
    return (int) Math.max(0, slots[base + timer.slot] - now);
  }

  @Override
  public final void startTimer(int slot, int ticks) {
    slots[base + slot] = now + ticks;
    wakeBy(now + ticks);
  }

  @Override
  public final long slot(int slot) {
    return slots[base + slot];
  }

  @Override
  public final void setSlot(int slot, long value) {
    slots[base + slot] = value;
  }

  @Override
  public final boolean takeDeferred(Object wanted) {
    return dynamic != null && Retries.takeDeferred(dynamic.deferred, tables.events.indexOf(wanted));
  }

  @Override
  public final void blame(TaskNode task) {
    Failures.blame(this, "task", task);
  }

  @Override
  public final boolean isObserved() {
    return observed;
  }

  @Override
  public final <T> void tellListeners(
      BiConsumer<MachineListener<Object, Object>, T> call, T subject) {
    listeners().tell(call, subject);
  }

  public final void wakeBy(long tick) {
    if (tick < nextDue) {
      nextDue = tick;
    }
  }

  @Override
  public final Model model() {
    return tables.model;
  }

  @Override
  public final boolean isFinished() {
    for (Area top : tables.model.tops) {
      int innermost = innermost(top.track);
      Node node = innermost == NOWHERE ? null : tables.model.nodes[innermost];
      if (node == null || !node.isFinal() || node.area != top) {
        return status == STOPPED;
      }
    }
    return true;
  }

  @Override
  public final boolean isBusy() {
    return status == BUSY;
  }

  @Override
  public final boolean hasFailed() {
    return status == FAILED;
  }

  @Override
  public final @Nullable Edge<?, ?> currentEdge() {
    return edge == NOWHERE ? null : tables.model.edges.get(edge);
  }

  @Override
  public final @Nullable Object currentEvent() {
    return event < 0 ? null : tables.events.get(event);
  }

  @Override
  public final @Nullable Object cargo() {
    return rawPayload;
  }

  @Override
  public final @Nullable Object payload() {
    return Envelope.payloadOf(rawPayload);
  }

  @Override
  @SuppressWarnings("NullAway") // The only value of a Void context is null.
  public final Object contextObject() {
    return context();
  }

  @Override
  public final Variables variables(Supplier<Variables> holder) {
    return dynamic().heldVariables(holder);
  }

  @Override
  public EventSender<Object> sender() {
    return this;
  }

  @Override
  public final boolean send(Object sent) {
    return deliver(sent, null);
  }

  @Override
  public final boolean send(Object sent, Object payload) {
    return deliver(sent, requireNonNull(payload, "payload"));
  }

  @Override
  public boolean deliver(Object sent, @Nullable Object withPayload) {
    return Stepper.send(this, sent, withPayload);
  }
}

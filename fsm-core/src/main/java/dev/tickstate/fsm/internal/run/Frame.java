package dev.tickstate.fsm.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.EventSender;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Envelope;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Running;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.model.Variables;
import java.util.ArrayList;
import java.util.List;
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

  public final Tables tables;
  private final @Nullable Object context;

  /**
   * Laid out by the model. A tip is a node's index, or {@link #NOWHERE}. A timer is the tick at
   * which it ends, and a history a node's index plus one; for both, 0 is none.
   */
  public long[] cells;

  /** Where this machine's row starts. */
  public int base;

  public long now;
  /** No tick before this has anything to do. It may be early, as exits leave it alone. */
  public long nextDue = NEVER;

  public @Nullable Baggage baggage;
  public byte status;

  @Nullable
  Extras extras;

  /** Whether a listener, Spring or a tool takes part in each step, which rules out shortcuts. */
  boolean observed;

  // The current event and transition are indexes, because storing a reference costs a GC barrier.
  int event = STARTING;
  int edge = NOWHERE;

  @Nullable
  Object cargo;

  short steps;
  /** The depth of the outermost state with regions that the current event has left. */
  byte shallowestExit;

  public Frame(Tables tables, long[] cells, @Nullable Object context) {
    this.tables = tables;
    this.cells = cells;
    this.context = context;
  }

  /** Returns the context object, or null if the machine has none. */
  public @Nullable Object context() {
    return context;
  }

  /** Returns the index of the innermost active node of a track, or {@link #NOWHERE}. */
  public final int tip(int track) {
    return (int) cells[base + track];
  }

  protected void setTip(int track, int node) {
    cells[base + track] = node;
  }

  public Baggage baggage() {
    if (baggage == null) {
      baggage = new Baggage();
    }
    return baggage;
  }

  public final Extras extras() {
    if (extras == null) {
      extras = new Extras(this);
    }
    return extras;
  }

  @Override
  public final boolean isActive(Node node) {
    int tip = tip(node.area.track);
    return node.index <= tip && tip <= node.lastDescendant;
  }

  @Override
  public final List<Node> activeNodes() {
    List<Node> active = new ArrayList<>();
    for (int track = 0; track < tables.tracks; track++) {
      int start = active.size();
      int tip = tip(track);
      Node node = tip == NOWHERE ? null : tables.model.nodes[tip];
      for (; node != null; node = node.area.ownerOnTrack()) {
        active.add(start, node);
      }
    }
    return active;
  }

  /** Returns the member of an area that its history would resume. */
  public final @Nullable Node remembered(Area area) {
    int code = area.historySlot == Area.NO_SLOT ? 0 : (int) cells[base + area.historySlot];
    return code == 0 ? null : tables.model.nodes[code - 1];
  }

  public final void remember(Node node) {
    if (node.area.historySlot != Area.NO_SLOT && !node.pseudo) {
      cells[base + node.area.historySlot] = node.isFinal() ? 0 : node.index + 1L;
    }
  }

  /** Makes a node active as of {@code age} ticks ago, with none of its timers running. */
  public final void markEntered(Node node, long age) {
    setTip(node.area.track, node.index);
    cells[base + node.area.enteredAtSlot] = now - age;
    // Siblings share slots, so what an earlier one left there must not be read as this one's.
    for (Timer timer : node.timers) {
      cells[base + timer.slot] = 0;
    }
    remember(node);
    if (tables.spots[node.index].restless) {
      wakeBy(now + 1);
    }
  }

  /** Returns the ticks since an active node was entered. */
  public final long age(Node node) {
    return now - cells[base + node.area.enteredAtSlot];
  }

  /** Returns the ticks until a timer of an active state ends, or 0 if it is not running. */
  public final int ticksLeft(Timer timer) {
    return (int) Math.max(0, cells[base + timer.slot] - now);
  }

  @Override
  public final void startTimer(int slot, int ticks) {
    cells[base + slot] = now + ticks;
    wakeBy(now + ticks);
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
      int tip = tip(top.track);
      Node node = tip == NOWHERE ? null : tables.model.nodes[tip];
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
    return cargo;
  }

  @Override
  public final @Nullable Object payload() {
    return Envelope.payloadOf(cargo);
  }

  @Override
  public final Object contextObject() {
    return requireNonNull(context(), "This machine was started without a context");
  }

  @Override
  public final Variables variables(Supplier<Variables> holder) {
    return baggage().heldVariables(holder);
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
  public boolean deliver(Object sent, @Nullable Object withCargo) {
    return Stepper.send(this, sent, withCargo);
  }
}

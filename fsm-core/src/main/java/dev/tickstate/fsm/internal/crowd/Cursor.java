package dev.tickstate.fsm.internal.crowd;

import static com.google.common.base.Preconditions.checkState;

import dev.tickstate.fsm.internal.run.DynamicState;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Ticks;
import org.jspecify.annotations.Nullable;

/** A frame that is pointed at one member's row after another. */
class Cursor extends Frame {
  private final Members members;

  Cursor(Members members) {
    super(members.tables, members.slots, null);
    this.members = members;
  }

  /** Points it at a member. References are stored only if they differ, to spare the GC barrier. */
  Cursor at(int newPlace) {
    place = newPlace;
    base = newPlace * members.width;
    now = members.now;
    nextDue = NEVER;
    status = IDLE;
    moved = false;
    followGrowth();
    DynamicState carried = members.dynamicAt(newPlace);
    if (dynamic != carried) {
      dynamic = carried;
    }
    return this;
  }

  /**
   * Points it at the member whose guard or action is running. A {@link TickLoop} sets only the
   * place before it runs a plan, and learns from the plan that this was called.
   */
  final Cursor attach() {
    if (status != BUSY) {
      at(place).status = BUSY;
      interrupted = true;
    }
    return this;
  }

  final long id() {
    return members.idAt(place);
  }

  void followGrowth() {
    if (slots != members.slots) {
      slots = members.slots;
    }
  }

  /** Notes what the member's next ticks must do, if its run has changed that. */
  final void schedule() {
    if (nextDue != NEVER) {
      members.due[place] = (int) Ticks.nextDue(this);
    }
    if (moved && tables.plans.hasWork && members.isRunning(place)) {
      members.plans[place] = tables.plans.numberOf(this);
    }
  }

  /** As {@link #schedule()}, after a tick that may have been due. */
  final void schedule(boolean wasDue) {
    if (wasDue) {
      nextDue = now;
    }
    schedule();
  }

  @Override
  public @Nullable Object context() {
    return members.contexts[place];
  }

  @Override
  protected void setInnermost(int track, int node) {
    int before = innermost(track);
    if (before != NOWHERE) {
      members.countByState[before]--;
    }
    if (node != NOWHERE) {
      members.countByState[node]++;
    }
    super.setInnermost(track, node);
  }

  @Override
  public DynamicState dynamic() {
    if (dynamic == null) {
      dynamic = members.addDynamic(place);
    }
    return dynamic;
  }

  @Override
  public boolean deliver(Object sent, @Nullable Object withPayload) {
    checkState(
        isBusy(),
        "A member's StateMachine works only inside the action it was given to. Use Crowd.send");
    return super.deliver(sent, withPayload);
  }
}

package dev.tickstate.fsm.internal.crowd;

import static com.google.common.base.Preconditions.checkState;

import dev.tickstate.fsm.internal.run.DynamicState;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Ticks;
import org.jspecify.annotations.Nullable;

/** A frame that is pointed at one member's row after another. */
class Cursor extends Frame {
  private final Members members;
  int place;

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
    followGrowth();
    DynamicState carried = members.dynamicAt(newPlace);
    if (dynamic != carried) {
      dynamic = carried;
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

  /** Notes when the member must next be woken, if its run started a timer or the like. */
  void schedule() {
    if (nextDue != NEVER) {
      members.due[place] = (int) Ticks.nextDue(this, false);
    }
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

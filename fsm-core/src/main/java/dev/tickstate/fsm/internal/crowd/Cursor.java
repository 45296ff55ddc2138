package dev.tickstate.fsm.internal.crowd;

import static com.google.common.base.Preconditions.checkState;

import dev.tickstate.fsm.internal.run.Baggage;
import dev.tickstate.fsm.internal.run.Clock;
import dev.tickstate.fsm.internal.run.Frame;
import org.jspecify.annotations.Nullable;

/** A frame that is pointed at one member's row after another. */
class Cursor extends Frame {
  private final Members members;
  int place;

  Cursor(Members members) {
    super(members.tables, members.cells, null);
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
    Baggage carried = members.baggageAt(newPlace);
    if (baggage != carried) {
      baggage = carried;
    }
    return this;
  }

  final long id() {
    return members.idAt(place);
  }

  void followGrowth() {
    if (cells != members.cells) {
      cells = members.cells;
    }
  }

  /** Notes when the member must next be woken, if its run started a timer or the like. */
  void schedule() {
    if (nextDue != NEVER) {
      members.due[place] = (int) Clock.nextDue(this, false);
    }
  }

  @Override
  public @Nullable Object context() {
    return members.contexts[place];
  }

  @Override
  protected void setTip(int track, int node) {
    int before = tip(track);
    if (before != NOWHERE) {
      members.census[before]--;
    }
    if (node != NOWHERE) {
      members.census[node]++;
    }
    super.setTip(track, node);
  }

  @Override
  public Baggage baggage() {
    if (baggage == null) {
      baggage = members.addBaggage(place);
    }
    return baggage;
  }

  @Override
  public boolean deliver(Object sent, @Nullable Object withCargo) {
    checkState(
        isBusy(),
        "A member's StateMachine works only inside the action it was given to. Use Crowd.send");
    return super.deliver(sent, withCargo);
  }
}

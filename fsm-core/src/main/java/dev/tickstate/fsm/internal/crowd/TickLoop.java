package dev.tickstate.fsm.internal.crowd;

import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.internal.run.Frame;
import dev.tickstate.fsm.internal.run.Sweep;
import dev.tickstate.fsm.internal.run.TickPlan;
import dev.tickstate.fsm.internal.run.TickPlans;
import dev.tickstate.fsm.internal.run.Ticks;

/**
 * Gives every member its own tick, in the order of their places. Each runs its {@link TickPlan},
 * and comes to the stepper only when something happens.
 */
final class TickLoop {
  private static final int BATCH = 1024;

  private final Dispatcher dispatcher;
  private final Members members;
  private final Cursor cursor;
  private final Sweep sweep;
  private final int[] duePlaces = new int[BATCH];

  TickLoop(Dispatcher dispatcher, Members members, Cursor cursor) {
    this.dispatcher = dispatcher;
    this.members = members;
    this.cursor = cursor;
    this.sweep = new Sweep(cursor);
  }

  /** Runs the tick that the crowd's clock has just reached. */
  void run() {
    if (members.tables.plans.hasWork) {
      runPlans(members.tables.plans, members.end);
    } else {
      wakeDue(members.end);
    }
  }

  private void runPlans(TickPlans plans, int end) {
    cursor.now = members.now;
    cursor.followGrowth();
    for (int place = 0; place < end; place = cursor.place + 1) {
      cursor.place = place;
      cursor.status = Frame.IDLE;
      sweep.over(members.plans, members.due, members.contexts, end);
      int progress;
      try {
        progress = plans.runner().runAll(sweep);
      } catch (Throwable thrown) {
        dispatcher.fail(cursor.place, Ticks.failPlan(cursor.attach(), thrown));
        continue;
      }
      if (progress != TickPlan.DONE) {
        resume(plans, progress);
      }
    }
    cursor.interrupted = false;
  }

  private void resume(TickPlans plans, int progress) {
    int place = cursor.place;
    boolean due = members.due[place] == (int) members.now;
    // It is busy if it has used the crowd. If that was to remove itself, it has lost its plan, but
    // it still finishes its tick.
    boolean busy = cursor.isBusy();
    if (busy || members.isRunning(place)) {
      try {
        TickPlan plan = plans.get(busy ? plans.numberOf(cursor) : members.plans[place]);
        Ticks.resume(busy ? cursor : cursor.at(place), plan, progress);
        cursor.schedule(due);
      } catch (MachineException failure) {
        dispatcher.fail(place, failure);
      }
    }
  }

  /** Members that only wait cost one comparison each. */
  private void wakeDue(int end) {
    for (int from = 0; from < end; from += BATCH) {
      int count = members.findDue((int) members.now, from, Math.min(end, from + BATCH), duePlaces);
      for (int i = 0; i < count; i++) {
        cursor.place = duePlaces[i];
        cursor.status = Frame.IDLE;
        resume(members.tables.plans, TickPlan.AFTER_ACTIONS);
      }
    }
  }
}

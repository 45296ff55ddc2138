package dev.tickstate.fsm.internal.crowd;

import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.internal.run.TickPlan;
import dev.tickstate.fsm.internal.run.TickPlans;
import dev.tickstate.fsm.internal.run.Ticks;

/**
 * Gives every member its own tick, in the order of their places. A member with no timer due runs
 * its {@link TickPlan}, and its row is not read unless that plan needs the stepper.
 */
final class TickLoop {
  private static final int BATCH = 1024;

  private final Dispatcher dispatcher;
  private final Members members;
  private final Cursor cursor;
  private final int[] duePlaces = new int[BATCH];

  TickLoop(Dispatcher dispatcher, Members members, Cursor cursor) {
    this.dispatcher = dispatcher;
    this.members = members;
    this.cursor = cursor;
  }

  /** Runs the tick that the crowd's clock has just reached. */
  void run() {
    int now = (int) members.now;
    int end = members.end;
    for (int from = 0; from < end; from += BATCH) {
      int to = Math.min(end, from + BATCH);
      int count = members.findDue(now, from, to, duePlaces);
      int next = from;
      for (int i = 0; i < count; i++) {
        runPlans(next, duePlaces[i]);
        wake(duePlaces[i]);
        next = duePlaces[i] + 1;
      }
      runPlans(next, to);
    }
  }

  private void runPlans(int from, int to) {
    TickPlans plans = members.tables.plans;
    if (!plans.hasWork) {
      return;
    }
    for (int place = from; place < to; place++) {
      int number = members.plans[place];
      if (number != TickPlans.IDLE) {
        runPlan(place, plans.get(number));
      }
    }
  }

  private void runPlan(int place, TickPlan plan) {
    if (!plan.contextOnly) {
      runOnCursor(place, plan);
      return;
    }
    cursor.place = place;
    int progress;
    try {
      progress = plan.run(cursor, members.contexts[place]);
    } catch (Throwable thrown) {
      dispatcher.fail(place, Ticks.failPlan(cursor.attach(), thrown));
      return;
    }
    if (progress != TickPlan.DONE) {
      resume(place, plan, progress);
    }
  }

  private void resume(int place, TickPlan plan, int progress) {
    try {
      Ticks.resume(cursor.attach(), plan, progress);
      cursor.schedule();
    } catch (MachineException failure) {
      dispatcher.fail(place, failure);
    }
  }

  private void runOnCursor(int place, TickPlan plan) {
    try {
      Ticks.runPlan(cursor.at(place), plan);
      cursor.schedule();
    } catch (MachineException failure) {
      dispatcher.fail(place, failure);
    }
  }

  private void wake(int place) {
    if (members.isRunning(place)) {
      try {
        Ticks.runTick(cursor.at(place));
        cursor.scheduleAnew();
      } catch (MachineException failure) {
        dispatcher.fail(place, failure);
      }
    }
  }
}

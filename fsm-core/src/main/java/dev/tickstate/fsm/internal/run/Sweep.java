package dev.tickstate.fsm.internal.run;

import org.jspecify.annotations.Nullable;

/**
 * A walk over the members of a crowd, for a {@link PlanRunner}. It moves only the frame's place,
 * and leaves the rest of the frame until a member needs the stepper.
 */
public final class Sweep {
  /** Fetching wider rows ahead would cost more than the few members that need them lose. */
  private static final int WIDEST_FETCHED = 16;

  public final Frame frame;

  private char[] plans = {};
  private int[] due = {};
  private @Nullable Object[] contexts = {};
  private int end;
  private int fetchStride;

  /** Never read. Storing it keeps the compiler from dropping the read that fills the cache. */
  long fetched;

  public Sweep(Frame frame) {
    this.frame = frame;
  }

  /** Takes the crowd's arrays, which are replaced together when it grows. */
  public void over(char[] newPlans, int[] newDue, @Nullable Object[] newContexts, int newEnd) {
    if (plans != newPlans) {
      plans = newPlans;
      due = newDue;
      contexts = newContexts;
    }
    end = newEnd;
    int width = frame.tables.model.layout.slots;
    fetchStride = width > WIDEST_FETCHED ? 0 : width;
  }

  /** Prepares the frame for the member at its place, and returns the number of its plan. */
  public int begin() {
    int place = frame.place;
    // This stops the plan after its actions, where the timers come.
    frame.interrupted = due[place] == (int) frame.now;
    int number = plans[place];
    if (number != TickPlans.IDLE) {
      // Rows that are read in order arrive ahead of time. The stepper would wait for each.
      fetched = frame.slots[place * fetchStride];
    }
    return number;
  }

  public @Nullable Object context() {
    return contexts[frame.place];
  }

  /**
   * Moves to the next member and returns true, unless this one needs the stepper or is the last.
   */
  public boolean goesOn(int progress) {
    return progress == TickPlan.DONE && ++frame.place < end;
  }
}

package dev.tickstate.fsm.internal.run;

import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Runs any of a chart's plans. */
public interface PlanRunner {
  /** Makes a faster runner for a chart's busiest plans. */
  interface Compiler {
    /** Takes plans that need only the context, by number, and a runner for all the others. */
    PlanRunner compile(SortedMap<Integer, TickPlan> plans, PlanRunner others);
  }

  /** Does what {@link TickPlan#run} does for the plan with a number. */
  int run(int number, Frame frame, @Nullable Object context);

  /**
   * Runs the plans of a crowd's members from the frame's place on, until one needs the stepper.
   * Returns that one's progress with the frame at its place, or else {@link TickPlan#DONE}.
   */
  default int runAll(Sweep sweep) {
    int progress;
    do {
      progress = run(sweep.begin(), sweep.frame, sweep.context());
    } while (sweep.goesOn(progress));
    return progress;
  }
}

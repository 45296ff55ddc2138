package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.internal.ByName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Runs a chart's plans from their lists, and counts. When they prove busy, it has the busiest
 * compiled, where the JVM can. Threads may race on the counts, which changes only the speed.
 */
public final class BusyPlans {
  /** Compiling takes some milliseconds, which this many runs from the lists take as well. */
  private static final int RUNS_BEFORE_COMPILING = 200_000;

  /** The JIT gives up on larger code. */
  private static final int MAX_CALLS = 96;

  private static final int MAX_CALLS_OF_A_PLAN = 12;
  private static final int MAX_COMPILATIONS = 4;

  private final TickPlans plans;
  private final PlanRunner fromLists = this::runFromLists;
  PlanRunner runner = fromLists;

  /** The runs from the lists that are left until the next compilation, or 0 if none will come. */
  private int runsLeft = RUNS_BEFORE_COMPILING;

  private int compilations;

  BusyPlans(TickPlans plans) {
    this.plans = plans;
  }

  /** Loaded only once some chart is busy. */
  private static final class Jvm {
    static final PlanRunner.@Nullable Compiler COMPILER =
        (PlanRunner.Compiler) ByName.hotSpotPart("PlanCompiler");

    private Jvm() {}
  }

  private int runFromLists(int number, Frame frame, @Nullable Object context) {
    TickPlan plan = plans.get(number);
    if (runsLeft > 0 && plan.contextOnly && plan != TickPlan.IDLE) {
      plan.runs++;
      if (--runsLeft <= 0) {
        compile(frame.tables);
      }
    }
    return plan.run(frame, context);
  }

  /**
   * Compiles now. Plans that are left out, or that come up later, may yet lead to another
   * compilation.
   */
  public synchronized void compile(Tables tables) {
    if (Jvm.COMPILER != null) {
      plans.makeAll(tables);
      SortedMap<Integer, TickPlan> busiest = busiest();
      if (!busiest.isEmpty()) {
        runner = Jvm.COMPILER.compile(busiest, fromLists);
      }
      runsLeft = ++compilations < MAX_COMPILATIONS ? RUNS_BEFORE_COMPILING << compilations : 0;
    }
  }

  private SortedMap<Integer, TickPlan> busiest() {
    record Count(TickPlan plan, int runs) {}
    List<Count> counts = new ArrayList<>();
    for (int number = 0; number < plans.count(); number++) {
      TickPlan plan = plans.get(number);
      if (plan != null && plan.contextOnly && callsOf(plan) <= MAX_CALLS_OF_A_PLAN) {
        counts.add(new Count(plan, plan.runs));
      }
    }
    counts.sort(Comparator.comparingInt(Count::runs).reversed());
    SortedMap<Integer, TickPlan> chosen = new TreeMap<>();
    int calls = 0;
    for (Count count : counts) {
      calls += 1 + callsOf(count.plan);
      if (calls <= MAX_CALLS) {
        chosen.put(count.plan.number, count.plan);
      }
    }
    return chosen;
  }

  private static int callsOf(TickPlan plan) {
    return plan.actions.length + plan.tests.length;
  }
}

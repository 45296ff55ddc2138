package dev.tickstate.benchmarks.charts;

import dev.tickstate.benchmarks.charts.FlatTable.Counter;
import dev.tickstate.fsm.Chart;

/** Enemies that only wait on timers. Each counts its own transitions. */
final class Sentries {
  enum Duty {
    PATROL,
    WALK,
    LOOK,
    CHASE,
    RETURN
  }

  enum Cue {
    SPOT
  }

  private Sentries() {}

  static Troop.Kind<Duty, Cue, Counter> kind() {
    Chart<Duty, Cue, Counter> sentry = Chart.define("Sentry", chart -> {
      chart.states(Duty.PATROL, Duty.CHASE, Duty.RETURN);
      chart.state(Duty.PATROL).children(Duty.WALK, Duty.LOOK);
      // Each is a lambda of its own, as in a real chart, so that no call site sees only one.
      chart.from(Duty.WALK).after(40).run(own -> own.count++).to(Duty.LOOK);
      chart.from(Duty.LOOK).after(20).run(own -> own.count++).to(Duty.WALK);
      chart.from(Duty.PATROL).on(Cue.SPOT).run(own -> own.count++).to(Duty.CHASE);
      chart.from(Duty.CHASE).after(90).run(own -> own.count++).to(Duty.RETURN);
      chart.from(Duty.RETURN).after(30).run(own -> own.count++).to(Duty.PATROL);
    });
    return new Troop.Kind<>(sentry, Cue.SPOT, number -> new Counter(), own -> own.count);
  }
}

package example.patrol;

import static example.patrol.SentryChart.Cue.ALARM;
import static example.patrol.SentryChart.Duty.CHASE;
import static example.patrol.SentryChart.Duty.FALLEN;
import static example.patrol.SentryChart.Duty.LOOK;
import static example.patrol.SentryChart.Duty.PATROL;
import static example.patrol.SentryChart.Duty.RETURN;
import static example.patrol.SentryChart.Duty.WALK;

import dev.tickstate.fsm.Chart;

/** What every sentry does. All of them share this one chart. */
final class SentryChart {
  enum Duty {
    PATROL,
    WALK,
    LOOK,
    CHASE,
    RETURN,
    FALLEN
  }

  /** An alarm carries, as an {@code Integer}, how many more sentries will pass it on. */
  enum Cue {
    ALARM
  }

  static final Chart<Duty, Cue, Sentry> CHART = Chart.define("SentryChart", chart -> {
    chart.states(RETURN, PATROL, CHASE, FALLEN);
    chart.state(RETURN).onTick(Sentry::stepTowardPost);
    chart.state(PATROL).children(WALK, LOOK);
    chart.state(WALK).onTick(Sentry::walk);
    chart.state(CHASE).onTick(Sentry::stepTowardThief);

    chart.from(RETURN).when("at post", Sentry::isAtPost).to(PATROL);
    chart.from(WALK).after(40).to(LOOK);
    chart.from(LOOK).after(20).run(Sentry::turn).to(WALK);
    chart
        .from(PATROL)
        .when("sees thief", Sentry::seesThief)
        .run(s -> s.shout(3))
        .to(CHASE);
    chart.from(PATROL).on(ALARM).run(Integer.class, Sentry::shout).to(CHASE);
    chart.from(CHASE).when("met thief", Sentry::hasMetThief).to(FALLEN);
    chart.from(CHASE).after(90).to(RETURN);
    chart.from(FALLEN).after(60).run(Sentry::beReplaced).stay();
    chart.from(FALLEN).on(ALARM).run(Integer.class, Sentry::shout).stay();
  });

  private SentryChart() {}
}

package dev.tickstate.lily.example;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Statechart;
import dev.tickstate.lily.arena.Shape;
import dev.tickstate.lily.boss.BossControl;
import dev.tickstate.lily.boss.BossEvent;
import dev.tickstate.lily.boss.Shot;
import dev.tickstate.lily.boss.Strike;

/** The manual's fifth boss, which needs nothing but the exported packages. */
final class OgreChart extends Statechart<OgreChart.State, BossEvent, BossControl> {
  enum State {
    AIM,
    THROW,
    DAZED
  }

  @Override
  protected void define(ChartBuilder<State, BossEvent, BossControl> chart) {
    chart.states(State.AIM, State.THROW, State.DAZED);
    chart.state(State.AIM).onEntry(OgreChart::aim);
    chart
        .state(State.THROW)
        .onEntry(boss -> boss.shoot(Shot.of("rock", 2.5).deflectable(4), boss.facing()));
    chart.state(State.DAZED).onEntry(boss -> boss.pose("stunned"));

    chart.from(State.AIM).after(45).to(State.THROW);
    chart.from(State.THROW).on(BossEvent.SHOT_TAKEN).to(State.DAZED);
    chart.from(State.THROW).on(BossEvent.SHOTS_GONE).to(State.AIM);
    chart.from(State.DAZED).after(90).to(State.AIM);
  }

  private static void aim(BossControl boss) {
    boss.pose("aim");
    Shape line = new Shape.Line(boss.position(), boss.lily(), 2);
    boss.strike(Strike.warning("aim", line, 45).tracking(10));
  }
}

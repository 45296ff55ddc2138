package example.platforms;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Statechart;

/** A platformer's hero, whose legs and sword are separate regions. */
final class HeroChart extends Statechart<HeroChart.Mode, HeroChart.Cue, Hero> {
  enum Mode {
    ALIVE,
    DEAD,
    GROUND,
    AIR,
    RISE,
    FALL,
    READY,
    ATTACK,
    WINDUP,
    STRIKE
  }

  enum Cue {
    JUMP,
    SWING,
    HIT
  }

  @Override
  protected void define(ChartBuilder<Mode, Cue, Hero> chart) {
    chart.states(Mode.ALIVE, Mode.DEAD);
    chart.state(Mode.ALIVE).region(Mode.GROUND, Mode.AIR).region(Mode.READY, Mode.ATTACK);
    chart.state(Mode.AIR).children(Mode.RISE, Mode.FALL).onTick(Hero::fall);
    chart.state(Mode.ATTACK).children(Mode.WINDUP, Mode.STRIKE).onEntry(hero -> hero.health--);
    chart.state(Mode.DEAD).onExit(hero -> hero.health = 20);

    chart.from(Mode.GROUND).on(Cue.JUMP).run(Hero::leap).to(Mode.AIR);
    chart.from(Mode.RISE).after(9).to(Mode.FALL);
    chart.from(Mode.AIR).when("landed", Hero::hasLanded).to(Mode.GROUND);
    chart.from(Mode.READY).on(Cue.SWING).whileIn(Mode.GROUND).to(Mode.ATTACK);
    chart.from(Mode.WINDUP).after(6).to(Mode.STRIKE);
    chart.from(Mode.STRIKE).after(4).to(Mode.READY);
    chart.from(Mode.ALIVE).on(Cue.HIT).when("spent", hero -> hero.health < 17).to(Mode.DEAD);
    chart.from(Mode.DEAD).after(30).to(Mode.ALIVE);
  }
}

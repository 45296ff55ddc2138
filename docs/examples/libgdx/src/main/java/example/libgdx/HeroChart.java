package example.libgdx;

import static example.libgdx.HeroChart.Cue.BOUNCE;
import static example.libgdx.HeroChart.Cue.HIT;
import static example.libgdx.HeroChart.Cue.JUMP;
import static example.libgdx.HeroChart.Cue.SWING;
import static example.libgdx.HeroChart.Mode.AIR;
import static example.libgdx.HeroChart.Mode.ALIVE;
import static example.libgdx.HeroChart.Mode.DOWN;
import static example.libgdx.HeroChart.Mode.EXPOSED;
import static example.libgdx.HeroChart.Mode.FALL;
import static example.libgdx.HeroChart.Mode.GROUND;
import static example.libgdx.HeroChart.Mode.LEDGE;
import static example.libgdx.HeroChart.Mode.READY;
import static example.libgdx.HeroChart.Mode.RECOVER;
import static example.libgdx.HeroChart.Mode.RISE;
import static example.libgdx.HeroChart.Mode.SHIELDED;
import static example.libgdx.HeroChart.Mode.STRIKE;

import dev.tickstate.fsm.Chart;

/** The hero does three things at once: moves, swings and recovers from hits. */
final class HeroChart {
  enum Mode {
    ALIVE,
    DOWN,
    GROUND,
    AIR,
    LEDGE,
    RISE,
    FALL,
    READY,
    STRIKE,
    RECOVER,
    EXPOSED,
    SHIELDED
  }

  enum Cue {
    JUMP,
    SWING,
    BOUNCE,
    HIT
  }

  static final Chart<Mode, Cue, Hero> HERO = Chart.define("HeroChart", chart -> {
    chart.states(ALIVE, DOWN);
    chart.state(ALIVE).region(GROUND, AIR).region(READY, STRIKE, RECOVER).region(SHIELDED, EXPOSED);
    chart.state(ALIVE).onTick(Hero::run);
    chart.state(GROUND).onEntry(Hero::land);
    chart.state(AIR).children(FALL, LEDGE, RISE);
    chart.state(RISE).onTick(Hero::cutJumpShort);
    chart.state(STRIKE).onEntry(Hero::swing).onTick(Hero::strike);

    // For six ticks after running off a ledge, a jump still counts as one from the ground.
    chart.from(GROUND).when("no floor", hero -> !hero.onFloor).to(LEDGE);
    chart.from(LEDGE).after(6).to(FALL);
    chart.from(GROUND, LEDGE).on(JUMP).run(Hero::leap).to(RISE);
    chart
        .from(RISE, FALL)
        .on(JUMP)
        .when("boots", Hero::hasSpareLeap)
        .run(Hero::leapAgain)
        .to(RISE);
    chart.from(RISE).when("at the top", hero -> hero.vy <= 0).to(FALL);
    chart.from(FALL).on(BOUNCE).run(Hero::bounce).to(RISE);
    chart.from(FALL, LEDGE).when("landed", hero -> hero.onFloor).to(GROUND);

    chart.from(READY).on(SWING).to(STRIKE);
    chart.from(STRIKE).after(8).to(RECOVER);
    chart.from(RECOVER).after(8).to(READY);

    chart.from(EXPOSED).on(HIT).run(Body.class, Hero::takeHit).to(SHIELDED);
    chart.from(SHIELDED).after(80).to(EXPOSED);
    chart.from(ALIVE).when("beaten", Hero::isBeaten).run(Hero::collapse).to(DOWN);
    chart.from(DOWN).after(70).run(Hero::returnToLamp).to(ALIVE);
  });

  private HeroChart() {}
}

package example.hero;

import static example.hero.Cue.HIT;
import static example.hero.Cue.JUMP;
import static example.hero.Cue.RELEASE;
import static example.hero.Cue.SWING;
import static example.hero.Mode.AIR;
import static example.hero.Mode.ALIVE;
import static example.hero.Mode.ATTACK;
import static example.hero.Mode.COYOTE;
import static example.hero.Mode.DEAD;
import static example.hero.Mode.FALL;
import static example.hero.Mode.GROUND;
import static example.hero.Mode.HURT;
import static example.hero.Mode.READY;
import static example.hero.Mode.RECOVER;
import static example.hero.Mode.RISE;
import static example.hero.Mode.RUN;
import static example.hero.Mode.STAND;
import static example.hero.Mode.STRIKE;
import static example.hero.Mode.WINDUP;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.StateKind;

/** The legs and the arms are two regions, so the hero can attack whatever the legs are doing. */
final class HeroChart {
  static final Chart<Mode, Cue, Hero> HERO = Chart.define("Hero", chart -> {
    chart.states(ALIVE, DEAD);
    chart.state(DEAD).as(StateKind.FINAL);
    chart.state(ALIVE).region(GROUND, COYOTE, AIR).region(READY, ATTACK, HURT);
    chart.state(GROUND).children(STAND, RUN).onEntry(Hero::land).onTick(Hero::steer);
    chart.state(COYOTE).onTick(Hero::steer).onTick(Hero::applyGravity);
    chart.state(AIR).children(RISE, FALL).onTick(Hero::steer).onTick(Hero::applyGravity);
    chart.state(ATTACK).children(WINDUP, STRIKE, RECOVER);
    chart.state(STRIKE).onEntry(Hero::swingBlade).onExit(Hero::sheathe);
    chart.state(HURT).onEntry(Hero::loseControl).onExit(Hero::regainControl);

    chart.from(STAND).when("moving", Hero::isMoving).to(RUN);
    chart.from(RUN).when("still", hero -> !hero.isMoving()).to(STAND);
    chart.from(GROUND).when("past the edge", hero -> !hero.isOverFloor()).to(COYOTE);
    chart.from(COYOTE).after(6).to(FALL); // until then, a late jump still works
    chart.from(GROUND, COYOTE).on(JUMP).whileIn(READY, ATTACK).run(Hero::leap).to(RISE);
    chart.from(RISE).on(RELEASE).run(Hero::cutJump).stay();
    chart.from(RISE).when("at the top", Hero::isFalling).to(FALL);
    chart.from(COYOTE, FALL).when("landed", Hero::hasLanded).to(GROUND);

    chart.from(READY).on(SWING).to(ATTACK);
    chart.from(WINDUP).after(6).to(STRIKE);
    chart.from(STRIKE).after(4).to(RECOVER);
    chart.from(RECOVER).after(10).to(READY);
    chart.from(READY, ATTACK).on(HIT).run(Integer.class, Hero::takeDamage).to(HURT);
    chart.from(HURT).after(30).to(READY); // no row takes HIT here, so nothing can hurt him
    chart.from(ALIVE).when("dead", Hero::isDead).to(DEAD);
  });

  private HeroChart() {}
}

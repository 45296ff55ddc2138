package dev.tickstate.fsm;

import static dev.tickstate.fsm.HeroExampleTest.Cue.HIT;
import static dev.tickstate.fsm.HeroExampleTest.Cue.JUMP;
import static dev.tickstate.fsm.HeroExampleTest.Cue.SWING;
import static dev.tickstate.fsm.HeroExampleTest.Mode.AIR;
import static dev.tickstate.fsm.HeroExampleTest.Mode.ALIVE;
import static dev.tickstate.fsm.HeroExampleTest.Mode.ATTACK;
import static dev.tickstate.fsm.HeroExampleTest.Mode.DEAD;
import static dev.tickstate.fsm.HeroExampleTest.Mode.FALL;
import static dev.tickstate.fsm.HeroExampleTest.Mode.GROUND;
import static dev.tickstate.fsm.HeroExampleTest.Mode.READY;
import static dev.tickstate.fsm.HeroExampleTest.Mode.RISE;
import static dev.tickstate.fsm.HeroExampleTest.Mode.STRIKE;
import static dev.tickstate.fsm.HeroExampleTest.Mode.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The textbook hero with enums and method references, as a machine and in a crowd. */
class HeroExampleTest {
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

  static final class Hero {
    int airTime;
    boolean drawn;

    void applyGravity() {
      airTime--;
    }

    void draw() {
      drawn = true;
    }

    void sheathe() {
      drawn = false;
    }

    void leap() {
      airTime = 30;
    }

    boolean hasLanded() {
      return airTime == 0;
    }

    boolean isDead() {
      return !drawn;
    }
  }

  static final class HeroChart extends Statechart<Mode, Cue, Hero> {
    @Override
    protected void define(ChartBuilder<Mode, Cue, Hero> chart) {
      chart.states(ALIVE, DEAD);
      chart.state(ALIVE).region(GROUND, AIR).region(READY, ATTACK);
      chart.state(AIR).children(RISE, FALL).onTick(Hero::applyGravity);
      chart.state(ATTACK).children(WINDUP, STRIKE).onEntry(Hero::draw).onExit(Hero::sheathe);

      chart.from(GROUND).on(JUMP).run(Hero::leap).to(AIR);
      chart.from(RISE).after(20).to(FALL);
      chart.from(AIR).when("landed", Hero::hasLanded).to(GROUND);
      chart.from(READY).on(SWING).whileIn(GROUND).to(ATTACK);
      chart.from(WINDUP).after(6).to(STRIKE);
      chart.from(STRIKE).after(4).to(READY);
      chart.from(ALIVE).on(HIT).when("fatal", Hero::isDead).to(DEAD);
    }
  }

  private final Chart<Mode, Cue, Hero> chart = Chart.of(new HeroChart());
  private final Hero hero = new Hero();

  @OnBothEngines
  void heSwingsOnlyOnTheGroundAndAnEarlySwingWaitsForTheLanding(Engine engine) {
    var machine = chart.start(engine, hero);
    machine.offer(JUMP, 8);
    machine.tick(25);
    assertThat(machine.explain(SWING).toString()).endsWith("\"in GROUND\" is false");
    machine.offer(SWING, 8);
    machine = chart.migrate(engine, machine.snapshot(), hero).machine();
    machine.tick(11);
    assertThat(machine.activeStates()).containsExactly(ALIVE, GROUND, ATTACK, STRIKE);
    machine.stop();
    assertThat(hero.drawn).isFalse();
  }

  @Test
  void heJumpsInACrowdAndIsRewound() {
    Crowd<Mode, Cue, Hero> crowd = Crowd.of(chart);
    long id = crowd.spawn(hero);
    crowd.post(id, JUMP, 1);
    crowd.tick();
    var mark = crowd.checkpoint();
    crowd.broadcast(HIT);
    assertThat(crowd.isIn(id, DEAD)).isTrue();
    crowd.rewind(mark);
    assertThat(crowd.count(AIR)).isOne();
  }
}

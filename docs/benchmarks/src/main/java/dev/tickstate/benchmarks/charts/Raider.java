package dev.tickstate.benchmarks.charts;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.sim.SeededRandom;

/** An enemy as games write them: two regions, tick actions, polled rows and timers. */
final class Raider {
  static final int WINDUP_TICKS = 12;
  static final int STRIKE_TICKS = 8;
  static final int HURT_TICKS = 20;

  enum Mode {
    ALIVE,
    PATROL,
    CHASE,
    ATTACK,
    WINDUP,
    STRIKE,
    WELL,
    HURT
  }

  enum Cue {
    HIT
  }

  private int distance;
  private int blows;
  private int flashes;

  Raider(int number) {
    distance = new SeededRandom(number).between(60, 199);
  }

  static Troop.Kind<Mode, Cue, Raider> kind() {
    Chart<Mode, Cue, Raider> raider = Chart.define("Raider", chart -> {
      chart.states(Mode.ALIVE);
      chart.state(Mode.ALIVE).region(Mode.PATROL, Mode.CHASE, Mode.ATTACK);
      chart.state(Mode.ALIVE).region(Mode.WELL, Mode.HURT);
      chart.state(Mode.ATTACK).children(Mode.WINDUP, Mode.STRIKE);
      chart.state(Mode.PATROL).onTick(Raider::stroll);
      chart.state(Mode.CHASE).onTick(Raider::run);
      chart.state(Mode.STRIKE).onEntry(Raider::strike);
      chart.state(Mode.HURT).onTick(Raider::flash);
      chart.from(Mode.PATROL).when("sees", Raider::sees).to(Mode.CHASE);
      chart.from(Mode.CHASE).when("reaches", Raider::reaches).to(Mode.ATTACK);
      chart.from(Mode.WINDUP).after(WINDUP_TICKS).to(Mode.STRIKE);
      chart.from(Mode.STRIKE).after(STRIKE_TICKS).to(Mode.PATROL);
      chart.from(Mode.WELL).on(Cue.HIT).to(Mode.HURT);
      chart.from(Mode.HURT).after(HURT_TICKS).to(Mode.WELL);
    });
    return new Troop.Kind<>(raider, Cue.HIT, Raider::new, Raider::score);
  }

  void stroll() {
    distance--;
  }

  void run() {
    distance -= 2;
  }

  void strike() {
    blows++;
    distance = 150 + blows % 50;
  }

  void flash() {
    flashes++;
  }

  boolean sees() {
    return distance < 50;
  }

  boolean reaches() {
    return distance <= 0;
  }

  long score() {
    return distance + 1000L * blows + flashes;
  }
}

package dev.tickstate.benchmarks.charts;

import static dev.tickstate.fsm.task.Tasks.action;
import static dev.tickstate.fsm.task.Tasks.condition;
import static dev.tickstate.fsm.task.Tasks.pause;
import static dev.tickstate.fsm.task.Tasks.repeat;
import static dev.tickstate.fsm.task.Tasks.selector;
import static dev.tickstate.fsm.task.Tasks.sequence;
import static dev.tickstate.fsm.task.Tasks.task;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.task.Status;
import dev.tickstate.fsm.task.Task;

/** An enemy that decides with a tree of a dozen tasks, which starts again when it ends. */
final class Wolf {
  static final int CHEW_TICKS = 10;
  static final int SNIFF_TICKS = 6;

  private final int stride;
  private int distance;
  private int wounds;
  private int steps;
  private int bites;

  Wolf(int number) {
    SeededRandom random = new SeededRandom(number);
    distance = random.between(20, 160);
    stride = random.between(8, 24);
  }

  static Troop.Kind<String, String, Wolf> kind() {
    Task<Wolf> decide = selector(
        sequence(condition("hurt", Wolf::isHurt), task("flee", wolf -> until(wolf.flee()))),
        sequence(
            condition("smells", Wolf::smells),
            task("chase", wolf -> until(wolf.chase())),
            action("bite", Wolf::bite),
            pause(CHEW_TICKS)),
        sequence(task("wander", wolf -> until(wolf.wander())), pause(SNIFF_TICKS)));
    Chart<String, String, Wolf> wolf = Chart.define("Wolf", chart -> {
      chart.states("alive").state("alive").does(repeat(decide));
      chart.from("alive").on("hit").run(Wolf::wound).stay();
    });
    return new Troop.Kind<>(wolf, "hit", Wolf::new, Wolf::score);
  }

  private static Status until(boolean done) {
    return done ? Status.SUCCESS : Status.RUNNING;
  }

  void wound() {
    wounds += 9;
  }

  boolean isHurt() {
    return wounds > 0;
  }

  boolean smells() {
    return distance < 60;
  }

  /** Like the other steps, it returns whether it is done. */
  boolean flee() {
    distance++;
    return --wounds == 0;
  }

  boolean chase() {
    distance -= 2;
    return distance <= 0;
  }

  boolean wander() {
    distance--;
    if (++steps == stride) {
      steps = 0;
    }
    return steps == 0;
  }

  void bite() {
    bites++;
    distance = 100 + bites % 40;
  }

  long score() {
    return distance + 1000L * bites + wounds;
  }
}

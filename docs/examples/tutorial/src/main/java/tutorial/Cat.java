package tutorial;

import static dev.tickstate.fsm.task.Tasks.action;
import static dev.tickstate.fsm.task.Tasks.pause;
import static dev.tickstate.fsm.task.Tasks.priority;
import static dev.tickstate.fsm.task.Tasks.sequence;
import static dev.tickstate.fsm.task.Tasks.task;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.task.Status;
import dev.tickstate.fsm.task.Task;

/** A cat who stalks a mouse, unless a dog is about. */
public final class Cat {
  static final Chart<String, String, Cat> CHART = Chart.define("Cat", chart -> {
    Task<Cat> hide = task("hide", Cat::hide);
    Task<Cat> stalk = sequence(task("creep", Cat::creep), pause(2), action("pounce", Cat::pounce));

    chart.states("hunting", "eating");
    chart.state("hunting").does(priority(hide.when("dog", cat -> cat.seesDog), stalk));
    chart.from("hunting").onSuccess().to("eating");
  });

  private int distance = 4;
  private boolean seesDog;

  private Status hide() {
    return Status.RUNNING;
  }

  private Status creep() {
    return --distance > 1 ? Status.RUNNING : Status.SUCCESS;
  }

  private void pounce() {
    distance = 0;
  }

  /** A dog passes by on the second and third tick. */
  public static void main(String[] args) {
    Cat cat = new Cat();
    var machine = CHART.start(cat);
    for (int tick = 1; tick <= 7; tick++) {
      cat.seesDog = tick == 2 || tick == 3;
      machine.tick();
      System.out.println(tick + ": " + machine.state() + " " + machine.runningTasks("hunting"));
    }
  }
}

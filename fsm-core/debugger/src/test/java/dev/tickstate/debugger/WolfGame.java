package dev.tickstate.debugger;

import static dev.tickstate.fsm.task.Tasks.action;
import static dev.tickstate.fsm.task.Tasks.condition;
import static dev.tickstate.fsm.task.Tasks.priority;
import static dev.tickstate.fsm.task.Tasks.selector;
import static dev.tickstate.fsm.task.Tasks.sequence;
import static dev.tickstate.fsm.task.Tasks.task;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.task.Status;
import dev.tickstate.fsm.task.Task;
import java.util.List;

/** A game of one machine whose state runs a task. */
final class WolfGame implements Inspectable {
  private static final Task<WolfGame> FLEE = sequence(
      action("howl", (WolfGame wolf) -> {}), task("flee", (WolfGame wolf) -> Status.RUNNING));
  private static final Task<WolfGame> STALK = selector(
      condition("near", (WolfGame wolf) -> false),
      task("stalk", (WolfGame wolf) -> Status.RUNNING));

  private static final Chart<String, String, WolfGame> WOLF = Chart.define("Wolf", chart -> {
    chart.states("hunt", "sleep");
    chart.state("hunt").does(priority(FLEE.when("hurt", wolf -> wolf.hurt), STALK));
    chart.state("sleep").onEntry("yawn", wolf -> {});
    chart.from("hunt").on("dusk").run("curl up", wolf -> {}).to("sleep");
  });

  final Machine<String, String, WolfGame> machine = WOLF.start(this);
  boolean hurt;

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of(machine);
  }
}

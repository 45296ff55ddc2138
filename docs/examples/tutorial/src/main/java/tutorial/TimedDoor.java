package tutorial;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Statechart;

/** A door that shuts by itself. */
public final class TimedDoor extends Statechart<String, String, Object> {
  @Override
  protected void define(ChartBuilder<String, String, Object> chart) {
    chart.states("shut", "open");
    chart.from("shut", "open").on("push").to("open");
    chart.from("open").after(90).to("shut");
  }

  /** Opens a door, pushes it again a second later, and waits. */
  public static void main(String[] args) {
    var door = Chart.of(new TimedDoor()).start(Engine.COMPILED);
    door.send("push");
    door.tick(60);
    System.out.println("After 60 ticks, it has " + door.ticksLeft("open") + " left");
    door.send("push");
    System.out.println("Pushed again, it has " + door.ticksLeft("open") + " left");
    door.tick(89);
    System.out.println("After 89 ticks, it is " + door.state());
    door.tick();
    System.out.println("After one more, it is " + door.state());
  }
}

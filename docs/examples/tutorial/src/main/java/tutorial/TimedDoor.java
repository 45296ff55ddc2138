package tutorial;

import dev.tickstate.fsm.Chart;

/** A door that shuts by itself. */
public final class TimedDoor {
  static final Chart<String, String, Void> CHART = Chart.define("TimedDoor", chart -> {
    chart.states("shut", "open");
    chart.from("shut", "open").on("push").to("open");
    chart.from("open").after(90).to("shut");
  });

  /** Opens a door, pushes it again a second later, and waits. */
  public static void main(String[] args) {
    var door = CHART.start();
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

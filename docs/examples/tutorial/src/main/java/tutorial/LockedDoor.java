package tutorial;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.tools.Diagram;

/** A door that an alarm locks, whatever it was doing. */
public final class LockedDoor {
  static final Chart<String, String, Void> CHART = Chart.define("LockedDoor", chart -> {
    chart.states("unlocked", "locked");
    chart.state("unlocked").children("shut", "open");

    chart.from("shut").on("push").to("open");
    chart.from("open").after(90).to("shut");
    chart.from("unlocked").on("alarm").to("locked");
    chart.from("locked").on("key").to("unlocked");
  });

  /** Raises the alarm while the door is open. */
  public static void main(String[] args) {
    var door = CHART.start();
    for (String event : new String[] {"push", "alarm", "push", "key"}) {
      door.send(event);
      System.out.println(event + ": " + door.activeStates());
    }
    System.out.print(Diagram.of(CHART).mermaid());
  }
}

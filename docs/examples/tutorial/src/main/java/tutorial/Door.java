package tutorial;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.tools.Diagram;

/** A door that is pushed open and pulled shut. */
public final class Door {
  static final Chart<String, String, Void> CHART = Chart.define("Door", chart -> {
    chart.states("shut", "open");
    chart.from("shut").on("push").to("open");
    chart.from("open").on("pull").to("shut");
  });

  /** Pushes a door twice. */
  public static void main(String[] args) {
    var door = CHART.start();
    System.out.println("The door is " + door.state());
    System.out.println("First push: " + door.send("push"));
    System.out.println("The door is " + door.state());
    System.out.println("Second push: " + door.send("push"));
    System.out.println(door.explain("push"));
    System.out.print(Diagram.of(CHART).mermaid());
  }
}

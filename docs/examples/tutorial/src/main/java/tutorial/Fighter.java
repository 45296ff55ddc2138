package tutorial;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.tools.Diagram;

/** A hero whose legs and arms work at the same time. */
public final class Fighter {
  static final Chart<String, String, Hero> CHART = Chart.define("Fighter", chart -> {
    chart.states("alive");
    chart.state("alive").region("ground", "air").region("ready", "slash", "spin");
    chart.state("air").children("rise", "fall").onTick(Hero::fly);

    chart.from("ground").on("jump").run(Hero::leap).to("air");
    chart.from("rise").when("at the top", Hero::isFalling).to("fall");
    chart.from("fall").when("landed", Hero::hasLanded).to("ground");

    chart.from("ready").on("attack").whileIn("air").to("spin");
    chart.from("ready").on("attack").to("slash");
    chart.from("slash").after(3).to("ready");
    chart.from("spin").after(10).to("ready");
  });

  /** Attacks on the ground, and then in the air. */
  public static void main(String[] args) {
    var machine = CHART.start(new Hero());
    machine.send("attack");
    System.out.println("On the ground: " + machine.activeStates());
    machine.tick(3);
    machine.send("jump");
    machine.send("attack");
    System.out.println("In the air: " + machine.activeStates());
    machine.tick(7);
    System.out.println("Landed: " + machine.activeStates());
    System.out.print(Diagram.of(CHART).mermaid());
  }
}

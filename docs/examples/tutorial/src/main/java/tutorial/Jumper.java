package tutorial;

import dev.tickstate.fsm.Chart;

/** A hero who jumps. */
public final class Jumper {
  static final Chart<String, String, Hero> CHART = Chart.define("Jumper", chart -> {
    chart.states("ground", "air");
    chart.state("air").children("rise", "fall").onTick(Hero::fly);

    chart.from("ground").on("jump").run(Hero::leap).to("air");
    chart.from("rise").when("at the top", Hero::isFalling).to("fall");
    chart.from("fall").when("landed", Hero::hasLanded).to("ground");
  });

  /** Jumps, and presses the button again just before landing. */
  public static void main(String[] args) {
    Hero hero = new Hero();
    var machine = CHART.start(hero);
    for (int tick = 1; tick <= 8; tick++) {
      if (tick == 1 || tick == 6) {
        machine.offer("jump", 4);
      }
      machine.tick();
      System.out.println("tick " + tick + ": height " + hero.height + ", " + machine.state());
    }
  }
}

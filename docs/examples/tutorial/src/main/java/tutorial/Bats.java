package tutorial;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;

/** Bats that a noise wakes, the nearest first. */
public final class Bats {
  record Bat(int distance) {}

  static final Chart<String, String, Bat> CHART = Chart.define("Bats", chart -> {
    chart.states("asleep", "stirring", "flying");
    chart
        .from("asleep")
        .on("noise")
        .when("in earshot", bat -> bat.distance() <= 80)
        .to("stirring");
    chart.from("stirring").after(Bat::distance).to("flying");
    chart.from("flying").after(60).to("asleep");
  });

  static void fill(Crowd<String, String, Bat> bats) {
    for (int i = 0; i < 10_000; i++) {
      bats.spawn(new Bat(1 + i % 100));
    }
  }

  /** Makes one noise, and counts the bats twice a second. */
  public static void main(String[] args) {
    var bats = Crowd.of(CHART);
    fill(bats);
    bats.broadcast("noise");
    for (int tick = 1; tick <= 150; tick++) {
      bats.tick();
      if (tick % 30 == 0) {
        System.out.println("tick " + tick + ": " + bats.count("flying") + " flying, "
            + bats.count("asleep") + " asleep");
      }
    }
  }
}

package dev.tickstate.benchmarks.world;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.world.Fields;
import dev.tickstate.fsm.world.Saved;

/** A member with five fields, which can also save itself as a game without a world would. */
final class Bat implements Saved {
  enum Mood {
    CALM,
    ANGRY
  }

  float x;
  float y;
  int health = 5;
  long target;
  Mood mood = Mood.CALM;

  /** Two regions, tick actions, a polled row and timers. The edits are what a reload brings. */
  static Chart<String, String, Bat> chart(int restTicks, boolean landsFirst) {
    return Chart.define("Bat", chart -> {
      chart.states("alive");
      chart.state("alive").region("flying", "resting").region("well", "hurt");
      chart.state("flying").onTick(Bat::fly);
      chart
          .from("flying")
          .when("tired", bat -> bat.x > 100)
          .run(bat -> bat.x = 0)
          .to("resting");
      chart.from("resting").after(restTicks).to("flying");
      chart.from("well").on("hit").run(bat -> bat.health--).to("hurt");
      chart.from("hurt").after(20).to("well");
      if (landsFirst) {
        chart.state("resting").children("landing", "asleep");
        chart.from("landing").after(5).to("asleep");
      }
    });
  }

  private void fly() {
    x += 0.7f;
    y += 0.1f;
  }

  @Override
  public void fields(Fields f) {
    x = f.of("x", x);
    y = f.of("y", y);
    health = f.of("health", health);
    target = f.of("target", target);
    mood = f.of("mood", mood);
  }

  SaveData toData() {
    return SaveData.builder()
        .put("x", x)
        .put("y", y)
        .put("health", health)
        .put("target", target)
        .put("mood", mood)
        .build();
  }

  static Bat fromData(SaveData data) {
    Bat bat = new Bat();
    bat.x = (float) data.getDouble("x");
    bat.y = (float) data.getDouble("y");
    bat.health = data.getInt("health");
    bat.target = data.getLong("target");
    bat.mood = data.getEnum("mood", Mood.class);
    return bat;
  }
}

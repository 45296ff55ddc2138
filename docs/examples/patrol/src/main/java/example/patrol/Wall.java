package example.patrol;

import static example.patrol.SentryChart.CHART;

import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.world.Fields;
import dev.tickstate.fsm.world.GameWorld;
import dev.tickstate.fsm.world.Saved;
import example.patrol.SentryChart.Cue;
import example.patrol.SentryChart.Duty;

/** A wall with its sentries, and a thief whose stride is the input of each step. */
final class Wall implements Saved {
  final GameWorld world;
  final Crowd<Duty, Cue, Sentry> sentries;
  int thief = -100;
  int losses;

  Wall(GameWorld world, int count) {
    this.world = world;
    world.add("wall", this);
    sentries = world.crowd("sentries", CHART, () -> new Sentry(this, 0, 0));
    long neighbour = 0;
    for (int i = 0; i < count; i++) {
      neighbour = sentries.spawn(new Sentry(this, 7 * i, neighbour));
    }
  }

  @Override
  public void fields(Fields f) {
    thief = f.of("thief", thief);
    losses = f.of("losses", losses);
  }

  void step(int stride) {
    thief += stride;
    world.tick();
  }

  @Override
  public String toString() {
    return sentries.count(Duty.PATROL) + " on patrol, " + sentries.count(Duty.CHASE) + " chasing, "
        + sentries.count(Duty.FALLEN) + " fallen, " + losses + " replaced";
  }
}

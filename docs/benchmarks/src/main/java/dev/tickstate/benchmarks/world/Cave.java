package dev.tickstate.benchmarks.world;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.world.GameWorld;

/** A world of bats that are out of step with each other. Each step hits one in a hundred. */
final class Cave {
  final GameWorld world;
  final Crowd<String, String, Bat> bats;
  private final long[] ids;

  Cave(GameWorld world, Chart<String, String, Bat> chart, int count) {
    this.world = world;
    bats = world.crowd("bats", chart, Bat::new);
    ids = new long[count];
    for (int i = 0; i < count; i++) {
      Bat bat = new Bat();
      bat.x = world.random().nextInt(100);
      ids[i] = bats.spawn(bat);
    }
    for (int tick = 0; tick < 200; tick++) {
      step();
    }
  }

  void step() {
    for (int i = 0; i < ids.length / 100; i++) {
      bats.send(ids[world.random().nextInt(ids.length)], "hit");
    }
    world.tick();
  }
}

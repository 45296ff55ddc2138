package example.platforms;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.sim.SeededRandom;
import example.platforms.HeroChart.Cue;
import example.platforms.HeroChart.Mode;
import java.util.List;

/** Seeded runs of a machine and a crowd, which print checksums. */
final class Charts {
  private static final Chart<Mode, Cue, Hero> CHART = Chart.of(new HeroChart());
  private static final List<Cue> CUES = List.of(Cue.values());

  private Charts() {}

  /** Saves the machine to a string and restores it after every step. */
  static void machine(Engine engine) {
    var random = new SeededRandom(1);
    var hero = new Hero();
    var machine = CHART.start(engine, hero);
    long trail = 0;
    for (int step = 0; step < 300; step++) {
      machine.send(random.pick(CUES));
      machine.tick(random.nextInt(6));
      machine.variables().put("luck", random.nextDouble());
      String saved = machine.snapshot().toText();
      machine = CHART.restore(engine, Snapshot.fromText(saved), hero);
      trail = trail * 31 + machine.snapshot().toData().checksum() + hero.height;
    }
    System.out.println("machine " + trail);
    System.out.println(machine.explain(Cue.SWING));
  }

  static void crowd() {
    var random = new SeededRandom(2);
    Crowd<Mode, Cue, Hero> crowd = Crowd.of(CHART);
    long[] ids = new long[200];
    for (int i = 0; i < ids.length; i++) {
      ids[i] = crowd.spawn(new Hero());
    }
    var start = crowd.checkpoint();
    long trail = 0;
    for (int tick = 0; tick < 300; tick++) {
      crowd.send(ids[random.nextInt(ids.length)], random.pick(CUES));
      crowd.post(ids[random.nextInt(ids.length)], random.pick(CUES), 1 + random.nextInt(30));
      if (tick % 40 == 0) {
        crowd.broadcast(random.pick(CUES));
        crowd.remove(ids[random.nextInt(ids.length)]);
      }
      crowd.tick();
      trail = trail * 31 + crowd.checksum() + crowd.count(Mode.AIR);
    }
    crowd.rewind(start);
    System.out.println("crowd " + trail + ", rewound " + crowd.checksum());
  }
}

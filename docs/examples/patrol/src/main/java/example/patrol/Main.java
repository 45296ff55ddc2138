package example.patrol;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.sim.Recorder;
import dev.tickstate.fsm.sim.Rollback;

/** A thief runs along a wall with 10,000 sentries on it, and time is then turned back. */
public final class Main {
  private Main() {}

  /** Prints what the sentries are doing every two seconds, and checks both kinds of rollback. */
  public static void main(String[] args) {
    Wall wall = new Wall(10_000);
    for (int tick = 120; tick <= 600; tick += 120) {
      run(wall, 120);
      System.out.println("tick " + tick + ": " + wall.view());
    }

    Runnable rollBack = wall.remember();
    long first = run(wall, 120);
    rollBack.run();
    if (run(wall, 120) != first) {
      throw new IllegalStateException("The wall played differently after a rewind");
    }

    var recorder = Recorder.start(new Patrol(), 1, 200, Engine.COMPILED);
    for (int tick = 0; tick < 300; tick++) {
      recorder.step(4);
    }
    Rollback.check(new Patrol(), recorder.replay(), Engine.COMPILED, 8).ifPresent(step -> {
      throw new IllegalStateException("A restored wall differs after step " + step);
    });
    System.out.println("Rolled back and replayed with the same checksums");
  }

  private static long run(Wall wall, int ticks) {
    for (int i = 0; i < ticks; i++) {
      wall.step(8);
    }
    return wall.checksum();
  }
}

package example.patrol;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.Rollback;
import dev.tickstate.fsm.world.GameWorld;
import dev.tickstate.fsm.world.WorldGame;

/** A thief runs along a wall with 10,000 sentries on it, and time is then turned back. */
public final class Main {
  private static final Codec<Integer> STRIDE =
      Codec.of(stride -> SaveData.builder().put("n", stride).build(), data -> data.getInt("n"));

  private Main() {}

  /** Prints what the sentries are doing every two seconds, and checks both kinds of rollback. */
  public static void main(String[] args) {
    Wall wall = new Wall(GameWorld.create(1), 10_000);
    for (int tick = 120; tick <= 600; tick += 120) {
      run(wall, 120);
      System.out.println("tick " + tick + ": " + wall);
    }

    var mark = wall.world.checkpoint();
    long first = run(wall, 120);
    wall.world.rewind(mark);
    if (run(wall, 120) != first) {
      throw new IllegalStateException("The wall played differently after a rewind");
    }

    var game = WorldGame.of("patrol", 1, world -> new Wall(world, 200), Wall::step, STRIDE);
    var recorder = game.record(1);
    for (int tick = 0; tick < 300; tick++) {
      recorder.step(4);
    }
    Rollback.firstDifference(game, recorder.replay(), Engine.COMPILED, 8).ifPresent(desync -> {
      throw new IllegalStateException(desync.toString());
    });
    System.out.println("Rolled back and replayed with the same checksums");
  }

  private static long run(Wall wall, int ticks) {
    for (int i = 0; i < ticks; i++) {
      wall.step(8);
    }
    return wall.world.checksum();
  }
}

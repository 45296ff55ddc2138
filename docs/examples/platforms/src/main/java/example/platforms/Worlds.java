package example.platforms;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.Replay;
import dev.tickstate.fsm.sim.Rollback;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.world.GameWorld;
import dev.tickstate.fsm.world.WorldGame;
import java.util.Arrays;

/** A whole game: played by two whose inputs arrive up to eight ticks late, and recorded. */
final class Worlds {
  private static final int TICKS = 10_000;
  private static final int LAG = 8;

  private Worlds() {}

  private static final class Player {
    final Arena arena = new Arena(GameWorld.create(11));
    final GameWorld world = arena.world;
    final GameWorld.Checkpoint[] marks = new GameWorld.Checkpoint[LAG + 1];
    final int[] own = new int[TICKS];
    final int[] guessed = new int[TICKS];
    final long[] checksums = new long[TICKS];
    int received;
    int rewinds;

    Player() {
      Arrays.setAll(marks, i -> world.checkpoint());
    }

    void catchUp(int[] theirs, int arrived, int now) {
      for (int tick = received; tick < arrived && tick < world.ticks(); tick++) {
        if (guessed[tick] != theirs[tick]) {
          world.rewind(marks[tick % marks.length]);
          rewinds++;
        }
      }
      received = arrived;
      for (int tick = (int) world.ticks(); tick < now; tick++) {
        guessed[tick] = received == 0 ? 0 : theirs[Math.min(tick, received - 1)];
        world.checkpoint(marks[tick % marks.length]);
        arena.step(own[tick] | guessed[tick]);
        checksums[tick] = world.checksum();
      }
    }
  }

  static void twoPlayers() {
    var random = new SeededRandom(3);
    Player red = new Player();
    Player blue = new Player();
    for (int now = 1; now <= TICKS; now++) {
      red.own[now - 1] = random.chance(1, 5) ? 1 : 0;
      blue.own[now - 1] = random.chance(1, 5) ? 2 : 0;
      int lag = now == TICKS ? 0 : LAG;
      red.catchUp(blue.own, Math.max(red.received, now - random.between(lag / 2, lag)), now);
      blue.catchUp(red.own, Math.max(blue.received, now - random.between(0, lag)), now);
    }
    System.out.println("two players end at " + red.world.checksum() + " after " + red.rewinds
        + " and " + blue.rewinds + " rewinds, and agree: "
        + Arrays.equals(red.checksums, blue.checksums));

    GameWorld loaded = new Arena(GameWorld.create(0)).world;
    System.out.println("a loaded world needs " + loaded.load(red.world.toText())
        + " and differs in " + loaded.differences(red.world) + " at " + loaded.checksum());
  }

  static void recording() {
    Codec<Integer> swats =
        Codec.of(bits -> SaveData.builder().put("bits", bits).build(), data -> data.getInt("bits"));
    var game = WorldGame.of("arena", 1, Arena::new, Arena::step, swats);
    var recorder = game.record(5);
    for (int tick = 0; tick < 100; tick++) {
      recorder.step(tick % 4);
    }
    Replay replay = Replay.fromText(recorder.replay().toText());
    var cheat = WorldGame.of("arena", 1, Arena::new, (arena, bits) -> arena.step(bits & 1), swats);
    System.out.println("a world rolls back: "
        + Rollback.check(game, replay, Engine.COMPILED, 8).isEmpty());
    System.out.println(replay.firstDifference(cheat, Engine.COMPILED).orElseThrow());
  }
}

package dev.tickstate.fsm.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each player's inputs reach the other up to eight ticks late. */
class TwoPlayersTest {
  private static final int TICKS = 10_000;
  private static final int LAG = 8;

  private static final class Player {
    final Forest forest = Forest.withSeed(11);
    final GameWorld world = forest.world;
    final Effects<Long> bells = world.effects();
    final GameWorld.Checkpoint[] marks = new GameWorld.Checkpoint[LAG + 1];
    final int[] own = new int[TICKS];
    final int[] guessed = new int[TICKS];
    final long[] checksums = new long[TICKS];
    final List<Long> heard = new ArrayList<>();
    int received;
    int rewinds;

    Player() {
      for (int i = 0; i < marks.length; i++) {
        marks[i] = world.checkpoint();
      }
    }

    /** Takes the other's inputs so far, and plays until that many ticks have run. */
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
        forest.step(own[tick] + guessed[tick]);
        checksums[tick] = world.checksum();
        bells.emit(world.ticks());
      }
      heard.addAll(bells.take());
    }
  }

  @Test
  void bothPredictRewindAndAgreeOnEveryTick() {
    SeededRandom random = new SeededRandom(3);
    List<Player> players = List.of(new Player(), new Player());
    for (int now = 1; now <= TICKS; now++) {
      for (Player player : players) {
        boolean holds = now > 1 && random.chance(3, 4);
        player.own[now - 1] = holds ? player.own[now - 2] : random.nextInt(3);
      }
      for (int i = 0; i < 2; i++) {
        Player player = players.get(i);
        int delay = now == TICKS ? 0 : random.chance(1, 2) ? LAG : random.nextInt(LAG);
        player.catchUp(players.get(1 - i).own, Math.max(player.received, now - delay), now);
      }
    }

    Forest offline = Forest.withSeed(11);
    long[] expected = new long[TICKS];
    for (int tick = 0; tick < TICKS; tick++) {
      offline.step(players.get(0).own[tick] + players.get(1).own[tick]);
      expected[tick] = offline.world.checksum();
    }
    for (Player player : players) {
      assertThat(player.rewinds).isGreaterThan(1000);
      assertThat(player.checksums).isEqualTo(expected);
      assertThat(player.heard).hasSize(TICKS).isSorted();
    }
  }
}

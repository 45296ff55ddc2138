package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.built;
import static dev.tickstate.fsm.TestCharts.level;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.tools.Coverage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CrowdTest {
  /** What a member does when it is lit. */
  static final class Lamp {
    Runnable onLit = () -> {};
    int exits;
  }

  private static final Chart<String, String, Lamp> LAMP =
      Chart.of(new Statechart<String, String, Lamp>() {
        @Override
        protected void define(ChartBuilder<String, String, Lamp> c) {
          c.named("Lamp").states("DARK", "LIT").state("DARK").onExit(lamp -> lamp.exits++);
          c.state("LIT").onEntry(lamp -> lamp.onLit.run());
          c.from("DARK", "LIT").on("light").to("LIT");
          c.from("DARK")
              .on("dim")
              .when("low", Integer.class, (lamp, level) -> level < 3)
              .to("LIT");
          c.from("LIT").after(10).to("DARK");
        }
      });

  private final Crowd<String, String, Lamp> crowd = Crowd.of(LAMP);
  private final List<Object> log = new ArrayList<>();

  private long spawn(Runnable onLit) {
    Lamp lamp = new Lamp();
    lamp.onLit = onLit;
    return crowd.spawn(lamp);
  }

  private long spawnLogger() {
    return spawn(() -> log.add(crowd.current()));
  }

  @Test
  void removingRunsTheExitsAndTheOldIdReachesNoNewMember() {
    long old = spawnLogger();
    Lamp lamp = crowd.context(old);
    MachineView<String, String> view = crowd.member(old);
    crowd.post(old, "light", 1);
    assertThat(crowd.remove(old)).isTrue();
    long successor = spawnLogger();
    crowd.tick();
    assertThat(lamp.exits).isOne();
    assertThat(List.of(
            crowd.send(old, "light"),
            crowd.remove(old),
            crowd.isIn(old, "DARK"),
            crowd.post(old, "light", 1),
            crowd.contains(0)))
        .containsOnly(false);
    assertThat(crowd.isIn(successor, "DARK")).isTrue();
    assertThatThrownBy(view::state).hasMessageContaining("has been removed");
  }

  @Test
  void membersRunByPlaceAndANewOneTakesTheLowestFreePlace() {
    long first = spawnLogger();
    long second = spawnLogger();
    long third = spawnLogger();
    crowd.remove(first);
    crowd.remove(second);
    long fourth = spawnLogger();
    long fifth = spawnLogger();
    crowd.broadcast("dim", 1);
    assertThat(log).containsExactly(fourth, fifth, third);
  }

  @Test
  void aChainThroughEveryMemberIsFinishedWhenTheOuterCallReturns() {
    long next = 0;
    for (int i = 0; i < 200_000; i++) {
      long neighbour = next;
      next = spawn(() -> crowd.send(neighbour, "light"));
    }
    assertThat(crowd.send(next, "light")).isTrue();
    assertThat(crowd.count("LIT")).isEqualTo(200_000);
  }

  @Test
  void anActionMaySpawnAndRemoveWhileTheArraysGrow() {
    long parent = spawn(() -> {
      for (int i = 0; i < 100; i++) {
        long child = spawnLogger();
        assertThat(crowd.isIn(child, "DARK")).isFalse();
        assertThat(crowd.send(child, "light")).isFalse();
      }
    });
    long mayfly = spawn(() -> crowd.remove(crowd.current()));
    crowd.broadcast("light");
    assertThat(log).hasSize(100);
    assertThat(crowd.contains(mayfly)).isFalse();
    assertThat(crowd.member(parent).ticksLeft("LIT")).isEqualTo(10);
    IntStream.range(0, 10).forEach(i -> crowd.tick());
    assertThat(crowd.count("DARK")).isEqualTo(crowd.size()).isEqualTo(101);
  }

  @Test
  void postsArriveDuringTheirTickInTheOrderPosted() {
    List<Long> ids =
        IntStream.range(0, 50).mapToObj(i -> spawnLogger()).collect(Collectors.toList());
    new SeededRandom(1).shuffle(ids);
    for (int i = 0; i < ids.size(); i++) {
      crowd.post(ids.get(i), "dim", 1, 3 - i % 2);
    }
    crowd.tick();
    assertThat(log).isEmpty();
    crowd.tick();
    assertThat(log)
        .isEqualTo(IntStream.range(0, 25).mapToObj(i -> ids.get(2 * i + 1)).toList());
    crowd.tick();
    assertThat(log).hasSize(50);
    assertThatThrownBy(() -> crowd.post(ids.get(0), "light", 0)).hasMessageContaining("at least 1");
  }

  @Test
  void anEndlessExchangeIsAnErrorThatNamesItsStatesAndLeavesTheCrowdSound() {
    long echo = spawn(() -> crowd.send(crowd.current(), "light"));
    assertThatThrownBy(() -> crowd.send(echo, "light"))
        .isInstanceOf(MachineException.class)
        .hasMessageContainingAll("Lamp did not settle", "from LIT");
    crowd.context(echo).onLit = () -> {};
    assertThat(crowd.send(echo, "light")).isTrue();
  }

  @Test
  void aStormOfBroadcastsIsStoppedToo() {
    IntStream.range(0, 1_000).forEach(i -> spawn(() -> crowd.broadcast("light")));
    assertThatThrownBy(() -> crowd.broadcast("light")).hasMessageContaining("did not settle");
    assertThat(crowd.size()).isEqualTo(1_000);
  }

  @Test
  void aMemberWhoseActionThrowsFailsAlone() {
    RuntimeException boom = new IllegalStateException("boom");
    long before = spawnLogger();
    long faulty = spawn(() -> {
      throw boom;
    });
    long after = spawnLogger();
    MachineException failure =
        catchThrowableOfType(MachineException.class, () -> crowd.broadcast("light"));
    assertThat(failure).hasMessageContaining("on event light").cause().isSameAs(boom);
    assertThat(failure.failedMembers()).containsExactly(faulty);
    assertThat(log).containsExactly(before, after);
    crowd.tick();
    assertThat(crowd.size()).isEqualTo(3);
    assertThat(List.of(before, faulty, after)).filteredOn(crowd::hasFailed).containsExactly(faulty);
  }

  @Test
  void callsThatNeedARestingCrowdAreRefusedInsideAnAction() {
    long other = spawnLogger();
    long id = spawn(() -> {
      log.add(crowd.member(other).state());
      for (Runnable call : List.<Runnable>of(
          crowd::tick,
          crowd::checkpoint,
          crowd::snapshot,
          () -> crowd.member(crowd.current()).explain("light"))) {
        assertThatThrownBy(call::run).hasMessageContaining("cannot be called from");
      }
    });
    crowd.send(id, "light");
    assertThat(log).containsExactly("DARK");
    assertThat(crowd.isIn(id, "LIT")).isTrue();
    assertThatThrownBy(crowd::current).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void listenersAndCoverageWorkOnMembers() {
    var coverage = Coverage.of(LAMP);
    crowd.addListener(coverage.listener());
    long watched = spawnLogger();
    long other = spawnLogger();
    crowd.send(watched, "dim", 9);
    crowd.send(other, "dim", 1);
    crowd.broadcast("light");
    assertThat(coverage.untaken()).map(Object::toString).containsExactly("LIT -> DARK after 10");
  }

  private List<Long> playOn() {
    SeededRandom random = new SeededRandom(7);
    List<Long> trail = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      long id = spawnLogger();
      crowd.post(id, "light", random.between(1, 20));
      crowd.forEach("LIT", (lamp, lit) -> {
        if (random.chance(1, 5)) {
          crowd.remove(lit);
        }
      });
      crowd.tick();
      trail.addAll(List.of(id, crowd.checksum()));
    }
    return trail;
  }

  @Test
  void aRewoundCrowdRepeatsItsIdsAndChecksums() {
    Crowd.Checkpoint buffer = crowd.checkpoint();
    playOn();
    Crowd.Checkpoint mark = crowd.checkpoint(buffer);
    List<Long> first = playOn();
    assertThat(first).doesNotHaveDuplicates();
    for (int again = 0; again < 2; again++) {
      crowd.rewind(mark);
      assertThat(playOn()).isEqualTo(first);
    }
    assertThatThrownBy(() -> Crowd.of(built(c -> c.states("A"))).rewind(mark))
        .hasMessageContaining("another chart");
  }

  @Test
  void theChecksumCoversTimersAndPosts() {
    long id = spawnLogger();
    Crowd.Checkpoint mark = crowd.checkpoint();
    List<Runnable> changes = List.of(
        () -> {},
        crowd::tick,
        () -> crowd.send(id, "light"),
        () -> crowd.post(id, "dim", 1, 5),
        () -> crowd.post(id, "dim", 2, 5),
        () -> crowd.post(id, "dim", 1, 6),
        () -> crowd.offer(id, "dim", 4),
        () -> crowd.remove(spawnLogger()));
    assertThat(changes.stream().map(change -> {
          crowd.rewind(mark);
          change.run();
          return crowd.checksum();
        }))
        .doesNotHaveDuplicates();
  }

  @Test
  void manyMembersMayEachBroadcastOnce() {
    IntStream.range(0, 1_500).forEach(i -> spawn(() -> crowd.broadcast("dim", 9)));
    crowd.broadcast("light");
    assertThat(crowd.count("LIT")).isEqualTo(1_500);
  }

  @Test
  void onlyTheFirstOfTwoQueuedRemovalsCounts() {
    long victim = spawnLogger();
    long killer = spawn(() -> log.addAll(List.of(crowd.remove(victim), crowd.remove(victim))));
    crowd.send(killer, "light");
    assertThat(log).containsExactly(true, false);
    assertThat(crowd.remove(spawnLogger())).isTrue();
  }

  @Test
  void aSenderThatIsKeptReachesItsOwnMember() {
    List<EventSender<String>> senders = new ArrayList<>();
    var duel = Crowd.of(built(c -> {
      c.states("WELL", "HURT").state("WELL").onEntry((own, events) -> senders.add(events));
      c.from("WELL").on("attack").run(own -> senders.get(1).send("hit")).stay();
      c.from("WELL").on("hit").to("HURT");
    }));
    long attacker = duel.spawn(List.of());
    long victim = duel.spawn(List.of());
    duel.send(attacker, "attack");
    assertThat(duel.isIn(victim, "HURT")).isTrue();
    assertThat(duel.isIn(attacker, "WELL")).isTrue();
    assertThat(senders.get(0).send("hit")).isTrue();
  }
}

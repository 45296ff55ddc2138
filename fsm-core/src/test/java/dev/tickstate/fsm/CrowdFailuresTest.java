package dev.tickstate.fsm;

import static dev.tickstate.fsm.TestCharts.built;
import static dev.tickstate.fsm.TestCharts.bytesAllocated;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a crowd does about mistakes, and about members that are on their way out. */
class CrowdFailuresTest {
  /** Runs {@code script} with the name of each of its guards and actions. */
  static final class Imp {
    Consumer<String> script = part -> {};
    int damage;
    int ticks;

    boolean asks(String part) {
      script.accept(part);
      return false;
    }
  }

  private static final Chart<String, String, Imp> IMP =
      Chart.of(new Statechart<String, String, Imp>() {
        @Override
        protected void define(ChartBuilder<String, String, Imp> c) {
          c.states("CALM", "PICK", "ANGRY").state("PICK").as(StateKind.CHOICE);
          c.state("CALM").onTick(imp -> imp.ticks++).onTick(imp -> imp.asks("tick"));
          c.state("CALM").onExit(imp -> imp.asks("exit"));
          c.state("ANGRY").region("RUN").region("SHOUT").onEntry(imp -> imp.asks("entry"));
          c.from("CALM").when("poll", imp -> imp.asks("poll")).to("ANGRY");
          c.from("CALM").on("poke").run(imp -> imp.asks("row")).to("PICK");
          c.from("CALM").on("ask").when("no", imp -> !imp.asks("guard")).stay();
          c.from("CALM")
              .on("hit")
              .run(Integer.class, (imp, damage) -> imp.damage += damage)
              .run(imp -> imp.asks("hit"))
              .stay();
          c.from("PICK").when("choice", imp -> imp.asks("choice")).to("CALM");
          c.from("PICK").to("ANGRY");
          c.from("ANGRY").after(3).to("CALM");
        }
      });

  private final Crowd<String, String, Imp> crowd = Crowd.of(IMP);

  private long spawn(String part, Runnable work) {
    long id = spawn();
    crowd.context(id).script = running -> {
      if (running.equals(part)) {
        work.run();
      }
    };
    return id;
  }

  private long spawn() {
    return crowd.spawn(new Imp());
  }

  private static void boom() {
    throw new IllegalStateException("boom");
  }

  @Test
  void aMemberThatRemovesItselfTakesNoFurtherHit() {
    long victim = spawn("hit", () -> crowd.remove(crowd.current()));
    Imp body = crowd.context(victim);
    IntStream.range(0, 3).forEach(i -> spawn("tick", () -> crowd.send(victim, "hit", 1)));
    spawn("tick", () -> crowd.broadcast("hit", 1));
    crowd.tick();
    assertThat(body.damage).isOne();
    assertThat(crowd.contains(victim)).isFalse();
  }

  @Test
  void aMemberWhoseRemovalIsQueuedMissesItsTickButGetsItsRemoversLastWord() {
    long[] victim = {0};
    spawn("tick", () -> crowd.send(victim[0], "hit", 100));
    spawn("tick", () -> {
      crowd.send(victim[0], "hit", 1);
      crowd.remove(victim[0]);
      crowd.send(victim[0], "hit", 10);
    });
    victim[0] = spawn();
    Imp body = crowd.context(victim[0]);
    crowd.tick();
    assertThat(List.of(body.ticks, body.damage)).containsExactly(0, 1);
  }

  @Test
  void aWrongPayloadIsRefusedByEveryCallBeforeAnythingRuns() {
    long id = spawn();
    long checksum = crowd.checksum();
    for (Runnable call : List.<Runnable>of(
        () -> crowd.broadcast("hit", 1L),
        () -> crowd.broadcast("hit"),
        () -> crowd.send(id, "hit", 1L),
        () -> crowd.offer(id, "hit", 1L, 5),
        () -> crowd.post(id, "hit", 1L, 5))) {
      assertThatThrownBy(call::run)
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("hit needs a payload of type Integer");
    }
    assertThat(crowd.checksum()).isEqualTo(checksum);
  }

  @Test
  void aPayloadThatOnlySomeStatesNeedIsCheckedForEveryMemberFirst() {
    var mixed = Crowd.of(built(c -> {
      c.states("A", "B").from("A").on("go").run(log -> log.add("ran")).to("B");
      c.from("B").on("go").run(String.class, List::add).stay();
    }));
    List<String> first = new ArrayList<>();
    mixed.spawn(first);
    long second = mixed.spawn(new ArrayList<>());
    mixed.send(second, "go");
    assertThatThrownBy(() -> mixed.broadcast("go")).isInstanceOf(IllegalArgumentException.class);
    assertThat(first).isEmpty();
    mixed.post(second, "go", 1);
    assertThatThrownBy(mixed::tick).hasMessageContaining("needs a payload of type String");
    assertThat(mixed.send(second, "go", "now")).isTrue();
  }

  @Test
  void aListenerThatThrowsIsReportedAndStopsNobody() {
    IntStream.range(0, 1_000).forEach(i -> spawn());
    crowd.addListener(transition -> boom());
    MachineException report =
        catchThrowableOfType(MachineException.class, () -> crowd.broadcast("poke"));
    assertThat(report).hasMessageContaining("A listener threw").hasRootCauseMessage("boom");
    assertThat(report.failedMembers()).isEmpty();
    assertThat(crowd.count("SHOUT")).isEqualTo(1_000);
  }

  @Test
  void anActionMayAskAboutAnotherMemberWhoseGuardsChangeNothing() {
    List<Object> seen = new ArrayList<>();
    long third = spawn();
    long other = spawn("guard", () -> {
      seen.add(crowd.member(third).canFire("poke"));
      seen.add(crowd.current());
      crowd.remove(third);
      spawn();
    });
    long asker = spawn("tick", () -> {
      seen.add(crowd.member(other).canFire("ask"));
      seen.add(crowd.current());
    });
    crowd.tick();
    assertThat(seen).containsExactly(true, other, true, asker);
    assertThat(crowd.size()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tick", "poll", "row", "exit", "choice", "entry"})
  void aFailedMemberIsKeptThroughSavesAndRewindsUntilItIsRestarted(String part) {
    long id = spawn(part, CrowdFailuresTest::boom);
    Imp imp = crowd.context(id);
    assertThatThrownBy(() -> {
          crowd.tick();
          crowd.send(id, "poke");
        })
        .hasMessageContaining("restart()")
        .hasRootCauseMessage("boom");
    Crowd.Checkpoint mark = crowd.checkpoint();
    var loaded = Crowd.restore(IMP, CrowdSnapshot.fromText(crowd.snapshot().toText()), any -> imp);
    assertThat(loaded.checksum()).isEqualTo(crowd.checksum());
    imp.script = any -> {};
    assertThat(crowd.restart(id)).isTrue();
    crowd.rewind(mark);
    for (var each : List.of(crowd, loaded)) {
      imp.ticks = 0;
      IntStream.range(0, 5).forEach(i -> each.tick());
      assertThat(each.send(id, "poke")).isFalse();
      assertThat(each.hasFailed(id)).isTrue();
      assertThat(each.member(id).state()).isEqualTo(part.equals("entry") ? "ANGRY" : "CALM");
      assertThat(each.count("CALM") + each.count("SHOUT")).isOne();
      assertThat(List.of(each.restart(id), each.restart(id))).containsExactly(true, false);
      each.tick();
      assertThat(each.context(id).ticks).isOne();
    }
  }

  @Test
  void removalGoesThroughWhateverTheExitActionDoes() {
    long id = spawn("exit", CrowdFailuresTest::boom);
    assertThatThrownBy(() -> crowd.remove(id)).hasRootCauseMessage("boom");
    long failed = spawn("exit", CrowdFailuresTest::boom);
    assertThatThrownBy(() -> crowd.send(failed, "poke")).hasRootCauseMessage("boom");
    assertThat(crowd.remove(failed)).isTrue();
    assertThat(crowd.size()).isZero();
    assertThat(crowd.hasFailed(spawn())).isFalse();
  }

  @Test
  void anExceptionThatCannotGiveItsMessageLeavesNothingForTheNextTick() {
    long victim = spawn();
    spawn("tick", () -> {
      crowd.send(victim, "hit", 1);
      throw new IllegalStateException() {
        @Override
        public String getMessage() {
          throw new UnsupportedOperationException();
        }
      };
    });
    long last = spawn();
    assertThat(catchThrowableOfType(MachineException.class, crowd::tick).failedMembers())
        .hasSize(1);
    assertThat(List.of(crowd.context(victim).damage, crowd.context(last).ticks)).containsOnly(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tick", "poll", "row", "entry"})
  void anOfferFromAMembersOwnActionBehavesAsOnAMachine(String part) {
    for (String event : List.of("poke", "ask")) {
      for (int ticks = 0; ticks < 5; ticks++) {
        int patience = ticks;
        List<String> alone = new ArrayList<>();
        List<String> together = new ArrayList<>();
        var machine = IMP.start(Engine.COMPILED, new Imp());
        machine.context().script = offering(part, alone, () -> machine.offer(event, patience));
        long id = spawn();
        crowd.context(id).script = offering(part, together, () -> crowd.offer(id, event, patience));
        for (int tick = 0; tick < 12; tick++) {
          machine.tick();
          crowd.tick();
          assertThat(crowd.member(id).snapshot()).isEqualTo(machine.snapshot());
          if (tick == 5) {
            assertThat(crowd.send(id, "poke")).isEqualTo(machine.send("poke"));
          }
        }
        assertThat(together).isEqualTo(alone);
      }
    }
  }

  private static Consumer<String> offering(String part, List<String> trace, Runnable offer) {
    return running -> {
      trace.add(running);
      if (running.equals(part) && trace.size() < 30) {
        offer.run();
      }
    };
  }

  @Test
  void theLowestFreePlaceIsTakenAfterAnyRemovals() {
    SeededRandom random = new SeededRandom(3);
    List<Long> ids =
        new ArrayList<>(LongStream.range(0, 500).mapToObj(i -> spawn()).toList());
    TreeSet<Integer> free = new TreeSet<>();
    for (int i = 0; i < 5_000; i++) {
      if (free.isEmpty() || (!ids.isEmpty() && random.chance(1, 2))) {
        long id = ids.remove(random.nextInt(ids.size()));
        crowd.remove(id);
        free.add((int) id);
      } else {
        ids.add(spawn());
        assertThat(ids.get(ids.size() - 1).intValue()).isEqualTo(free.pollFirst());
      }
    }
  }

  @Test
  void spawningAndRemovingAllocateInProportion() {
    var chart = built(c -> c.states("A"));
    long[] bytes = IntStream.of(50_000, 200_000)
        .mapToLong(count -> bytesAllocated(() -> {
          var many = Crowd.of(chart);
          IntStream.range(0, count).forEach(i -> many.spawn(null));
          many.forEach((any, id) -> many.remove(id));
        }))
        .toArray();
    assertThat(bytes[1]).isLessThan(5 * bytes[0]);
  }
}

package dev.tickstate.fsm.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.task.Tasks;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GameWorldTest {
  @ParameterizedTest
  @EnumSource(Engine.class)
  void aRewoundWorldPlaysTheSameAgainWithTheSameObjects(Engine engine) {
    Forest forest = new Forest(GameWorld.create(1, engine)).play(60);
    Wolf wolf = forest.wolf(0);
    int health = wolf.health;
    List<String> names = forest.world.names();
    String text = forest.world.toText();
    var mark = forest.world.checkpoint();

    long later = forest.play(200).world.checksum();
    forest.world.rewind(mark);

    assertThat(forest.wolf(0)).isSameAs(wolf);
    assertThat(wolf.health).isEqualTo(health);
    assertThat(forest.world.names()).isEqualTo(names);
    assertThat(forest.world.toText()).isEqualTo(text);
    assertThat(mark.ticks()).isEqualTo(60);
    assertThat(forest.play(200).world.checksum()).isEqualTo(later);
    assertThat(later).isEqualTo(Forest.withSeed(1).play(260).world.checksum());
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void aSaveFromAnyTickPlaysOnAlikeInAFreshOrAPlayedWorld(Engine engine) {
    Forest original = Forest.withSeed(2);
    Forest played = new Forest(GameWorld.create(9, engine));
    for (int round = 0; round < 20; round++) {
      String text = original.play(7).world.toText();
      Forest fresh = Forest.withSeed(round);
      assertThat(fresh.world.load(text)).isEmpty();
      assertThat(played.play(11).world.load(text)).isEmpty();
      assertThat(fresh.world.toText()).isEqualTo(text);

      long expected = original.play(9).world.checksum();
      assertThat(fresh.play(9).world.checksum()).isEqualTo(expected);
      assertThat(played.play(9).world.differences(original.world)).isEmpty();
    }
    assertThat(original.score).isGreaterThan(10);
  }

  @Test
  void checkpointChecksumAndRewindAllocateNothing() {
    Forest forest = Forest.withSeed(3).play(100);
    var mark = forest.world.checkpoint();
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 5; i++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      forest.world.checkpoint(mark);
      forest.world.checksum();
      forest.world.rewind(mark);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }

  @Test
  void aDifferenceIsNamedByPartAndField() {
    Forest one = Forest.withSeed(1);
    Forest other = Forest.withSeed(1);
    one.wolf(17).health = 4;
    other.leader.send("hit");
    other.pack.remove(other.ids.remove(19));
    other.pack.post(other.ids.get(2), "hit", 4);

    assertThat(one.world.differences(other.world))
        .containsExactly(
            "leader.states: [prowl] and [hurt]",
            "leader.health: 5 and 4",
            "leader.mood: CALM and ANGRY",
            "wolves[17].health: 4 and 5",
            "wolves[19]: a member and nothing",
            "wolves.posts: [] and [hit to 2 in 4]",
            "forest.ids[19]: 4294967315 and nothing");
  }

  @Test
  void membersThatSwapTheirValuesChangeTheChecksum() {
    Forest one = Forest.withSeed(1);
    Forest other = Forest.withSeed(1);
    one.wolf(0).health = 1;
    other.wolf(1).health = 1;
    assertThat(one.world.checksum()).isNotEqualTo(other.world.checksum());
  }

  /** Recordings store checksums, so this number must never change. */
  @Test
  void theChecksumIsTheSameInEveryRelease() {
    assertThat(Forest.withSeed(7).play(100).world.checksum()).isEqualTo(5673526395497344598L);
  }

  @Test
  void theChecksumDoesNotDependOnHowTimersAreSpelled() {
    Chart<String, String, Void> byRows = Chart.define("Rows", chart -> {
      chart.states("a", "b");
      chart.from("a").after(9).to("b");
      chart.from("a").after(3).stay();
      chart.from("b").after(4).to("a");
    });
    Chart<String, String, Void> byEvents = Chart.define("Events", chart -> {
      chart.states("a", "b");
      chart.state("a").after(3, "blink").after(9, "wake");
      chart.state("b").after(4, "sleep");
      chart.from("a").on("blink").stay();
      chart.from("a").on("wake").to("b");
      chart.from("b").on("sleep").to("a");
    });
    GameWorld one = GameWorld.create(0);
    GameWorld other = GameWorld.create(0, Engine.SPRING);
    one.machine("lamp", byRows);
    one.crowd("lamps", byRows).spawn(null);
    other.machine("lamp", byEvents);
    other.crowd("lamps", byEvents).spawn(null);
    for (int tick = 0; tick < 30; tick++) {
      one.tick();
      other.tick();
      assertThat(one.checksum()).isEqualTo(other.checksum());
    }
  }

  private static final class Clock implements Saved, Timed {
    final transient Runnable onTick;
    long nanos;

    Clock(Runnable onTick) {
      this.onTick = onTick;
    }

    @Override
    public void tick(Duration step) {
      nanos += step.toNanos();
      onTick.run();
    }

    @Override
    public void fields(Fields f) {
      nanos = f.of("nanos", nanos);
    }
  }

  @Test
  void partsTickInOrderAndMayComeAndGoMeanwhile() {
    GameWorld world = GameWorld.create(0);
    world.setStep(Duration.ofMillis(20));
    List<String> ticked = new ArrayList<>();
    Clock first = world.add("first", new Clock(() -> {
      ticked.add("first");
      if (world.remove("second")) {
        world.add("fourth", new Clock(() -> ticked.add("fourth")));
      }
    }));
    world.add("second", new Clock(() -> ticked.add("second")));
    world.add("third", new Clock(() -> ticked.add("third")));
    world.tick();
    world.tick();
    assertThat(ticked).containsExactly("first", "third", "first", "third", "fourth");
    assertThat(first.nanos).isEqualTo(40_000_000);
  }

  @Test
  void aPartThatThrowsRobsNoOtherOfItsTickAndARewindRevivesIt() {
    Chart<String, String, Wolf> fragile = Chart.define("Fragile", chart -> {
      chart.states("on");
      chart.state("on").onTick(wolf -> wolf.x = 10 / wolf.health);
    });
    GameWorld world = GameWorld.create(0);
    var machine = world.machine("fragile", fragile, new Wolf());
    Clock clock = world.add("clock", new Clock(() -> {}));
    var mark = world.checkpoint();
    machine.context().health = 0;

    assertThatThrownBy(world::tick).isInstanceOf(MachineException.class);
    assertThat(clock.nanos).isPositive();
    world.rewind(mark);
    world.tick();
    assertThat(machine.context().x).isEqualTo(2);
  }

  @Test
  void aStoppedMachineIsSavedAndRewound() {
    Forest forest = Forest.withSeed(1);
    var mark = forest.world.checkpoint();
    forest.leader.stop();
    Forest loaded = Forest.withSeed(1);
    loaded.world.load(forest.world.toText());
    assertThat(loaded.leader.isFinished()).isTrue();
    assertThat(loaded.world.checksum()).isEqualTo(forest.world.checksum());
    forest.world.rewind(mark);
    assertThat(forest.leader.send("hit")).isTrue();
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void aStoppedMachineKeepsItsVariablesInASave(Engine engine) {
    Forest forest = new Forest(GameWorld.create(1, engine)).play(60);
    forest.leader.variables().put("bones", 3);
    forest.leader.stop();
    Forest loaded = new Forest(GameWorld.create(1, engine));
    assertThat(loaded.world.load(forest.world.toText())).isEmpty();
    assertThat(loaded.leader.variables()).containsEntry("bones", 3);
    assertThat(loaded.world.checksum()).isEqualTo(forest.world.checksum());
  }

  @Test
  void mistakenCallsAreRefused() {
    GameWorld world = GameWorld.create(0);
    world.add("clock", new Clock(world::checkpoint));
    assertThatThrownBy(() -> world.add("clock", new Wolf())).hasMessageContaining("already");
    assertThatThrownBy(world::tick).hasMessageContaining("checkpoint() cannot be called during");
    assertThatThrownBy(() -> world.rewind(GameWorld.create(0).checkpoint()))
        .hasMessageContaining("another world");
  }

  private static final class Rat implements Saved {
    final SeededRandom random;
    int squeaks;

    Rat(SeededRandom random) {
      this.random = random;
    }

    @Override
    public void fields(Fields f) {
      squeaks = f.of("squeaks", squeaks);
    }
  }

  private static GameWorld rats(long seed) {
    Chart<String, String, Rat> chart = Chart.define("Rat", rat -> {
      rat.random(context -> context.random).states("alive");
      rat.state("alive")
          .does(Tasks.repeat(
              Tasks.sequence(Tasks.pause(1, 9), Tasks.action("squeak", self -> self.squeaks++))));
    });
    GameWorld world = GameWorld.create(seed);
    var rats = world.crowd("rats", chart, () -> new Rat(world.random()));
    for (int i = 0; i < 10; i++) {
      rats.spawn(new Rat(world.random()));
    }
    return world;
  }

  @Test
  void tasksTakeTheirChanceFromTheWorld() {
    GameWorld original = rats(4);
    GameWorld loaded = rats(5);
    for (int tick = 0; tick < 60; tick++) {
      if (tick == 25) {
        assertThat(loaded.checksum()).isNotEqualTo(original.checksum());
        loaded.load(original.toText());
      }
      original.tick();
      loaded.tick();
    }
    assertThat(loaded.checksum()).isEqualTo(original.checksum());
  }

  @Test
  void aToolSeesPartsByNameWithTheirFields() {
    Forest forest = Forest.withSeed(1);
    forest.wolf(3).health = 2;
    List<String> shown = new ArrayList<>();
    forest.world.inspect(new Lines("", shown, forest.ids.get(3)));
    assertThat(forest.world.machines()).containsExactly(forest.leader);
    assertThat(shown)
        .contains(
            "leader.health = 5", "leader.mood = CALM", "wolves.health = 2", "forest.score = 0");
  }

  private record Lines(String path, List<String> lines, long member) implements Inspection {
    @Override
    public void value(String name, Object value) {
      lines.add(path + name + " = " + value);
    }

    @Override
    public Inspection group(String name) {
      return new Lines(path + name + ".", lines, member);
    }

    @Override
    public Inspection condition(String name, boolean holds) {
      return this;
    }

    @Override
    public void crowd(String name, Crowd<?, ?, ?> crowd) {}

    @Override
    public void crowd(String name, Crowd<?, ?, ?> crowd, ObjLongConsumer<Inspection> members) {
      members.accept(group(name), member);
    }
  }
}

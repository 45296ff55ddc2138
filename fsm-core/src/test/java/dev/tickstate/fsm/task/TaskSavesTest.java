package dev.tickstate.fsm.task;

import static dev.tickstate.fsm.task.Actor.chartOf;
import static dev.tickstate.fsm.task.Tasks.cooldown;
import static dev.tickstate.fsm.task.Tasks.parallel;
import static dev.tickstate.fsm.task.Tasks.pause;
import static dev.tickstate.fsm.task.Tasks.repeat;
import static dev.tickstate.fsm.task.Tasks.selector;
import static dev.tickstate.fsm.task.Tasks.sequence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.CrowdSnapshot;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Fixtures;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineException;
import dev.tickstate.fsm.OnBothEngines;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Where a machine stands in its tree is saved, rewound and fitted to an edited tree. */
class TaskSavesTest {
  private static final int TREES = 300;

  private final Actor actor = new Actor(1);

  private static Task<Actor> say(String word) {
    return Tasks.action(word, it -> it.log.add(word));
  }

  private static Snapshot after(int ticks, Task<Actor> tree) {
    var machine = chartOf(tree).start(new Actor(1));
    machine.tick(ticks);
    return Snapshot.fromText(machine.snapshot().toText());
  }

  private List<String> logOf(int ticks, Machine<String, String, Actor> machine) {
    actor.log.clear();
    machine.tick(ticks);
    return actor.log;
  }

  @Test
  void randomTreesPlayOnAlikeThroughSavesAndRewindsOnEveryTick() {
    for (int seed = 0; seed < TREES; seed++) {
      var chart = chartOf(RandomTrees.draw(seed));
      List<Actor> actors = List.of(new Actor(seed), new Actor(seed), new Actor(seed));
      var unsaved = chart.start(actors.get(0));
      var machine = chart.start(actors.get(1));
      var crowd = Crowd.of(chart);
      long id = crowd.spawn(actors.get(2));
      SeededRandom random = new SeededRandom(seed);
      for (int tick = 0; tick < 30; tick++) {
        String event = random.pick(List.of("go", "again", "none"));
        for (var each : List.of(unsaved, machine)) {
          each.send(event);
          each.tick();
        }
        crowd.send(id, event);
        crowd.tick();
        var migration =
            chart.migrate(Snapshot.fromText(machine.snapshot().toText()), actors.get(1));
        assertThat(migration.repairs()).as("seed %s", seed).isEmpty();
        machine = migration.machine();
        long checksum = crowd.checksum();
        Crowd.Checkpoint mark = crowd.checkpoint();
        crowd = Crowd.restore(chart, crowd.snapshot(), any -> actors.get(2));
        assertThat(crowd.checksum()).isEqualTo(checksum);
        if (tick % 4 == 0) {
          crowd = Crowd.of(chart);
          crowd.rewind(mark);
        }
        assertThat(List.of(machine.snapshot(), crowd.member(id).snapshot()))
            .as("seed %s", seed)
            .containsOnly(unsaved.snapshot());
      }
      assertThat(actors).extracting(it -> it.log).containsOnly(actors.get(0).log);
    }
  }

  @Test
  void aSaveOfOneRandomTreeLoadsIntoAnotherAndRunsOn() {
    int resumed = 0;
    for (int seed = 0; seed < TREES; seed++) {
      Snapshot saved = after(1 + seed % 4, repeat(RandomTrees.draw(seed)));
      var chart = chartOf(repeat(RandomTrees.draw(seed + 1)));
      var migration = chart.migrate(saved, new Actor(seed));
      resumed += migration.repairs().isEmpty() ? 1 : 0;
      var machine = chart.restore(migration.machine().snapshot(), new Actor(seed));
      machine.tick(20);
      assertThat(machine.runningTasks("busy")).isNotEmpty();
    }
    assertThat(resumed).isBetween(1, TREES - 1);
  }

  @Test
  void aCrowdsChecksumCoversProgressAndItsSaveStaysSmall() {
    var chart = chartOf(repeat(sequence(pause(1, 500), cooldown(90, say("a")))));
    List<Crowd<String, String, Actor>> crowds = List.of(Crowd.of(chart), Crowd.of(chart));
    for (var crowd : crowds) {
      IntStream.range(0, 2_000).forEach(i -> crowd.spawn(actor));
      IntStream.range(0, 50).forEach(i -> crowd.tick());
    }
    assertThat(crowds.get(0).checksum()).isNotEqualTo(crowds.get(1).checksum());
    String text = crowds.get(0).snapshot().toText();
    assertThat(text.length()).isLessThan(2_000 * 20);
    var migration = Crowd.migrate(chart, CrowdSnapshot.fromText(text), id -> actor, Map.of());
    assertThat(migration.repairs()).isEmpty();
    assertThat(migration.crowd().checksum()).isEqualTo(crowds.get(0).checksum());
  }

  @OnBothEngines
  void anEditedTreeGoesOnFromTheSameStep(Engine engine) {
    Snapshot saved = after(8, sequence(say("a"), pause(5), say("b"), pause(5), say("c")));
    var edited =
        chartOf(sequence(pause(9), say("a"), pause(7), say("b"), pause(6), say("new"), say("c")));
    var machine = edited.restore(engine, saved, actor);
    assertThat(logOf(2, machine)).isEmpty();
    assertThat(logOf(1, machine)).containsExactly("new", "c");
  }

  @Test
  void branchesAreFollowedWhenTheyChangePlaces() {
    Task<Actor> flee = sequence(pause(4), say("fled")).when("hurt", it -> it.has("hurt"));
    Task<Actor> hunt = sequence(pause(4), say("bit"));
    var machine = chartOf(selector(hunt, flee)).restore(after(2, selector(flee, hunt)), actor);
    assertThat(logOf(3, machine)).containsExactly("bit");
  }

  @OnBothEngines
  void aTreeThatLostItsRunningStepIsRefusedOrRestartedWithARepair(Engine engine) {
    Snapshot saved = after(2, sequence(say("a"), pause(5)));
    var edited = chartOf(sequence(say("a"), say("b")));
    assertThatThrownBy(() -> edited.restore(engine, saved, actor))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("the tree of busy has changed", "migrate");
    var migration = edited.migrate(engine, saved, actor);
    assertThat(migration.repairs())
        .containsExactly("Restarted the task of busy, whose tree has changed where it stood");
    assertThat(logOf(1, migration.machine())).containsExactly("a", "b");
  }

  @Test
  void onlyTheRoundOfTheNearestRepeatBeginsAgain() {
    Snapshot saved = after(5, sequence(say("intro"), repeat(2, sequence(say("a"), pause(2)))));
    var migration = chartOf(sequence(say("intro"), repeat(2, say("b")))).migrate(saved, actor);
    assertThat(migration.repairs()).singleElement().asString().startsWith("Restarted a round");
    assertThat(logOf(9, migration.machine())).containsExactly("b");
    assertThat(migration.machine().state()).isEqualTo("won");
  }

  @Test
  void aParallelThatGainedAChildStartsAgain() {
    var migration =
        chartOf(parallel(pause(5), say("new"))).migrate(after(2, parallel(pause(5))), actor);
    assertThat(migration.repairs()).hasSize(1);
    assertThat(logOf(1, migration.machine())).containsExactly("new");
  }

  @Test
  void aCooldownKeepsItsTicksLeftWhereverItMoves() {
    Snapshot saved = after(4, repeat(cooldown(10, say("roar"))));
    var moved = chartOf(repeat(selector(cooldown(10, say("roar")), pause(0))));
    var machine = moved.restore(saved, actor);
    assertThat(logOf(6, machine)).isEmpty();
    assertThat(logOf(1, machine)).containsExactly("roar");
    assertThat(chartOf(repeat(cooldown(3, say("roar")))).migrate(saved, actor).repairs())
        .containsExactly("Shortened a cooldown of busy to its new length");
  }

  @Test
  void aTreeThatHadEndedDoesNotRunAgainWhenItIsEdited() {
    Function<Task<Actor>, Chart<String, String, Actor>> staying =
        tree -> Chart.define("Tree", chart -> chart.states("busy").state("busy").does(tree));
    var old = staying.apply(sequence(say("gift"))).start(actor);
    old.tick();
    var migration = staying.apply(sequence(say("gift"), say("bye"))).migrate(old.snapshot(), actor);
    assertThat(migration.repairs()).singleElement().asString().contains("had ended");
    assertThat(logOf(3, migration.machine())).isEmpty();
  }

  @Test
  void aStateMayGainOrLoseItsTask() {
    Chart<String, String, Actor> plain = Chart.define("Tree", chart -> chart.states("busy"));
    assertThat(plain.migrate(after(1, pause(5)), actor).repairs())
        .containsExactly("Dropped the task of busy, which no longer has one");
    var machine = chartOf(say("a")).restore(plain.start(actor).snapshot(), actor);
    assertThat(logOf(1, machine)).containsExactly("a");
  }

  @Test
  void aMemberWhoseLeafThrewIsNamedSavedAndRestartedAfresh() {
    var chart = chartOf(sequence(say("a"), pause(1), Tasks.action("trip", it -> it.log.get(9))));
    var crowd = Crowd.of(chart);
    long id = crowd.spawn(actor);
    crowd.tick();
    assertThatThrownBy(crowd::tick)
        .isInstanceOf(MachineException.class)
        .hasMessageContaining("the task \"trip\" threw")
        .hasCauseInstanceOf(IndexOutOfBoundsException.class);
    var loaded = Crowd.restore(chart, crowd.snapshot(), any -> actor);
    loaded.restart(id);
    loaded.tick();
    assertThat(actor.log).containsExactly("a", "a");
  }

  @Test
  void aDamagedSnapshotIsRefusedOrGivesAWorkingMachine() {
    Task<Actor> tree = repeat(parallel(
        cooldown(9, say("a")), Tasks.shuffledSequence(pause(2), Tasks.timeout(9, pause(3)))));
    String sample = Fixtures.text("snapshot-1-tasks.json");
    assertThat(Snapshot.fromText(sample).toData()).isEqualTo(after(4, tree).toData());
    var chart = chartOf(tree);
    Fixtures.fuzz(sample, text -> chart.restore(Snapshot.fromText(text), actor).tick(20));
  }
}

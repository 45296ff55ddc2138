package dev.tickstate.fsm.world;

import static dev.tickstate.fsm.world.Forest.WOLF;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.ReloadableChart;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.sim.Desync;
import dev.tickstate.fsm.sim.Replay;
import dev.tickstate.fsm.sim.Rollback;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of the manual's page on worlds. */
class WorldManualTest {
  private final long seed = 1;

  private static final class Score implements Saved {
    int points;

    @Override
    public void fields(Fields f) {
      points = f.of("points", points);
    }
  }

  @Test
  void theFirstExample() {
    GameWorld other = GameWorld.create(seed);

    GameWorld world = GameWorld.create(seed);
    var leader = world.machine("leader", WOLF, new Wolf());
    var pack = world.crowd("wolves", WOLF, Wolf::new); // makes the contexts for a load
    var score = world.add("score", new Score());
    long id = pack.spawn(new Wolf());
    world.tick(); // every part, in the order added

    var mark = world.checkpoint(); // checkpoint(mark) reuses its memory
    world.rewind(mark); // in place: leader, pack and contexts stay valid
    long checksum = world.checksum();
    String text = world.toText();
    List<String> repairs = world.load(text); // in place, all or nothing
    List<String> why = world.differences(other); // "wolves[17].health: 4 and 5"

    assertThat(repairs).isEmpty();
    assertThat(why).containsExactly("ticks: 1 and 0", "parts: [leader, wolves, score] and []");
    assertThat(world.checksum()).isEqualTo(checksum);
    assertThat(pack.context(id).x).isEqualTo(leader.context().x).isEqualTo(0.1f);
    assertThat(score.points).isZero();
  }

  @Test
  void kindsAndEffects() {
    GameWorld world = GameWorld.create(seed);
    var strays = world.kind("stray", name -> world.machine(name, WOLF, new Wolf()));
    strays.add("grey");
    strays.find("grey").ifPresent(stray -> stray.send("hit"));
    world.remove("grey");
    assertThat(strays.all()).isEmpty();

    List<String> played = new ArrayList<>();
    Effects<String> sounds = world.effects();
    sounds.emit("howl"); // in the rules
    sounds.take().forEach(played::add); // once a frame
    assertThat(played).containsExactly("howl");
  }

  @Test
  void saves(@TempDir Path folder) {
    Path path = folder.resolve("forest.json");
    List<SaveException> problems = new ArrayList<>();
    GameWorld world = Forest.withSeed(seed).play(5).world;

    var saves = ResilientSave.of(path, GameWorld.format(Forest::new), problems::add);
    saves.save(world.toData());
    saves.load().ifPresent(world::load);
    assertThat(problems).isEmpty();
    assertThat(path).content().contains("tickstate-world");
  }

  @Test
  void recording() {
    var game = WorldGame.of("forest", 1, Forest::new, Forest::step, Forest.INPUT);
    var recorder = game.record(seed);
    recorder.step(2);
    Forest forest = recorder.view();

    Replay replay = Replay.fromText(recorder.replay().toText());
    Optional<Desync> desync = replay.firstDifference(game, Engine.COMPILED);
    Optional<Desync> unsaved = Rollback.firstDifference(game, replay, Engine.COMPILED, 8);
    assertThat(List.of(desync, unsaved)).containsOnly(Optional.empty());
    assertThat(forest.world.ticks()).isEqualTo(1);
  }

  @Test
  void reloading() {
    GameWorld world = GameWorld.create(seed);
    Chart<String, String, Wolf> edited = Chart.define("Wolf", chart -> chart.states("roam"));

    var wolf = ReloadableChart.of(WOLF);
    var pack = world.crowd("wolves", wolf.current(), Wolf::new);
    List<String> repairs = wolf.reload(edited, Map.of("prowl", "roam"));
    assertThat(repairs).isEmpty();
    assertThat(pack.isIn(pack.spawn(new Wolf()), "roam")).isTrue();
  }
}

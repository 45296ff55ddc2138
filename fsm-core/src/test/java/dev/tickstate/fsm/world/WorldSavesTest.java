package dev.tickstate.fsm.world;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.Resources;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.sim.SeededRandom;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorldSavesTest {
  enum Temper {
    CALM,
    FURIOUS
  }

  /** A later version of {@link Wolf}. */
  static final class Hound implements Saved {
    static final Chart<String, String, Hound> CHART = Chart.define("Hound", chart -> {
      chart.states("roam", "hurt");
      chart.from("roam").on("hit").to("hurt");
      chart.from("hurt").after(2).to("roam");
    });

    double life;
    int speed = 3;
    Temper mood = Temper.CALM;

    @Override
    public void fields(Fields f) {
      f.renamed("health", "life");
      f.renamed("ANGRY", "FURIOUS");
      life = f.of("life", life);
      speed = f.of("speed", speed);
      mood = f.of("mood", mood);
    }
  }

  @Test
  void aSaveOutlivesItsCode() {
    Forest old = Forest.withSeed(1);
    old.pack.send(old.ids.get(4), "hit");
    GameWorld world = GameWorld.create(0);
    var leader = world.machine("chief", Hound.CHART, new Hound());
    Wolf cub = world.add("cub", new Wolf());
    var pack = world.crowd("wolves", Hound.CHART, Hound::new);
    world.renamed("leader", "chief");
    world.renamedStates("chief", Map.of("prowl", "roam"));
    world.renamedStates("wolves", Map.of("prowl", "roam"));
    long first = pack.spawn(new Hound());
    world.tick();
    leader.context().speed = 99;
    pack.context(first).speed = 99;
    cub.health = 99;

    assertThat(world.load(old.world.toText()))
        .containsExactlyInAnyOrder(
            "Renamed leader to chief",
            "Dropped forest, which the game no longer has",
            "Started cub afresh, because the save does not have it",
            "Renamed wolves.health to life (20 times)",
            "Gave wolves.speed its default, because the save does not have it (20 times)",
            "Dropped wolves.x, which the game no longer has (20 times)",
            "Renamed ANGRY in wolves.mood to FURIOUS",
            "Renamed chief.health to life",
            "Gave chief.speed its default, because the save does not have it",
            "Dropped chief.x, which the game no longer has",
            "wolves: Renamed the state prowl to roam (19 times)",
            "wolves: Shortened the timer to roam of hurt to its new delay",
            "chief: Renamed the state prowl to roam");
    assertThat(world.names()).containsExactly("chief", "cub", "wolves");
    assertThat(List.of(leader.context().speed, pack.context(first).speed, cub.health))
        .containsExactly(3, 3, 5);
    assertThat(pack.context(old.ids.get(4)).life).isEqualTo(4);
    assertThat(pack.context(old.ids.get(4)).mood).isEqualTo(Temper.FURIOUS);
  }

  @Test
  void aConstantThatNoLongerExistsIsDropped() {
    GameWorld old = GameWorld.create(0);
    old.add("diary", f -> f.list("moods", List.of(Mood.values()), Adapter.ofEnum(Mood.class)));
    List<Temper> moods = new ArrayList<>();
    GameWorld world = GameWorld.create(0);
    world.add("diary", f -> f.list("moods", moods, Adapter.ofEnum(Temper.class)));
    assertThat(world.load(old.toText()))
        .containsExactly("Dropped ANGRY from diary.moods, as it no longer exists");
    assertThat(moods).containsExactly(Temper.CALM);
  }

  @Test
  void aLoadBringsBackThePartsOfThen() {
    Forest forest = Forest.withSeed(1);
    String start = forest.world.toText();
    var grey = forest.strays.add("grey");
    grey.send("hit");
    forest.world.remove("leader");
    String later = forest.world.toText();

    forest.world.load(start);
    assertThat(forest.world.names()).containsExactly("leader", "wolves", "forest");
    assertThat(forest.strays.all()).isEmpty();

    Forest fresh = Forest.withSeed(1);
    assertThat(fresh.world.load(later)).isEmpty();
    assertThat(fresh.world.names()).containsExactly("wolves", "forest", "grey");
    assertThat(fresh.strays.find("grey").orElseThrow().state()).isEqualTo("hurt");
  }

  @Test
  void aPartWithoutAKindReturnsToItsOwnWorldAndIsNeverLostSilently() {
    Forest forest = Forest.withSeed(1).play(1);
    var boss = forest.world.machine("boss", Forest.WOLF, new Wolf());
    String text = forest.world.toText();
    forest.world.remove("boss");
    boss.send("hit");

    forest.world.load(text);
    assertThat(forest.world.names()).contains("boss");
    assertThat(boss.state()).isEqualTo("prowl");
    assertThatThrownBy(() -> Forest.withSeed(1).world.load(text))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("boss was added during play", "world.kind");
  }

  @Test
  void aBadValueIsRefusedByItsPlace() {
    Forest forest = Forest.withSeed(1);
    forest.wolf(17).health = 4242;
    String text = forest.world.toText().replace("4242", "\"many\"");
    assertThatThrownBy(() -> forest.world.load(text))
        .hasMessage("Cannot load this world: at wolves[17].health: expected a whole number but"
            + " found \"many\"");
  }

  @Test
  void aDamagedSaveLoadsOrChangesNothing() {
    String text = Forest.withSeed(1).play(90).world.toText();
    Forest forest = Forest.withSeed(2).play(40);
    var mark = forest.world.checkpoint();
    long checksum = forest.world.checksum();
    SeededRandom random = new SeededRandom(6);
    int refused = 0;
    for (int i = 0; i < 600; i++) {
      StringBuilder damaged = new StringBuilder(text);
      damaged.setCharAt(random.nextInt(text.length()), "a9-".charAt(random.nextInt(3)));
      try {
        forest.world.load(damaged.toString());
        forest.world.rewind(mark);
      } catch (SaveException e) {
        refused++;
      }
      assertThat(forest.world.checksum()).isEqualTo(checksum);
    }
    assertThat(refused).isGreaterThan(300);
  }

  @Test
  void aFileThatTheGameRefusesIsKeptAndItsBackupLoads(@TempDir Path folder) throws IOException {
    Path path = folder.resolve("forest.json");
    List<SaveException> problems = new ArrayList<>();
    var saves = ResilientSave.of(path, GameWorld.format(Forest::new), problems::add);
    Forest forest = Forest.withSeed(1).play(30);
    saves.save(forest.world.toData());
    long first = forest.world.checksum();
    saves.save(forest.play(30).world.toData());
    Files.writeString(
        path, Files.readString(path).replace("\"score\": ", "\"score\": [], \"x\": "));

    saves.load().ifPresent(forest.world::load);
    assertThat(forest.world.checksum()).isEqualTo(first);
    assertThat(problems).singleElement().asString().contains("forest.json", "at forest.score");
  }

  @Test
  void theFirstVersionOfTheFormatLoads() throws IOException {
    Forest forest = Forest.withSeed(0);
    String text = Resources.toString(Resources.getResource("formats/world-1.json"), UTF_8);
    assertThat(forest.world.load(text)).isEmpty();
    assertThat(forest.world.differences(Forest.withSeed(7).play(100).world)).isEmpty();
  }
}

package example.libgdx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tickstate.fsm.files.LiveCharts;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.InputTracker;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.tools.Checks;
import dev.tickstate.multichecker.file.MenuFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The rules need no window, so a simple bot can play the whole night. */
class WorldTest {
  private static final int FIVE_MINUTES = 5 * 60 * 60;
  private static final Path ASSETS = Path.of("src/main/resources");

  final Worlds worlds = new Worlds(
      Level.parse(Files.readString(ASSETS.resolve("level.txt"))),
      MenuFile.read(ASSETS.resolve("shop.yaml")),
      LiveCharts.load(ASSETS.resolve("enemies"), Foe.words()));
  final SaveFormat<World> format = worlds.format();

  WorldTest() throws IOException {}

  /** Runs to the next dark lamp, jumps at walls and gaps, and turns on whatever comes close. */
  static final class Bot {
    private final InputTracker keys = new InputTracker(60);
    private final boolean fights;

    Bot(boolean fights) {
      this.fights = fights;
    }

    void play(World world) {
      Hero hero = world.hero;
      List<Body> goals = new ArrayList<>();
      world.lamps.forEach(Lamp.Mode.KINDLING, (lamp, id) -> goals.add(lamp));
      world.lamps.forEach(Lamp.Mode.DARK, (lamp, id) -> goals.add(lamp));
      List<Body> threats = new ArrayList<>();
      world.foes.forEach(threats::add);
      threats.removeIf(foe -> !fights || !foe.isNear(hero, 34, 30));
      threats.sort(Comparator.comparingDouble(foe -> Math.abs(foe.x - hero.x)));

      double toGoal = goals.isEmpty() ? 0 : goals.get(0).x - hero.x;
      double way = Math.abs(toGoal) < 6 ? 0 : Math.signum(toGoal);
      if (!threats.isEmpty() && hero.onFloor) {
        double side = Math.signum(threats.get(0).x - hero.x);
        way = side == hero.facing ? 0 : side;
      }
      boolean wall = world.level.at(hero.x + 10 * way, hero.y + 1) == '#';
      boolean gap = world.level.at(hero.x + 2 * way, hero.y - 1) == '.';
      hold(Action.LEFT, way < 0);
      hold(Action.RIGHT, way > 0);
      hold(Action.JUMP, hero.onFloor ? !hero.holdsJump && way != 0 && (wall || gap) : hero.vy > 0);
      hold(Action.SWING, !threats.isEmpty() && world.ticks() % 12 == 0);
      world.play(keys.tick(Action.DEFAULTS));
    }

    private void hold(Action action, boolean down) {
      keys.accept(new InputEvent.Changed(Action.DEFAULTS.controlsOf(action).get(0), down ? 1 : 0));
    }
  }

  private World night(Bot bot) {
    World world = worlds.newWorld("Bot");
    while (!world.isDawn() && world.ticks() < FIVE_MINUTES) {
      bot.play(world);
    }
    return world;
  }

  @Test
  void theNightCanBeWonWithoutBuyingAnythingButNotWithoutAFight() {
    assertTrue(night(new Bot(true)).isDawn());
    assertFalse(night(new Bot(false)).isDawn());
  }

  @Test
  void savingAndLoadingAtAnyMomentChangesNothing() {
    World world = worlds.newWorld("Bot");
    Bot bot = new Bot(true);
    while (!world.isDawn() && world.ticks() < FIVE_MINUTES) {
      bot.play(world);
      if (world.ticks() % 37 == 0) {
        world = format.fromText(format.toText(world));
      }
    }
    assertEquals(format.toText(night(new Bot(true))), format.toText(world));
  }

  @Test
  void aSaveOfTheFirstVersionPlaysOn() throws IOException {
    World world = format.fromText(Files.readString(Path.of("src/test/resources/save-1.json")));
    assertEquals(List.of("Bot", 1500L, 1), List.of(world.name, world.ticks(), world.lampsLit));
    assertEquals(List.of(27, 4), List.of(world.hero.coins, world.hero.maxHearts));
    List<Foe> foes = new ArrayList<>();
    world.foes.forEach(foes::add);
    assertEquals(List.of(17, 26), List.of(foes.size(), world.coins.size()));
    Bot bot = new Bot(true);
    while (!world.isDawn() && world.ticks() < FIVE_MINUTES) {
      bot.play(world);
    }
    assertTrue(world.isDawn());
  }

  @Test
  void theEnemiesAlsoComeFromTheJar() {
    var packed =
        LiveCharts.load(name -> getClass().getResourceAsStream("/enemies/" + name), Foe.words());
    World world = new Worlds(worlds.level(), worlds.shop(), packed).newWorld("Bot");
    assertEquals(worlds.newWorld("Bot").state.checksum(), world.state.checksum());
  }

  @Test
  void theChartsAndTheShopPassTheirChecks() {
    assertEquals(List.of(), Checks.run(HeroChart.HERO));
    assertEquals(List.of(), worlds.enemies().warnings());
    assertEquals(List.of(), Checks.run(Lamp.LIFE));
    assertEquals(List.of(), worlds.shop().warnings());
  }
}

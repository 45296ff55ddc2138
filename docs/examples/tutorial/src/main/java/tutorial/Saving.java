package tutorial;

import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.save.SaveFile;
import dev.tickstate.fsm.world.GameWorld;
import java.nio.file.Path;

/** Keeps a fighter in a file. */
public final class Saving {
  static Machine<String, String, Hero> setUp(GameWorld world) {
    return world.machine("fighter", Fighter.CHART, new Hero());
  }

  /** Saves in the middle of a spinning jump, plays on, and loads. */
  public static void main(String[] args) {
    var file = SaveFile.of(Path.of("target", "fighter.json"), GameWorld.format(Saving::setUp));
    GameWorld world = GameWorld.create(1);
    var fighter = setUp(world);

    fighter.send("jump");
    fighter.send("attack");
    world.tick();
    file.save(world.toData());
    describe("Saved: ", fighter);

    world.tick();
    describe("Later: ", fighter);
    file.load().ifPresent(world::load);
    describe("Loaded:", fighter);
  }

  static void describe(String moment, Machine<String, String, Hero> fighter) {
    System.out.println(moment + " " + fighter.activeStates() + " at height "
        + fighter.context().height + ", spinning for " + fighter.ticksLeft("spin") + " more ticks");
  }
}

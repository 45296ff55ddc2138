package tutorial;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFile;
import dev.tickstate.fsm.save.SaveFormat;
import java.nio.file.Path;

/** Keeps a fighter in a file. */
public final class Saving {
  static SaveData write(Machine<String, String, Hero> machine) {
    Hero hero = machine.context();
    return SaveData.builder()
        .put("height", hero.height)
        .put("speed", hero.speed)
        .put("jumpSpeed", hero.jumpSpeed)
        .put("machine", machine.snapshot().toData())
        .build();
  }

  static Machine<String, String, Hero> read(SaveData data) {
    Hero hero = new Hero();
    hero.height = data.getInt("height");
    hero.speed = data.getInt("speed");
    hero.jumpSpeed = data.getInt("jumpSpeed");
    Snapshot snapshot = Snapshot.fromData(data.getData("machine"));
    return Fighter.CHART.restore(Engine.COMPILED, snapshot, hero);
  }

  /** Saves in the middle of a spinning jump, and plays both fighters on. */
  public static void main(String[] args) {
    var format = SaveFormat.of("fighter", 1, Codec.of(Saving::write, Saving::read));
    var file = SaveFile.of(Path.of("target", "fighter.json"), format);

    var original = Fighter.CHART.start(Engine.COMPILED, new Hero());
    original.send("jump");
    original.send("attack");
    original.tick(2);
    file.save(original);

    var loaded = file.load().orElseThrow();
    original.tick(3);
    loaded.tick(3);
    System.out.println("Original: " + describe(original));
    System.out.println("Loaded:   " + describe(loaded));
  }

  static String describe(Machine<String, String, Hero> machine) {
    return machine.activeStates() + " at height " + machine.context().height + ", spinning for "
        + machine.ticksLeft("spin") + " more ticks";
  }
}

package example.libgdx;

import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.multichecker.file.MenuFile;

/** Makes a world for a new game, or for a save. */
record Worlds(Level level, MenuFile shop) {
  World newWorld(String name) {
    return new World(level, shop, name);
  }

  SaveFormat<World> format() {
    Codec<World> codec = Codec.of(world -> world.state.toData(), this::loaded);
    return SaveFormat.of("lamplighter", 2, codec).withMigration(1, FirstSaves::upgrade);
  }

  private World loaded(SaveData data) {
    World world = newWorld("");
    world.state.load(data);
    return world;
  }
}

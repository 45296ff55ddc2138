package example.libgdx;

import dev.tickstate.fsm.files.LiveCharts;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.multichecker.file.MenuFile;

/** Makes a world for a new game, or for a save. */
record Worlds(Level level, MenuFile shop, LiveCharts<Foe> enemies) {
  World newWorld(String name) {
    return new World(level, shop, enemies, name);
  }

  SaveFormat<World> format() {
    Codec<World> codec = Codec.of(world -> world.state.toData(), this::loaded);
    return SaveFormat.of("lamplighter", 2, codec).withMigration(1, FirstSaves::upgrade);
  }

  private World loaded(SaveData data) {
    World world = newWorld("");
    world.state.load(data);
    FirstSaves.placeFoes(world, data);
    return world;
  }
}

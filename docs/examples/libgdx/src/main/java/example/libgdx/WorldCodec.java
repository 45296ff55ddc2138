package example.libgdx;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.CrowdSnapshot;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Snapshot;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.multichecker.MenuSnapshot;
import dev.tickstate.multichecker.file.MenuFile;
import java.util.function.Supplier;

/** Saves a world whole, even in the middle of a jump, a swarm or a sentence. */
record WorldCodec(Level level, MenuFile shop) implements Codec<World> {
  World newWorld(String name) {
    return new World(level, shop, name);
  }

  SaveFormat<World> format() {
    return SaveFormat.of("lamplighter", 2, this).withMigration(1, WorldCodec::takeNumbersFromShop);
  }

  private static SaveData takeNumbersFromShop(SaveData old) {
    var numbers = MenuSnapshot.codec().read(old.getData("menus")).keys().numbers();
    return old.toBuilder()
        .put("purse", numbers.getOrDefault("coins", 0.0).intValue())
        .put("maxHearts", numbers.getOrDefault("max_hearts", 3.0).intValue())
        .put("lampsLit", numbers.getOrDefault("lamps", 0.0).intValue())
        .build();
  }

  @Override
  public SaveData write(World world) {
    return SaveData.builder()
        .put("name", world.name)
        .put("ticks", world.ticks)
        .put(
            "hero",
            world.hero.save().put("machine", world.machine.snapshot().toData()).build())
        .put("foes", writeCrowd(world.foes))
        .put("lamps", writeCrowd(world.lamps))
        .putDataList(
            "coins", world.coins.stream().map(coin -> coin.save().build()).toList())
        .put("purse", world.hero.coins)
        .put("maxHearts", world.hero.maxHearts)
        .put("lampsLit", world.lampsLit)
        .put("menus", MenuSnapshot.codec().write(world.menus.snapshot()))
        .build();
  }

  @Override
  public World read(SaveData data) {
    World world = newWorld(data.getString("name"));
    world.ticks = data.getLong("ticks");
    world.hero.restore(data.getData("hero"));
    Snapshot hero = Snapshot.fromData(data.getData("hero").getData("machine"));
    world.machine = World.HERO.restore(Engine.COMPILED, hero, world.hero);
    world.foes = readCrowd(World.FOE, data.getData("foes"), () -> new Foe(world, 0, 0, false));
    world.lamps = readCrowd(World.LAMP, data.getData("lamps"), () -> new Lamp(world, 0, 0));
    world.coins.clear();
    data.getDataList("coins")
        .forEach(coin -> world.coins.add(restored(new Body(world, 0, 0), coin)));
    world.hero.coins = data.getInt("purse");
    world.hero.maxHearts = data.getInt("maxHearts", 1, 99);
    world.lampsLit = data.getInt("lampsLit", 0, world.lamps.size());
    world.menus.restore(MenuSnapshot.codec().read(data.getData("menus")));
    return world;
  }

  /** A crowd's snapshot has its states and timers. The bodies are ours to store, by id. */
  private static SaveData writeCrowd(Crowd<?, ?, ? extends Body> crowd) {
    SaveData.Builder data = SaveData.builder().put("crowd", crowd.snapshot().toData());
    crowd.forEach((body, id) -> data.put(Long.toString(id), body.save().build()));
    return data.build();
  }

  private static <S, E, B extends Body> Crowd<S, E, B> readCrowd(
      Chart<S, E, B> chart, SaveData data, Supplier<B> blank) {
    return Crowd.restore(
        chart,
        CrowdSnapshot.fromData(data.getData("crowd")),
        id -> restored(blank.get(), data.getData(Long.toString(id))));
  }

  private static <B extends Body> B restored(B body, SaveData data) {
    body.restore(data);
    return body;
  }
}

package example.libgdx;

import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.multichecker.MenuSnapshot;
import java.util.List;
import java.util.Map;

/** Lays out a save of version 1, which the game wrote field by field, as a world's. */
final class FirstSaves {
  private static final String FOES = "foesOfVersion1";

  private FirstSaves() {}

  static SaveData upgrade(SaveData old) {
    var numbers = MenuSnapshot.codec().read(old.getData("menus")).keys().numbers();
    SaveData.Builder hero = old.getData("hero").toBuilder()
        .put("coins", numbers.getOrDefault("coins", 0.0))
        .put("maxHearts", numbers.getOrDefault("max_hearts", 3.0));
    // A load drops the fields that a part does not list, so both objects can be given them all.
    SaveData all =
        old.toBuilder().put("lampsLit", numbers.getOrDefault("lamps", 0.0)).build();
    SaveData.Builder machine = part("hero", "machine")
        .put("states", old.getData("hero").getData("machine"))
        .put("fields", hero.build());
    return SaveData.builder()
        .put("ticks", old.getLong("ticks"))
        .put("random", 0)
        .put(FOES, old.getData("foes"))
        .putStrings("removed", List.of())
        .putDataList(
            "parts",
            List.of(
                machine.build(),
                crowd("lamps", old.getData("lamps")),
                part("night", "object").put("fields", all).build(),
                part("shop", "object").put("fields", all).build()))
        .build();
  }

  /** Version 1 had one chart for all enemies. Each starts its own file's where it stood. */
  static void placeFoes(World world, SaveData upgraded) {
    if (!upgraded.keys().contains(FOES)) {
      return;
    }
    world.foes.removeIf(foe -> true);
    SaveData foes = upgraded.getData(FOES);
    for (String id : foes.keys()) {
      SaveData old = foes.getData(id);
      if (!id.equals("crowd") && old.getInt("health") > 0) {
        Foe foe = new Foe(world, old.getDouble("x"), old.getDouble("y"), old.getBoolean("flies"));
        foe.health = old.getInt("health");
        foe.temper = old.getInt("temper");
        world.foes.spawn(foe);
      }
    }
  }

  private static SaveData.Builder part(String name, String type) {
    return SaveData.builder().put("name", name).put("type", type);
  }

  private static SaveData crowd(String name, SaveData old) {
    var members = old.keys().stream()
        .filter(key -> !key.equals("crowd"))
        .map(id -> List.of(Map.of("id", Long.valueOf(id)), old.getData(id).toMap()))
        .toList();
    return SaveData.fromMap(Map.of(
        "name",
        name,
        "type",
        "crowd",
        "states",
        old.getData("crowd").toMap(),
        "names",
        List.of(),
        "members",
        members));
  }
}

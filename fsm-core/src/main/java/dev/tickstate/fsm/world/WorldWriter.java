package dev.tickstate.fsm.world;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a whole world. {@link WorldLoader} reads it. */
final class WorldWriter {
  private WorldWriter() {}

  static SaveData write(GameWorld world) {
    DataWriter writer = DataWriter.forSave(world.classes);
    List<Object> parts = new ArrayList<>();
    for (Part part : world.parts.inOrder()) {
      Map<String, Object> saved = new LinkedHashMap<>();
      saved.put("name", part.name);
      saved.put("type", part.type());
      Chart<?, ?, ?> chart = part.chart();
      if (chart != null) {
        saved.put("chart", chart.name());
      }
      if (part.kind != null) {
        saved.put("kind", part.kind);
      } else if (part.late) {
        saved.put("late", true);
        world.savedWithoutKind.put(part.name, part);
      }
      part.write(saved, writer);
      parts.add(saved);
    }
    List<String> removed = new ArrayList<>();
    for (Part part : world.setup) {
      if (!part.late && !world.parts.has(part)) {
        removed.add(part.name);
      }
    }
    Map<String, Object> whole = new LinkedHashMap<>();
    whole.put("ticks", world.ticks());
    whole.put("random", world.random().state());
    whole.put("removed", removed);
    whole.put("parts", parts);
    return SaveData.fromMap(whole);
  }
}

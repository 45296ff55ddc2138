package dev.tickstate.fsm.world;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.internal.store.Restorer;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One load of a save into a world. If it throws, the caller puts the world back. */
final class WorldLoader {
  final DataReader reader;
  final Rewinder rewinder;
  final Set<Object> objectsRead = Sets.newIdentityHashSet();

  private final GameWorld world;
  private final SaveData data;
  private final Map<String, Integer> repairs = new LinkedHashMap<>();
  private final Map<String, Part> setup = new HashMap<>();
  private final Map<Part, SaveData> sources = new LinkedHashMap<>();

  WorldLoader(GameWorld world, SaveData data) {
    this.world = world;
    this.data = data;
    this.reader = new DataReader(world.classes);
    this.rewinder = new Rewinder(world.classes);
    for (Part part : world.setup) {
      setup.put(part.name, part);
    }
  }

  void note(String repair) {
    repairs.merge(repair, 1, Integer::sum);
  }

  Map<String, String> renamedStatesOf(Part part) {
    return world.renamedStates.getOrDefault(part.kind == null ? part.name : part.kind, Map.of());
  }

  List<String> load() {
    long ticks = data.getLong("ticks", 0, Restorer.MAX_TICKS);
    long random = data.getLong("random");
    Set<String> names = new HashSet<>();
    for (SaveData saved : data.getDataList("parts")) {
      String name = newName(saved.getString("name"));
      if (!names.add(name)) {
        throw saved.invalid("name", "there are two parts named " + name);
      }
      Part part = partFor(name, saved);
      if (part != null) {
        sources.put(part, saved);
      }
    }
    List<Part> order = withNewParts();
    world.parts.replaceAll(order.toArray(new Part[0]));
    new Unsharing(world.classes).run(f -> order.forEach(part -> part.fields(f)));

    // Makers may touch other parts, so crowds make their contexts first. Fitting states to a
    // changed chart may ask guards, so that comes last.
    Map<Part, Runnable> settings = new LinkedHashMap<>();
    readFields(true, settings);
    order.stream().filter(part -> !sources.containsKey(part)).forEach(this::reset);
    readFields(false, settings);
    world.setClockAndChance(ticks, random);
    settings.forEach(WorldLoader::setStates);
    rewinder.finish();
    reader.finish();

    List<String> sentences = new ArrayList<>();
    repairs.forEach(
        (repair, count) -> sentences.add(repair + (count == 1 ? "" : " (" + count + " times)")));
    return List.copyOf(sentences);
  }

  private void readFields(boolean ofCrowds, Map<Part, Runnable> settings) {
    sources.forEach((part, saved) -> {
      if (part instanceof CrowdPart == ofCrowds) {
        settings.put(part, part.read(saved, this));
      }
    });
  }

  private static void setStates(Part part, Runnable setting) {
    try {
      setting.run();
    } catch (SaveException e) {
      throw new SaveException("in " + part.name + ", " + e.getMessage(), e);
    }
  }

  private String newName(String saved) {
    String name = saved;
    for (int i = 0; i < world.renamedParts.size() && !isKnown(name); i++) {
      name = world.renamedParts.getOrDefault(name, name);
    }
    if (!name.equals(saved)) {
      note("Renamed " + saved + " to " + name);
    }
    return name;
  }

  private boolean isKnown(String name) {
    return setup.containsKey(name) || world.kinds.containsKey(name);
  }

  /** Returns the part that is to take what was saved, or null if the game no longer has it. */
  private @Nullable Part partFor(String name, SaveData saved) {
    String kind = saved.has("kind") ? newName(saved.getString("kind")) : null;
    boolean late = saved.has("late") && saved.getBoolean("late");
    Part[] candidates = {world.parts.named(name), setup.get(name), world.savedWithoutKind.get(name)
    };
    for (Part part : candidates) {
      if (part != null && Objects.equals(part.kind, kind) && fits(part, saved, late)) {
        return part;
      }
    }
    PartKind<?> recipe = world.kinds.get(kind);
    if (recipe != null) {
      world.parts.remove(name);
      recipe.add(name);
      Part made = requireNonNull(world.parts.named(name));
      if (made.type().equals(saved.getString("type"))) {
        return made;
      }
    } else if (late) {
      throw saved.invalid(
          "name",
          "the part " + name + " was added during play, and this world cannot make it. Add such"
              + " parts through world.kind");
    }
    note("Dropped " + name + ", which the game no longer has");
    return null;
  }

  /** During play one name may stand for one thing after another, which only the chart tells. */
  private static boolean fits(Part part, SaveData saved, boolean late) {
    Chart<?, ?, ?> chart = part.chart();
    return part.type().equals(saved.getString("type"))
        && (part.kind != null
            || chart == null
            || !(late || part.late)
            || chart.name().equals(saved.getString("chart")));
  }

  /** Puts each part that is newer than the save after the one that the game adds before it. */
  private List<Part> withNewParts() {
    Set<String> settled = new HashSet<>();
    data.getStrings("removed").forEach(name -> settled.add(newName(name)));
    sources.keySet().forEach(part -> settled.add(part.name));
    List<Part> order = new ArrayList<>(sources.keySet());
    Part previous = null;
    for (Part part : world.setup) {
      if (!part.late && !settled.contains(part.name)) {
        order.add(order.indexOf(previous) + 1, part);
        previous = part;
      } else if (sources.containsKey(part)) {
        previous = part;
      }
    }
    return order;
  }

  private void reset(Part part) {
    Part.Mark defaults = part.defaults;
    if (defaults != null && part.canRewind(defaults)) {
      part.rewind(defaults, rewinder);
      note("Started " + part.name + " afresh, because the save does not have it");
    } else {
      note(
          "Left " + part.name + " as it is: the save does not have it, and its chart was reloaded");
    }
  }
}

package dev.tickstate.multichecker;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.keylock.KeySnapshot;
import dev.tickstate.keylock.KeySpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.LongStream;

/** The stored form of a {@link MenuSnapshot}. */
final class SnapshotCodec {
  /** Far above any real count, and far enough below overflow to count on from. */
  static final long MAX_ORDER = 1L << 53;

  private SnapshotCodec() {}

  static SaveData write(MenuSnapshot snapshot) {
    KeySnapshot keys = snapshot.keys();
    SaveData.Builder numbers = SaveData.builder();
    keys.numbers().forEach(numbers::put);
    List<SaveData> countdowns = new ArrayList<>();
    keys.countdowns()
        .forEach((uid, left) -> countdowns.add(
            SaveData.builder().put("uid", uid).put("nanos", left.toNanos()).build()));
    SaveData.Builder byId = SaveData.builder();
    snapshot.menus.forEach((id, menu) -> byId.put(id, writeMenu(menu)));
    SaveData.Builder data = SaveData.builder()
        .put("keys", writeFlags(keys.activated()))
        .putStrings("blocked", keys.blocked())
        .putDataList("countdowns", countdowns)
        .put("numbers", numbers.build())
        .put("menus", byId.build());
    SaveData.Builder details = SaveData.builder();
    if (snapshot.order != defaultOrder(snapshot.menus)) {
      details.put("order", snapshot.order);
    }
    snapshot.dialogue.writeTo(data, details);
    return withDetails(data, details);
  }

  private static SaveData writeMenu(SavedMenu menu) {
    SaveData.Builder data = SaveData.builder();
    if (menu.enabledAt() != SavedMenu.AS_DEFINED) {
      data.put("enabledOrder", menu.enabledAt());
    }
    if (menu.visiting()) {
      data.put("visiting", true);
    }
    SavedMenu.Line line = menu.line();
    if (line != null) {
      SaveData.Builder written = SaveData.builder()
          .put("reply", line.reply())
          .put("index", line.index())
          .put("text", line.text())
          .put("waiting", line.waiting());
      data.put("line", (line.id().isEmpty() ? written : written.put("id", line.id())).build());
    }
    SaveData.Builder details = SaveData.builder();
    if (menu.blocked() != null) {
      details.put("blocked", menu.blocked());
    }
    SavedMenu.Ending ending = menu.ending();
    if (ending != null) {
      details.put(
          "ending",
          SaveData.builder()
              .put("item", ending.item())
              .put("goto", ending.goTo())
              .put("close", ending.closes())
              .build());
    }
    if (!menu.passed().isEmpty()) {
      details.putStrings("passed", menu.passed());
    }
    if (menu.waitedNanos() > 0) {
      data.put("waitedNanos", menu.waitedNanos());
    }
    if (!menu.script().isEmpty()) {
      data.put("script", menu.script());
    }
    data.put("openOrder", menu.openedAt())
        .put("current", menu.current())
        .put("visibility", writeFlags(menu.visibility()));
    return withDetails(data, details);
  }

  private static SaveData writeFlags(Map<String, Boolean> flags) {
    SaveData.Builder data = SaveData.builder();
    flags.forEach(data::put);
    return data.build();
  }

  static MenuSnapshot read(SaveData data) {
    KeySnapshot.Builder keys = KeySnapshot.builder();
    readAll(data, "keys", SaveData::getBoolean).forEach(keys::activated);
    readAll(data, "numbers", SaveData::getDouble).forEach(keys::number);
    if (data.has("blocked")) {
      data.getStrings("blocked").forEach(keys::blocked);
    }
    if (data.has("countdowns")) {
      for (SaveData countdown : data.getDataList("countdowns")) {
        long nanos = countdown.getLong("nanos", 0, KeySpec.MAX_TIMER.toNanos());
        keys.countdown(countdown.getString("uid"), Duration.ofNanos(nanos));
      }
    }
    Map<String, SavedMenu> menus = readAll(data, "menus", (all, id) -> readMenu(all.getData(id)));
    SaveData details = detailsOf(data);
    long order = details.has("order")
        ? details.getLong("order", places(menus).reduce(0, Math::max), Long.MAX_VALUE / 2)
        : defaultOrder(menus);
    return new MenuSnapshot(keys.build(), menus, SavedDialogue.read(data, details), order);
  }

  private static SavedMenu readMenu(SaveData menu) {
    SaveData details = detailsOf(menu);
    return new SavedMenu(
        menu.has("enabledOrder")
            ? menu.getLong("enabledOrder", 0, MAX_ORDER)
            : SavedMenu.AS_DEFINED,
        menu.has("openOrder") ? menu.getLong("openOrder", 0, MAX_ORDER) : 0,
        menu.has("current") ? menu.getString("current") : "",
        readAll(menu, "visibility", SaveData::getBoolean),
        menu.has("visiting") && menu.getBoolean("visiting"),
        menu.has("line") ? readLine(menu.getData("line")) : null,
        menu.has("script") ? menu.getString("script") : "",
        details.has("blocked") ? details.getBoolean("blocked") : null,
        details.has("ending") ? readEnding(details.getData("ending")) : null,
        details.has("passed") ? ImmutableSet.copyOf(details.getStrings("passed")) : Set.of(),
        menu.has("waitedNanos") ? menu.getLong("waitedNanos", 0, KeySpec.MAX_TIMER.toNanos()) : 0);
  }

  private static SavedMenu.Ending readEnding(SaveData ending) {
    return new SavedMenu.Ending(
        ending.getString("item"), ending.getString("goto"), ending.getBoolean("close"));
  }

  private static SavedMenu.Line readLine(SaveData line) {
    return new SavedMenu.Line(
        line.getString("reply"),
        line.getInt("index", -1, Integer.MAX_VALUE),
        line.has("id") ? line.getString("id") : "",
        line.getString("text"),
        line.getBoolean("waiting"));
  }

  private static <T> Map<String, T> readAll(
      SaveData parent, String key, BiFunction<SaveData, String, T> reader) {
    SaveData data = parent.has(key) ? parent.getData(key) : SaveData.empty();
    return Maps.toMap(data.keys(), name -> reader.apply(data, name));
  }

  /**
   * A save without an order goes on above its highest place, by one for each place that is taken.
   */
  private static long defaultOrder(Map<String, SavedMenu> menus) {
    return places(menus).reduce(0, Math::max) + places(menus).count();
  }

  private static LongStream places(Map<String, SavedMenu> menus) {
    return menus.values().stream()
        .flatMapToLong(menu -> LongStream.of(menu.enabledAt(), menu.openedAt()))
        .filter(place -> place > 0);
  }

  private static SaveData withDetails(SaveData.Builder data, SaveData.Builder details) {
    SaveData written = details.build();
    return (written.keys().isEmpty() ? data : data.put(SaveData.DETAILS_KEY, written)).build();
  }

  private static SaveData detailsOf(SaveData data) {
    return data.has(SaveData.DETAILS_KEY) ? data.getData(SaveData.DETAILS_KEY) : SaveData.empty();
  }
}

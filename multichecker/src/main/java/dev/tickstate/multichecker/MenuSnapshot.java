package dev.tickstate.multichecker;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.keylock.KeySnapshot;
import dev.tickstate.keylock.KeySpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The state of a {@link MenuSystem}, as immutable data: keys, countdowns and numbers, and each
 * menu's enabled flag, open state, place in the stack, current item, item visibility and line of
 * dialogue. Menus and items go by id and UID, so a later version of a game may add, remove and
 * reorder them.
 */
public final class MenuSnapshot {
  /** Far above any real count, and far enough below overflow to count on from. */
  private static final long MAX_ORDER = 1L << 53;

  private static final Codec<MenuSnapshot> CODEC =
      Codec.of(MenuSnapshot::write, MenuSnapshot::read);
  private static final SaveFormat<MenuSnapshot> FORMAT = SaveFormat.of("tickstate-menus", 1, CODEC);

  private final KeySnapshot keys;
  final ImmutableSortedMap<String, SavedMenu> menus;

  MenuSnapshot(KeySnapshot keys, Map<String, SavedMenu> menus) {
    this.keys = keys;
    this.menus = ImmutableSortedMap.copyOf(menus);
  }

  /** Returns the state of a new game: restoring it gives every key and menu its default. */
  public static MenuSnapshot empty() {
    return new MenuSnapshot(KeySnapshot.builder().build(), Map.of());
  }

  /** Returns the format {@code tickstate-menus}, for a {@code SaveFile}. */
  public static SaveFormat<MenuSnapshot> format() {
    return FORMAT;
  }

  /** Returns the stored form, for a game that keeps it inside a save of its own. */
  public static Codec<MenuSnapshot> codec() {
    return CODEC;
  }

  /**
   * Reads what {@link #toText()} wrote.
   *
   * @throws SaveException if the text is damaged, foreign or newer
   */
  public static MenuSnapshot fromText(String text) {
    return FORMAT.fromText(text);
  }

  /** Returns it as JSON. */
  public String toText() {
    return FORMAT.toText(this);
  }

  /** Returns the keys, countdowns and numbers. */
  public KeySnapshot keys() {
    return keys;
  }

  private SaveData write() {
    SaveData.Builder numbers = SaveData.builder();
    keys.numbers().forEach(numbers::put);
    List<SaveData> countdowns = new ArrayList<>();
    keys.countdowns()
        .forEach((uid, left) -> countdowns.add(
            SaveData.builder().put("uid", uid).put("nanos", left.toNanos()).build()));
    SaveData.Builder byId = SaveData.builder();
    menus.forEach((id, menu) -> byId.put(id, writeMenu(menu)));
    return SaveData.builder()
        .put("keys", writeFlags(keys.activated()))
        .putStrings("blocked", keys.blocked())
        .putDataList("countdowns", countdowns)
        .put("numbers", numbers.build())
        .put("menus", byId.build())
        .build();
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
      data.put(
          "line",
          SaveData.builder()
              .put("reply", line.reply())
              .put("index", line.index())
              .put("text", line.text())
              .put("waiting", line.waiting())
              .build());
    }
    if (menu.blocked() != null) {
      data.put("blocked", menu.blocked());
    }
    SavedMenu.Ending ending = menu.ending();
    if (ending != null) {
      data.put(
          "ending",
          SaveData.builder()
              .put("item", ending.item())
              .put("goto", ending.goTo())
              .put("close", ending.closes())
              .build());
    }
    if (!menu.passed().isEmpty()) {
      data.putStrings("passed", menu.passed());
    }
    if (!menu.script().isEmpty()) {
      data.put("script", menu.script());
    }
    return data.put("openOrder", menu.openedAt())
        .put("current", menu.current())
        .put("visibility", writeFlags(menu.visibility()))
        .build();
  }

  private static SaveData writeFlags(Map<String, Boolean> flags) {
    SaveData.Builder data = SaveData.builder();
    flags.forEach(data::put);
    return data.build();
  }

  private static MenuSnapshot read(SaveData data) {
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
    return new MenuSnapshot(
        keys.build(), readAll(data, "menus", (menus, id) -> readMenu(menus.getData(id))));
  }

  private static SavedMenu readMenu(SaveData menu) {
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
        menu.has("blocked") ? menu.getBoolean("blocked") : null,
        menu.has("ending") ? readEnding(menu.getData("ending")) : null,
        menu.has("passed") ? ImmutableSet.copyOf(menu.getStrings("passed")) : Set.of());
  }

  private static SavedMenu.Ending readEnding(SaveData ending) {
    return new SavedMenu.Ending(
        ending.getString("item"), ending.getString("goto"), ending.getBoolean("close"));
  }

  private static SavedMenu.Line readLine(SaveData line) {
    return new SavedMenu.Line(
        line.getString("reply"),
        line.getInt("index", -1, Integer.MAX_VALUE),
        line.getString("text"),
        line.getBoolean("waiting"));
  }

  private static <T> Map<String, T> readAll(
      SaveData parent, String key, BiFunction<SaveData, String, T> reader) {
    SaveData data = parent.has(key) ? parent.getData(key) : SaveData.empty();
    return Maps.toMap(data.keys(), name -> reader.apply(data, name));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MenuSnapshot that && keys.equals(that.keys) && menus.equals(that.menus);
  }

  @Override
  public int hashCode() {
    return Objects.hash(keys, menus);
  }

  @Override
  public String toString() {
    return write().toString();
  }
}

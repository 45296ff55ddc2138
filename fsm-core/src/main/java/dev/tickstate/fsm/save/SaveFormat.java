package dev.tickstate.fsm.save;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A named, versioned JSON format: {@code {"format": name, "version": n, "data": {...}}}. It is
 * immutable, and converts to and from text for games with their own storage.
 *
 * @param <T> the type stored
 */
public final class SaveFormat<T> {
  /** The largest save, in bytes of a file or characters of a text: 16 MiB. */
  public static final int MAX_SIZE = 16 << 20;

  static final String TOO_LARGE = "it is larger than the limit of 16 MiB";

  private final String name;
  private final int version;
  private final Codec<T> codec;
  private final Map<Integer, UnaryOperator<SaveData>> migrations;

  private SaveFormat(
      String name, int version, Codec<T> codec, Map<Integer, UnaryOperator<SaveData>> migrations) {
    this.name = name;
    this.version = version;
    this.codec = codec;
    this.migrations = migrations;
  }

  /**
   * Returns a format that writes and reads the given version.
   *
   * @throws IllegalArgumentException if the version is below 1
   */
  public static <T> SaveFormat<T> of(String name, int version, Codec<T> codec) {
    checkArgument(version >= 1, "Versions start at 1, but %s has %s", name, version);
    return new SaveFormat<>(requireNonNull(name), version, requireNonNull(codec), Map.of());
  }

  /**
   * Returns a format that also reads {@code fromVersion}, by turning it into the next version.
   *
   * @throws IllegalArgumentException if that is not an earlier version, or has a migration already
   */
  public SaveFormat<T> withMigration(int fromVersion, UnaryOperator<SaveData> toNextVersion) {
    checkArgument(
        fromVersion >= 1 && fromVersion < version,
        "%s has no earlier version %s",
        name,
        fromVersion);
    var more = ImmutableMap.<Integer, UnaryOperator<SaveData>>builder()
        .putAll(migrations)
        .put(fromVersion, toNextVersion);
    return new SaveFormat<>(name, version, codec, more.buildOrThrow());
  }

  /**
   * Returns the value as indented JSON.
   *
   * @throws SaveException if it passes a limit that {@link #fromText} has: 16 MiB, 64 levels of
   *     objects and lists, or 2,000,000 of them
   */
  public String toText(T value) {
    return write(value, Stored.UNORDERED, "this " + name + " text");
  }

  String write(T value, long order, String target) {
    SaveData.Builder whole = SaveData.builder().put("format", name).put("version", version);
    if (order != Stored.UNORDERED) {
      whole.put("order", order);
    }
    whole.put("data", codec.write(value));
    try {
      return JsonWriter.write(whole.build().toMap(), true) + "\n";
    } catch (SaveException e) {
      throw new SaveException("Cannot write " + target + ": " + e.getMessage(), e);
    }
  }

  /**
   * Reads what {@link #toText} wrote, in this version or a migrated one. A byte-order mark and any
   * line endings are fine.
   *
   * @throws SaveException if the text is damaged, too large, of another format or a newer version,
   *     or the codec rejects it with any unchecked exception
   */
  public T fromText(String text) {
    return read(text, "this " + name + " text").value();
  }

  Stored<T> read(String text, String source) {
    try {
      if (text.length() > MAX_SIZE) {
        throw new SaveException(TOO_LARGE, null);
      }
      SaveData whole = JsonReader.read(text);
      long order = whole.toMap().get("order") instanceof Long given ? given : Stored.UNORDERED;
      return new Stored<>(codec.read(current(whole)), order);
    } catch (RuntimeException e) {
      String cause = e.getMessage() == null ? e.toString() : e.getMessage();
      throw new SaveException("Cannot read " + source + ": " + cause, e);
    }
  }

  private SaveData current(SaveData whole) {
    Object found = whole.toMap().get("format");
    if (!name.equals(found)) {
      throw new SaveException(
          "its format is " + (found == null ? "unknown" : SaveData.describe(found)) + ", not \""
              + name + "\"",
          null);
    }
    int stored = whole.getInt("version", 1, Integer.MAX_VALUE);
    if (stored > version) {
      throw new SaveException(
          "it is version " + stored + ", from a newer release; this one reads up to version "
              + version,
          null);
    }
    SaveData data = whole.getData("data");
    for (int from = stored; from < version; from++) {
      UnaryOperator<SaveData> migration = migrations.get(from);
      if (migration == null) {
        throw new SaveException(
            "it is version " + stored + ", which has no migration to version " + version, null);
      }
      data = migration.apply(data);
    }
    return data;
  }
}

package dev.tickstate.fsm;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import org.jspecify.annotations.Nullable;

/**
 * A machine between two events, as immutable plain data: its active states, history, remaining
 * timers, tasks, waiting events and extended state, all by name. Equal machines give equal
 * snapshots on either engine.
 */
public final class Snapshot {
  private static final SaveFormat<Snapshot> FORMAT =
      SaveFormat.of("tickstate-snapshot", 1, Codec.of(Snapshot::toData, Snapshot::fromData));

  private final SaveData data;

  private Snapshot(SaveData data) {
    this.data = data;
  }

  /** Returns the stored form, for a {@code SaveFile}. */
  public static SaveFormat<Snapshot> format() {
    return FORMAT;
  }

  /** Takes back what {@link #toData()} gave. Restoring it checks it against the chart. */
  public static Snapshot fromData(SaveData data) {
    return new Snapshot(requireNonNull(data));
  }

  /**
   * Takes back what {@link #toText()} gave.
   *
   * @throws SaveException if the text is damaged, of another format or of a newer version
   */
  public static Snapshot fromText(String text) {
    return FORMAT.fromText(text);
  }

  /** Returns the snapshot as a part of a larger save. */
  public SaveData toData() {
    return data;
  }

  /** Returns the snapshot as JSON with a format name and version. */
  public String toText() {
    return FORMAT.toText(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Snapshot that && withoutOutline(data).equals(withoutOutline(that.data));
  }

  @Override
  public int hashCode() {
    return withoutOutline(data).hashCode();
  }

  /** What a snapshot says of its chart is no part of the machine. */
  static SaveData withoutOutline(SaveData data) {
    return data.toBuilder().remove(SaveData.CHART_KEY).build();
  }

  @Override
  public String toString() {
    return data.toString();
  }
}

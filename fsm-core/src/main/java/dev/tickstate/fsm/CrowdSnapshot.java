package dev.tickstate.fsm;

import dev.tickstate.fsm.internal.crowd.CrowdReader;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Crowd} between two calls, as immutable plain data. Each combination of states is named
 * once, and a member adds only a few bytes of ages and timers.
 *
 * @since 0.2.0
 */
public final class CrowdSnapshot {
  private static final SaveFormat<CrowdSnapshot> FORMAT =
      SaveFormat.of("tickstate-crowd", 1, Codec.of(CrowdSnapshot::toData, CrowdSnapshot::fromData));

  private final SaveData data;

  private CrowdSnapshot(SaveData data) {
    this.data = data;
  }

  /** Returns the stored form, for a {@code SaveFile}. */
  public static SaveFormat<CrowdSnapshot> format() {
    return FORMAT;
  }

  /**
   * Takes back what {@link #toData()} gave.
   *
   * @throws SaveException if the data was damaged or edited
   */
  public static CrowdSnapshot fromData(SaveData data) {
    CrowdReader.checkIntact(data);
    return new CrowdSnapshot(data);
  }

  /**
   * Takes back what {@link #toText()} gave.
   *
   * @throws SaveException if the text is damaged, of another format or of a newer version
   */
  public static CrowdSnapshot fromText(String text) {
    return FORMAT.fromText(text);
  }

  /** Returns the snapshot as a part of a larger save. */
  public SaveData toData() {
    return data;
  }

  /**
   * Returns the snapshot as JSON with a format name and version.
   *
   * @throws SaveException if the text would be over {@link SaveFormat#MAX_SIZE}, and so unreadable
   */
  public String toText() {
    String text = FORMAT.toText(this);
    if (text.length() > SaveFormat.MAX_SIZE) {
      throw new SaveException(
          "This crowd takes " + text.length() + " characters, and a save may have "
              + SaveFormat.MAX_SIZE + ". Split it into several crowds",
          null);
    }
    return text;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CrowdSnapshot that
        && Snapshot.withoutOutline(data).equals(Snapshot.withoutOutline(that.data));
  }

  @Override
  public int hashCode() {
    return Snapshot.withoutOutline(data).hashCode();
  }
}

package dev.tickstate.multichecker;

import com.google.common.collect.ImmutableSortedMap;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.keylock.KeySnapshot;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The state of a {@link MenuSystem}, as immutable data: keys, countdowns and numbers, and each
 * menu's enabled flag, open state, place in the stack, current item, item visibility and line of
 * dialogue; and the lines said, the backlog and the generator. Menus and items go by id and UID, so
 * a later version of a game may add, remove and reorder them.
 */
public final class MenuSnapshot {
  private static final Codec<MenuSnapshot> CODEC =
      Codec.of(SnapshotCodec::write, SnapshotCodec::read);
  private static final SaveFormat<MenuSnapshot> FORMAT = SaveFormat.of("tickstate-menus", 1, CODEC);

  private final KeySnapshot keys;
  final ImmutableSortedMap<String, SavedMenu> menus;
  final SavedDialogue dialogue;

  /** The last place that was given in the order of enabling and opening. */
  final long order;

  MenuSnapshot(KeySnapshot keys, Map<String, SavedMenu> menus, SavedDialogue dialogue, long order) {
    this.keys = keys;
    this.menus = ImmutableSortedMap.copyOf(menus);
    this.dialogue = dialogue;
    this.order = order;
  }

  /** Returns the state of a new game: restoring it gives every key and menu its default. */
  public static MenuSnapshot empty() {
    return new MenuSnapshot(KeySnapshot.builder().build(), Map.of(), SavedDialogue.NEW, 0);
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

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MenuSnapshot that
        && keys.equals(that.keys)
        && menus.equals(that.menus)
        && dialogue.equals(that.dialogue)
        && order == that.order;
  }

  @Override
  public int hashCode() {
    return Objects.hash(keys, menus, dialogue, order);
  }

  @Override
  public String toString() {
    return SnapshotCodec.write(this).toString();
  }
}

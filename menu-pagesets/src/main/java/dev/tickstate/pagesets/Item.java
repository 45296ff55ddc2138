package dev.tickstate.pagesets;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.input.Command;
import org.jspecify.annotations.Nullable;

/** How one entry of a menu or prompt looks, and the command that picks it. It is immutable. */
public final class Item {
  private static final Text NOTHING = Text.literal("");

  private final Text label;
  private final Text value;
  private final Text hint;
  private final @Nullable Command command;
  private final boolean enabled;
  private final @Nullable Setting setting;

  private Item(
      Text label,
      Text value,
      Text hint,
      @Nullable Command command,
      boolean enabled,
      @Nullable Setting setting) {
    this.label = requireNonNull(label);
    this.value = requireNonNull(value);
    this.hint = requireNonNull(hint);
    this.command = command;
    this.enabled = enabled;
    this.setting = setting;
  }

  /** Returns an item labelled with the translation of a key. */
  public static Item of(String labelKey) {
    return of(Text.of(labelKey));
  }

  /** Returns an item with that label. */
  public static Item of(Text label) {
    return new Item(label, NOTHING, NOTHING, null, true, null);
  }

  /** Returns this item with a command that picks it wherever the highlight is. */
  public Item withCommand(Command shortcut) {
    return new Item(label, value, hint, requireNonNull(shortcut), enabled, setting);
  }

  /** Returns this item with a second column, such as a setting's value or a best score. */
  public Item withValue(Text text) {
    return new Item(label, text, hint, command, enabled, setting);
  }

  /** Returns this item with an explanation that shows while it is highlighted. */
  public Item withHint(Text text) {
    return new Item(label, value, text, command, enabled, setting);
  }

  /** As {@link #withHint(Text)}, with the translation of a key. */
  public Item withHint(String key) {
    return withHint(Text.of(key));
  }

  /**
   * Returns this item enabled or not. A disabled item can be highlighted, so that its hint can say
   * why, but not picked.
   */
  public Item withEnabled(boolean pickable) {
    return new Item(label, value, hint, command, pickable, setting);
  }

  /** Returns this item bound to a setting, showing that text unless it has a value of its own. */
  Item boundTo(Setting bound, Text usualValue) {
    return new Item(
        label, value.equals(NOTHING) ? usualValue : value, hint, command, enabled, bound);
  }

  @Nullable
  Setting setting() {
    return setting;
  }

  Text label() {
    return label;
  }

  Text value() {
    return value;
  }

  boolean hasHint() {
    return !hint.equals(NOTHING);
  }

  Text hint() {
    return hint;
  }

  @Nullable
  Command command() {
    return command;
  }

  boolean enabled() {
    return enabled;
  }

  @Override
  public String toString() {
    return label.toString();
  }
}

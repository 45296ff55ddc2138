package dev.tickstate.pagesets;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A list of places to go. An item is picked by its command, by the highlight and ATTACK, or by a
 * click. MENU is HOME and BACK is PREVIOUS; neither can be bound. The list may be of any length.
 */
public final class MenuPage extends Page<MenuPage> {
  private final List<Sheet.Entry> entries = new ArrayList<>();
  private boolean numbered;

  private MenuPage(Text header) {
    super(header);
  }

  /** Returns an empty menu under the translation of a key. */
  public static MenuPage of(String headerKey) {
    return of(Text.of(headerKey));
  }

  /** Returns an empty menu with that header. */
  public static MenuPage of(Text header) {
    return new MenuPage(header);
  }

  /** Adds an item that opens a set and comes back here afterwards. */
  public MenuPage sub(String labelKey, String set) {
    return item(Item.of(labelKey), PageEvent.sub(set));
  }

  /** Adds an item that abandons every open set and makes another the root. */
  public MenuPage switchTo(String labelKey, String set) {
    return item(Item.of(labelKey), PageEvent.switchTo(set));
  }

  /** Adds an item that sends an event: SUB, SWITCH, HOME, PREVIOUS, NEXT or REFRESH. */
  public MenuPage item(Item item, PageEvent event) {
    entries.add(new Sheet.Entry(requireNonNull(item), requireNonNull(event), () -> {}));
    return this;
  }

  /** As {@link #action(Item, Runnable)}, labelled with the translation of a key. */
  public MenuPage action(String labelKey, Runnable action) {
    return action(Item.of(labelKey), action);
  }

  /**
   * Adds an item that runs the game's own code, such as starting play or changing a setting. The
   * page stays, and is built again if it is live.
   */
  public MenuPage action(Item item, Runnable action) {
    entries.add(new Sheet.Entry(requireNonNull(item), PageEvent.REFRESH, requireNonNull(action)));
    return this;
  }

  /**
   * Adds an on/off switch for a value of the game's. The getter is asked whenever the row shows,
   * and the setter is called at each change, after which a live page is built again.
   *
   * @since 0.3.0
   */
  public MenuPage toggle(Item item, BooleanSupplier getter, Consumer<Boolean> setter) {
    var toggle = new Setting.Toggle(requireNonNull(getter), requireNonNull(setter));
    return setting(item, toggle, Text.literal(""));
  }

  /**
   * Adds a slider for a number of the game's, bound as a {@linkplain #toggle toggle} is. Left and
   * right move it by a step and stop at its ends; accept moves it up and goes round. It shows the
   * number unless the item has {@linkplain Item#withValue a value}. The setter gets only
   * {@code min} plus whole steps, or {@code max}.
   *
   * @throws IllegalArgumentException unless {@code min} is below {@code max}, the step is positive,
   *     and all are finite
   * @since 0.3.0
   */
  public MenuPage slider(
      Item item,
      double min,
      double max,
      double step,
      DoubleSupplier getter,
      DoubleConsumer setter) {
    checkArgument(
        min < max && step > 0 && Double.isFinite(max - min + step),
        "The slider '%s' needs a min below its max and a positive step, but runs from %s to %s by %s",
        item,
        min,
        max,
        step);
    var slider = new Setting.Slider(min, max, step, requireNonNull(getter), requireNonNull(setter));
    return setting(item, slider, Text.live(() -> Text.of("{0}", getter.getAsDouble())));
  }

  /**
   * Adds a row that goes round a list of values, such as the languages, bound as a
   * {@linkplain #toggle toggle} is. Values are compared with {@code equals}; from one that is not
   * in the list, any move leads to the first.
   *
   * @param name gives the text for whatever the getter returns
   * @throws IllegalArgumentException if the list is empty
   * @since 0.3.0
   */
  public <T> MenuPage picker(
      Item item,
      List<? extends T> values,
      Function<? super T, Text> name,
      Supplier<? extends T> getter,
      Consumer<? super T> setter) {
    checkArgument(!values.isEmpty(), "The picker '%s' has no values", item);
    requireNonNull(name);
    Setting picker =
        new Setting.Picker<T>(List.copyOf(values), requireNonNull(getter), requireNonNull(setter));
    return setting(item, picker, Text.live(() -> name.apply(getter.get())));
  }

  /**
   * Adds a row for each command, on which the player rebinds it, and one that restores the
   * defaults. The tree needs no set for them.
   *
   * @since 0.3.0
   */
  public MenuPage controls(ControlPages controls) {
    controls.addRows(this, "controls");
    return this;
  }

  private MenuPage setting(Item item, Setting setting, Text usualValue) {
    return action(item.boundTo(setting, usualValue), setting::next);
  }

  /** Gives the items that have no command the free ones of ACTION_1 to ACTION_8, in order. */
  public MenuPage numbered() {
    numbered = true;
    return this;
  }

  @Override
  Sheet freeze() {
    List<Sheet.Entry> items = numbered ? Sheet.number(entries, List.of()) : List.copyOf(entries);
    return new Sheet(PageView.Kind.MENU, content(Text.literal("")), items, List.of(), null);
  }
}

package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tickstate.keylock.LockExpression;
import dev.tickstate.keylock.LockSyntaxException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A menu as it was written, in Java or in a file. It is immutable; {@link MenuSystem#add} brings it
 * to life. Its texts are translation keys, and an empty one means none.
 */
public final class MenuDefinition {
  /** The most items in one menu. */
  public static final int MAX_ITEMS = 1_000;

  private final MenuProperties values;
  private final List<MulticheckerItem> items;
  private final boolean isDialogue;

  private MenuDefinition(MenuProperties values) {
    this.values = values;
    this.items = List.copyOf(values.items.values());
    this.isDialogue = speaks()
        || items.stream()
            .anyMatch(item -> !item.lines().isEmpty() || !item.goTo().isEmpty());
  }

  /**
   * Returns a builder for a disabled, horizontal menu that stops time and stays open after a
   * choice. With lines or a jump it is vertical instead, and closing disables it unless it is
   * prompt-first.
   *
   * @param id what saves and actions call it
   * @throws IllegalArgumentException if the id is blank
   */
  public static Builder builder(String id) {
    checkArgument(!id.isBlank(), "a menu needs an id");
    return new Builder(new MenuProperties(id));
  }

  /** Returns a builder that starts as this menu. */
  public Builder toBuilder() {
    return new Builder(values.copy());
  }

  /** Returns what saves and actions call it. */
  public String id() {
    return values.id;
  }

  /** Returns the items, each with its UID filled in. */
  public List<MulticheckerItem> items() {
    return items;
  }

  /** Returns the translation key of the heading. */
  public String title() {
    return values.title;
  }

  /** Returns the translation key of the text above the items, such as a line of dialogue. */
  public String description() {
    return values.description;
  }

  /** Returns the translation key of the text beside the accept key at the prompt. */
  public String promptDesc() {
    return values.promptDesc;
  }

  /** Returns what fills {@code {0}}, {@code {1}} and so on in its texts. */
  public List<DynamicExpression> arguments() {
    return List.copyOf(values.arguments);
  }

  /** Returns whether it is enabled as soon as it is added. */
  public boolean enabled() {
    return values.enabled;
  }

  /** Returns whether it starts blocked, until {@link Multichecker#setBlocked} says otherwise. */
  public boolean blocked() {
    return values.blocked;
  }

  /** Returns the master lock, which blocks the menu while true; a blank one never does. */
  public LockExpression blockedWhen() {
    return values.blockedWhen;
  }

  /** Returns whether it holds a pause while open. */
  public boolean timeStop() {
    return values.timeStop;
  }

  /** Returns whether it returns to its prompt after each choice. */
  public boolean closeAfterChoice() {
    return values.closeAfterChoice;
  }

  /** Returns whether closing disables it rather than returning it to its prompt. */
  public boolean disableOnClose() {
    return requireNonNullElse(values.disableOnClose, isDialogue && !promptFirst());
  }

  /** Returns whether enabling leads to the prompt rather than opening it. */
  public boolean promptFirst() {
    return values.promptFirst;
  }

  /** Returns the index that has focus at first. */
  public int currentId() {
    return values.currentId;
  }

  /** Returns how the items are arranged. */
  public MenuLayout layout() {
    if (values.layout != null) {
      return values.layout;
    }
    return isDialogue ? MenuLayout.VERTICAL : MenuLayout.HORIZONTAL;
  }

  /** Returns the width of a {@link MenuLayout#GRID} in items. */
  public int columns() {
    return values.columns;
  }

  /** Returns whether focus goes round at the ends. */
  public boolean wrap() {
    return values.wrap;
  }

  /** Returns the values of numbers that neither the game nor a save has set. */
  public Map<String, Double> initialNumbers() {
    return Collections.unmodifiableMap(values.numbers);
  }

  /**
   * Returns the numbers that follow this definition and are never saved.
   *
   * @since 0.2.0
   */
  public Map<String, Double> constants() {
    return Collections.unmodifiableMap(values.constants);
  }

  /**
   * Returns what is spoken, one line at a time, whenever it opens.
   *
   * @since 0.2.0
   */
  public List<MenuLine> lines() {
    return values.lines;
  }

  /**
   * Returns the id of the menu that follows its lines if no item is visible, or an empty text.
   *
   * @since 0.2.0
   */
  public String goTo() {
    return values.goTo;
  }

  /**
   * Returns whether the player may close it.
   *
   * @since 0.2.0
   */
  public boolean cancellable() {
    return requireNonNullElse(values.cancellable, values.timeLimit.isZero());
  }

  /**
   * Returns how long the player has for each choice; zero for no limit.
   *
   * @since 0.3.0
   */
  public Duration timeLimit() {
    return values.timeLimit;
  }

  /**
   * Returns how long a line stays once it could be read; zero if it waits for the player.
   *
   * @since 0.3.0
   */
  public Duration autoAdvance() {
    return values.autoAdvance;
  }

  /**
   * Returns the game's own data for it. The library neither reads nor saves it.
   *
   * @since 0.2.0
   */
  public Optional<Object> payload() {
    return Optional.ofNullable(values.payload);
  }

  /**
   * Returns what runs whenever it opens, before its first line.
   *
   * @since 0.2.0
   */
  public List<Consumer<Multichecker>> onOpened() {
    return List.copyOf(values.onOpened);
  }

  /**
   * Returns what runs whenever it stops being open.
   *
   * @since 0.2.0
   */
  public List<Consumer<Multichecker>> onClosed() {
    return List.copyOf(values.onClosed);
  }

  /** Returns whether it has something to do on opening even with no visible item. */
  boolean speaks() {
    return !values.lines.isEmpty() || !values.goTo.isEmpty();
  }

  boolean isDialogue() {
    return isDialogue;
  }

  MenuProperties properties() {
    return values;
  }

  @Override
  public String toString() {
    return id();
  }

  /** The options of a menu. Text that cannot be parsed fails with {@link MenuException}. */
  public static final class Builder {
    private final MenuProperties values;

    private Builder(MenuProperties values) {
      this.values = values;
    }

    /**
     * Adds an item.
     *
     * @throws IllegalArgumentException if another has its UID, or past {@link #MAX_ITEMS}
     */
    public Builder item(MulticheckerItem item) {
      MulticheckerItem named = item.uid().isEmpty()
          ? item.toBuilder().uid(values.id + "." + item.name()).build()
          : item;
      checkArgument(
          values.items.size() < MAX_ITEMS,
          "%s passes the limit of %s items",
          values.owner(),
          MAX_ITEMS);
      checkArgument(
          values.items.putIfAbsent(named.uid(), named) == null,
          "%s has two items with the UID '%s'; give one its own uid",
          values.owner(),
          named.uid());
      return this;
    }

    /** Replaces the items, as {@link #item} would add them. */
    public Builder items(List<MulticheckerItem> replacement) {
      values.items.clear();
      replacement.forEach(this::item);
      return this;
    }

    /** Sets the heading. */
    public Builder title(String key) {
      values.title = requireNonNull(key);
      return this;
    }

    /** Sets the text above the items, such as a line of dialogue. */
    public Builder description(String key) {
      values.description = requireNonNull(key);
      return this;
    }

    /** Sets the text beside the accept key at the prompt. */
    public Builder promptDesc(String key) {
      values.promptDesc = requireNonNull(key);
      return this;
    }

    /** Adds an argument for its texts, evaluated whenever they are shown. */
    public Builder argument(String expression) {
      values.arguments.add(DynamicExpression.parseArgument(expression, values.owner()));
      return this;
    }

    /** Enables it as soon as it is added. */
    public Builder enabled(boolean enabled) {
      values.enabled = enabled;
      return this;
    }

    /** Makes it start blocked, until {@link Multichecker#setBlocked} says otherwise. */
    public Builder blocked(boolean blocked) {
      values.blocked = blocked;
      return this;
    }

    /** Sets the master lock: the whole menu is <b>blocked</b> while this is true. */
    public Builder blockedWhen(String expression, String... keys) {
      try {
        values.blockedWhen = LockExpression.parse(expression, List.of(keys));
        return this;
      } catch (LockSyntaxException e) {
        throw MenuException.inLock("in the master lock of " + values.owner(), e);
      }
    }

    /** Sets whether it holds a pause while open; true unless set. */
    public Builder timeStop(boolean timeStop) {
      values.timeStop = timeStop;
      return this;
    }

    /** Returns it to its prompt after each choice, toggles included. */
    public Builder closeAfterChoice(boolean close) {
      values.closeAfterChoice = close;
      return this;
    }

    /**
     * Makes closing disable it, so that a line of dialogue or a submenu leaves no prompt behind.
     */
    public Builder disableOnClose(boolean disable) {
      values.disableOnClose = disable;
      return this;
    }

    /** Makes enabling lead to the prompt, as when the player walks up to something. */
    public Builder promptFirst(boolean promptFirst) {
      values.promptFirst = promptFirst;
      return this;
    }

    /** Sets the index that has focus at first, or else the nearest visible one does. */
    public Builder currentId(int id) {
      checkArgument(
          id >= 0, "the current id of %s must not be negative but is %s", values.owner(), id);
      values.currentId = id;
      return this;
    }

    /** Sets the arrangement. */
    public Builder layout(MenuLayout layout) {
      values.layout = requireNonNull(layout);
      return this;
    }

    /** Arranges the items in a grid that many wide, at least 1. */
    public Builder grid(int width) {
      checkArgument(
          width >= 1 && width <= MAX_ITEMS,
          "%s needs 1 to %s columns but has %s",
          values.owner(),
          MAX_ITEMS,
          width);
      values.columns = width;
      return layout(MenuLayout.GRID);
    }

    /** Lets focus go round at the ends. */
    public Builder wrap(boolean wrap) {
      values.wrap = wrap;
      return this;
    }

    /** Gives a finite value to a number that neither the game nor a save has set. */
    public Builder initialNumber(String name, double value) {
      values.numbers.put(name, MenuProperties.checkNumber(name, value));
      return this;
    }

    /**
     * Gives a finite value to a number that no action can set and no save holds, such as a price.
     *
     * @since 0.2.0
     */
    public Builder constant(String name, double value) {
      values.constants.put(name, MenuProperties.checkNumber(name, value));
      return this;
    }

    /**
     * Sets what is spoken, one line at a time, whenever it opens. Its items show afterwards; if
     * none is visible, it closes or jumps.
     *
     * @since 0.2.0
     */
    public Builder lines(List<MenuLine> spoken) {
      values.lines = List.copyOf(spoken);
      return this;
    }

    /**
     * Sets the menu to {@linkplain Multichecker#goTo go to} after its lines if no item is visible.
     *
     * @since 0.2.0
     */
    public Builder goTo(String menuId) {
      values.goTo = requireNonNull(menuId);
      return this;
    }

    /**
     * Sets whether {@link Multichecker#cancel()} closes it; unless set, true without a time limit.
     *
     * @since 0.2.0
     */
    public Builder cancellable(boolean cancellable) {
      values.cancellable = cancellable;
      return this;
    }

    /**
     * Limits the time for each choice. When it is up, the first unlocked item that is
     * {@linkplain MulticheckerItem#onTimeout() for a timeout} is chosen; with none, the menu jumps
     * or closes.
     *
     * @since 0.3.0
     */
    public Builder timeLimit(Duration limit) {
      values.timeLimit = MenuProperties.checkTime(limit);
      return this;
    }

    /**
     * Makes the UI move past each line that long after it could be read.
     *
     * @since 0.3.0
     */
    public Builder autoAdvance(Duration wait) {
      values.autoAdvance = MenuProperties.checkTime(wait);
      return this;
    }

    /**
     * Attaches the game's own data.
     *
     * @since 0.2.0
     */
    public Builder payload(Object payload) {
      values.payload = requireNonNull(payload);
      return this;
    }

    /**
     * Adds an action for whenever it opens, except through a restore.
     *
     * @since 0.2.0
     */
    public Builder onOpened(Consumer<Multichecker> action) {
      values.onOpened.add(requireNonNull(action));
      return this;
    }

    /**
     * As {@link #onOpened(Consumer)}, with a {@link DynamicExpression}.
     *
     * @since 0.2.0
     */
    public Builder onOpened(String expression) {
      return onOpened(action(expression));
    }

    /**
     * Adds an action for whenever it stops being open, except through a restore.
     *
     * @since 0.2.0
     */
    public Builder onClosed(Consumer<Multichecker> action) {
      values.onClosed.add(requireNonNull(action));
      return this;
    }

    /**
     * As {@link #onClosed(Consumer)}, with a {@link DynamicExpression}.
     *
     * @since 0.2.0
     */
    public Builder onClosed(String expression) {
      return onClosed(action(expression));
    }

    /**
     * Returns the menu. The builder stays usable.
     *
     * @throws IllegalArgumentException if two groups share a name, or a group has fewer items than
     *     its minimum or more starting on than its maximum, or a constant is also one of its
     *     numbers, or a text is a pattern that its arguments cannot fill
     */
    public MenuDefinition build() {
      values.check();
      return new MenuDefinition(values.copy());
    }

    private Consumer<Multichecker> action(String expression) {
      DynamicExpression action = DynamicExpression.parse(expression, values.owner());
      return menu -> action.evaluate(menu, null);
    }
  }
}

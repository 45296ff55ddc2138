package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tickstate.keylock.LockExpression;
import dev.tickstate.keylock.LockSyntaxException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A menu as it was written, in Java or in a file. It is immutable; {@link MenuSystem#add} brings it
 * to life. Its texts are translation keys, and an empty one means none.
 */
public final class MenuDefinition {
  /** The most items in one menu. */
  public static final int MAX_ITEMS = 1_000;

  private final Builder values;
  private final List<MulticheckerItem> items;
  private final boolean isDialogue;

  private MenuDefinition(Builder values) {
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
    return new Builder(id);
  }

  /** Returns a builder that starts as this menu. */
  public Builder toBuilder() {
    return values.copy();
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
    return values.cancellable;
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

  /** Returns its master lock, its items' locks and the conditions of all lines. */
  List<LockExpression> locks() {
    List<LockExpression> locks = new ArrayList<>(List.of(blockedWhen()));
    lines().forEach(line -> locks.add(line.condition()));
    for (MulticheckerItem item : items) {
      locks.add(item.availableWhen());
      item.lines().forEach(line -> locks.add(line.condition()));
    }
    return locks;
  }

  @Override
  public String toString() {
    return id();
  }

  /** The options of a menu. Text that cannot be parsed fails with {@link MenuException}. */
  public static final class Builder {
    private final String id;
    private final Map<String, MulticheckerItem> items = new LinkedHashMap<>();
    private final Map<String, Double> numbers = new LinkedHashMap<>();
    private final List<DynamicExpression> arguments = new ArrayList<>();
    private String title = "";
    private String description = "";
    private String promptDesc = "";
    private boolean enabled;
    private boolean blocked;
    private LockExpression blockedWhen = LockExpression.blank();
    private boolean timeStop = true;
    private boolean closeAfterChoice;
    private @Nullable Boolean disableOnClose;
    private boolean promptFirst;
    private int currentId;
    private @Nullable MenuLayout layout;
    private int columns = 2;
    private boolean wrap;
    private final Map<String, Double> constants = new LinkedHashMap<>();
    private final List<Consumer<Multichecker>> onOpened = new ArrayList<>();
    private final List<Consumer<Multichecker>> onClosed = new ArrayList<>();
    private List<MenuLine> lines = List.of();
    private String goTo = "";
    private boolean cancellable = true;
    private @Nullable Object payload;

    private Builder(String id) {
      this.id = id;
    }

    /**
     * Adds an item.
     *
     * @throws IllegalArgumentException if another has its UID, or past {@link #MAX_ITEMS}
     */
    public Builder item(MulticheckerItem item) {
      MulticheckerItem named =
          item.uid().isEmpty() ? item.toBuilder().uid(id + "." + item.name()).build() : item;
      checkArgument(
          items.size() < MAX_ITEMS, "%s passes the limit of %s items", owner(), MAX_ITEMS);
      checkArgument(
          items.putIfAbsent(named.uid(), named) == null,
          "%s has two items with the UID '%s'; give one its own uid",
          owner(),
          named.uid());
      return this;
    }

    /** Replaces the items, as {@link #item} would add them. */
    public Builder items(List<MulticheckerItem> replacement) {
      items.clear();
      replacement.forEach(this::item);
      return this;
    }

    /** Sets the heading. */
    public Builder title(String key) {
      this.title = requireNonNull(key);
      return this;
    }

    /** Sets the text above the items, such as a line of dialogue. */
    public Builder description(String key) {
      this.description = requireNonNull(key);
      return this;
    }

    /** Sets the text beside the accept key at the prompt. */
    public Builder promptDesc(String key) {
      this.promptDesc = requireNonNull(key);
      return this;
    }

    /** Adds an argument for its texts, evaluated whenever they are shown. */
    public Builder argument(String expression) {
      arguments.add(DynamicExpression.parseArgument(expression, owner()));
      return this;
    }

    /** Enables it as soon as it is added. */
    public Builder enabled(boolean enabled) {
      this.enabled = enabled;
      return this;
    }

    /** Makes it start blocked, until {@link Multichecker#setBlocked} says otherwise. */
    public Builder blocked(boolean blocked) {
      this.blocked = blocked;
      return this;
    }

    /** Sets the master lock: the whole menu is <b>blocked</b> while this is true. */
    public Builder blockedWhen(String expression, String... keys) {
      try {
        this.blockedWhen = LockExpression.parse(expression, List.of(keys));
        return this;
      } catch (LockSyntaxException e) {
        throw MenuException.inLock("in the master lock of " + owner(), e);
      }
    }

    /** Sets whether it holds a pause while open; true unless set. */
    public Builder timeStop(boolean timeStop) {
      this.timeStop = timeStop;
      return this;
    }

    /** Returns it to its prompt after each choice, toggles included. */
    public Builder closeAfterChoice(boolean close) {
      this.closeAfterChoice = close;
      return this;
    }

    /**
     * Makes closing disable it, so that a line of dialogue or a submenu leaves no prompt behind.
     */
    public Builder disableOnClose(boolean disable) {
      this.disableOnClose = disable;
      return this;
    }

    /** Makes enabling lead to the prompt, as when the player walks up to something. */
    public Builder promptFirst(boolean promptFirst) {
      this.promptFirst = promptFirst;
      return this;
    }

    /** Sets the index that has focus at first, or else the nearest visible one does. */
    public Builder currentId(int id) {
      checkArgument(id >= 0, "the current id of %s must not be negative but is %s", owner(), id);
      this.currentId = id;
      return this;
    }

    /** Sets the arrangement. */
    public Builder layout(MenuLayout layout) {
      this.layout = requireNonNull(layout);
      return this;
    }

    /** Arranges the items in a grid that many wide, at least 1. */
    public Builder grid(int width) {
      checkArgument(
          width >= 1 && width <= MAX_ITEMS,
          "%s needs 1 to %s columns but has %s",
          owner(),
          MAX_ITEMS,
          width);
      this.columns = width;
      return layout(MenuLayout.GRID);
    }

    /** Lets focus go round at the ends. */
    public Builder wrap(boolean wrap) {
      this.wrap = wrap;
      return this;
    }

    /** Gives a finite value to a number that neither the game nor a save has set. */
    public Builder initialNumber(String name, double value) {
      numbers.put(name, checked(name, value));
      return this;
    }

    /**
     * Gives a finite value to a number that no action can set and no save holds, such as a price.
     *
     * @since 0.2.0
     */
    public Builder constant(String name, double value) {
      constants.put(name, checked(name, value));
      return this;
    }

    /**
     * Sets what is spoken, one line at a time, whenever it opens. Its items show afterwards; if
     * none is visible, it closes or jumps.
     *
     * @since 0.2.0
     */
    public Builder lines(List<MenuLine> spoken) {
      this.lines = List.copyOf(spoken);
      return this;
    }

    /**
     * Sets the menu to {@linkplain Multichecker#goTo go to} after its lines if no item is visible.
     *
     * @since 0.2.0
     */
    public Builder goTo(String menuId) {
      this.goTo = requireNonNull(menuId);
      return this;
    }

    /**
     * Sets whether {@link Multichecker#cancel()} closes it; true unless set.
     *
     * @since 0.2.0
     */
    public Builder cancellable(boolean cancellable) {
      this.cancellable = cancellable;
      return this;
    }

    /**
     * Attaches the game's own data.
     *
     * @since 0.2.0
     */
    public Builder payload(Object payload) {
      this.payload = requireNonNull(payload);
      return this;
    }

    /**
     * Adds an action for whenever it opens, except through a restore.
     *
     * @since 0.2.0
     */
    public Builder onOpened(Consumer<Multichecker> action) {
      onOpened.add(requireNonNull(action));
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
      onClosed.add(requireNonNull(action));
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
     *     numbers
     */
    public MenuDefinition build() {
      RadioRules.check(items.values());
      MenuDefinition menu = new MenuDefinition(copy());
      for (String name : ItemKeys.initialNumbers(menu).keySet()) {
        checkArgument(
            !constants.containsKey(name),
            "%s has '%s' as both a constant and a number",
            owner(),
            name);
      }
      return menu;
    }

    private Consumer<Multichecker> action(String expression) {
      DynamicExpression action = DynamicExpression.parse(expression, owner());
      return menu -> action.evaluate(menu, null);
    }

    private static double checked(String name, double value) {
      checkArgument(
          !name.isEmpty() && Double.isFinite(value), "'%s' needs a name and a finite value", name);
      return value;
    }

    private String owner() {
      return "the menu '" + id + "'";
    }

    private Builder copy() {
      Builder copy = new Builder(id);
      copy.items.putAll(items);
      copy.numbers.putAll(numbers);
      copy.arguments.addAll(arguments);
      copy.title = title;
      copy.description = description;
      copy.promptDesc = promptDesc;
      copy.enabled = enabled;
      copy.blocked = blocked;
      copy.blockedWhen = blockedWhen;
      copy.timeStop = timeStop;
      copy.closeAfterChoice = closeAfterChoice;
      copy.disableOnClose = disableOnClose;
      copy.promptFirst = promptFirst;
      copy.currentId = currentId;
      copy.layout = layout;
      copy.columns = columns;
      copy.wrap = wrap;
      copy.constants.putAll(constants);
      copy.onOpened.addAll(onOpened);
      copy.onClosed.addAll(onClosed);
      copy.lines = lines;
      copy.goTo = goTo;
      copy.cancellable = cancellable;
      copy.payload = payload;
      return copy;
    }
  }
}

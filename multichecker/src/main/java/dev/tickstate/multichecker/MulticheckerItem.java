package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.tickstate.keylock.KeySpec;
import dev.tickstate.keylock.LockExpression;
import dev.tickstate.keylock.LockSyntaxException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One option of a menu, and the key that it owns. It is immutable; its state lives in the key
 * registry. Its texts are translation keys, and an empty one means none.
 */
public final class MulticheckerItem {
  private final ItemProperties values;

  private MulticheckerItem(ItemProperties values) {
    this.values = values;
  }

  /**
   * Returns a builder for a visible, single-action item with no lock or timer.
   *
   * @param name the translation key of its label
   * @throws IllegalArgumentException if the name is blank
   */
  public static Builder builder(String name) {
    checkArgument(!name.isBlank(), "an item needs a name");
    return new Builder(new ItemProperties(name));
  }

  /** Returns an item with nothing but a name. */
  public static MulticheckerItem of(String name) {
    return builder(name).build();
  }

  /** Returns a builder that starts as this item. */
  public Builder toBuilder() {
    return new Builder(values.copy());
  }

  /** Returns the translation key of the label. */
  public String name() {
    return values.name;
  }

  /** Returns the UID of its key. If none was given, it is empty until the item joins a menu. */
  public String uid() {
    return values.uid;
  }

  /** Returns the translation key of the text shown while it has focus. */
  public String description() {
    return values.description;
  }

  /** Returns the translation key of a short text beside the label, such as a price. */
  public String note() {
    return values.note;
  }

  /** Returns the translation key that replaces the generated reason for its lock. */
  public String lockedReason() {
    return values.lockedReason;
  }

  /** Returns what fills {@code {0}}, {@code {1}} and so on in its texts. */
  public List<DynamicExpression> arguments() {
    return values.arguments;
  }

  /** Returns whether it starts visible. */
  public boolean visible() {
    return values.visible;
  }

  /** Returns whether it is an on/off switch rather than a single action. */
  public boolean toggled() {
    return values.toggled || values.group != null;
  }

  /** Returns whether its key starts on. */
  public boolean initiallyOn() {
    return values.initiallyOn;
  }

  /** Returns whether it is refused while its key is on. */
  public boolean once() {
    return values.once;
  }

  /** Returns whether it is hidden, rather than shown disabled, while locked or used. */
  public boolean hideWhenLocked() {
    return values.hideWhenLocked;
  }

  /** Returns how long its key stays on; zero for ever. */
  public Duration timer() {
    return values.timer;
  }

  /** Returns the condition under which it is available; blank if it always is. */
  public LockExpression availableWhen() {
    return values.lock;
  }

  /** Returns the value that its key takes on becoming blocked, if it resets. */
  public Optional<Boolean> resetWhenBlocked() {
    return Optional.ofNullable(values.resetValue);
  }

  /** Returns its radio group, if it is in one. */
  public Optional<RadioGroup> group() {
    return Optional.ofNullable(values.group);
  }

  /** Returns its range, if it is a value item. */
  public Optional<ItemValue> value() {
    return Optional.ofNullable(values.value);
  }

  /** Returns the game's own data for it. The library neither reads nor saves it. */
  public Optional<Object> payload() {
    return Optional.ofNullable(values.payload);
  }

  /** Returns what runs when it is chosen or, for a toggle, whenever it turns on. */
  public List<MenuAction> onPressed() {
    return values.onPressed;
  }

  /** Returns what runs whenever a toggle turns off. */
  public List<MenuAction> onReleased() {
    return values.onReleased;
  }

  /** Returns what runs whenever a value item's number changes. */
  public List<MenuAction> onChanged() {
    return values.onChanged;
  }

  /**
   * Returns what is spoken once it has been chosen and its actions have run.
   *
   * @since 0.2.0
   */
  public List<MenuLine> lines() {
    return values.lines;
  }

  /**
   * Returns the id of the menu that follows its actions and lines, or an empty text.
   *
   * @since 0.2.0
   */
  public String goTo() {
    return values.goTo;
  }

  /**
   * Returns whether its menu closes after its actions and lines.
   *
   * @since 0.2.0
   */
  public boolean closes() {
    return values.closes;
  }

  /**
   * Returns whether it is chosen, even if hidden, when its menu's time limit runs out.
   *
   * @since 0.3.0
   */
  public boolean onTimeout() {
    return values.onTimeout;
  }

  /** Returns its key, as a menu declares it. The item must have a UID. */
  public KeySpec key() {
    KeySpec key = KeySpec.of(uid()).withLock(availableWhen()).withTimer(timer());
    return resetWhenBlocked().map(key::withResetWhenBlocked).orElse(once() ? key.withLatch() : key);
  }

  @Override
  public String toString() {
    return name();
  }

  /** The options of an item. Text that cannot be parsed fails with {@link MenuException}. */
  public static final class Builder {
    private final ItemProperties values;

    private Builder(ItemProperties values) {
      this.values = values;
    }

    /** Sets the UID of its key; the menu's id, a dot and the item's name unless set. */
    public Builder uid(String uid) {
      values.uid = requireNonNull(uid);
      return this;
    }

    /** Sets the text shown while it has focus. */
    public Builder description(String key) {
      values.description = requireNonNull(key);
      return this;
    }

    /** Sets a short text beside the label, such as a price. */
    public Builder note(String key) {
      values.note = requireNonNull(key);
      return this;
    }

    /** Sets why it is locked; unless set, the player is told what the lock lacks. */
    public Builder lockedReason(String key) {
      values.lockedReason = requireNonNull(key);
      return this;
    }

    /** Adds an argument for its texts, evaluated whenever they are shown. */
    public Builder argument(String expression) {
      values.arguments =
          plus(values.arguments, DynamicExpression.parseArgument(expression, values.owner()));
      return this;
    }

    /** Sets whether it starts visible. */
    public Builder visible(boolean visible) {
      values.visible = visible;
      return this;
    }

    /** Makes it an on/off switch. */
    public Builder toggled(boolean toggled) {
      values.toggled = toggled;
      return this;
    }

    /** Turns its key on, running no action, if neither the game nor a save has set it. */
    public Builder initiallyOn(boolean on) {
      values.initiallyOn = on;
      return this;
    }

    /**
     * Refuses it while its key is on. With a timer this is a cooldown. Unless it resets when
     * blocked, the key stays active whatever its lock says, so other locks can build on a purchase.
     */
    public Builder once(boolean once) {
      values.once = once;
      return this;
    }

    /** Hides it while it is locked or used. */
    public Builder hideWhenLocked(boolean hide) {
      values.hideWhenLocked = hide;
      return this;
    }

    /**
     * Turns its key off that long after it turns on, in game time.
     *
     * @throws IllegalArgumentException if it is negative or above {@link KeySpec#MAX_TIMER}
     */
    public Builder timer(Duration countdown) {
      values.timer = KeySpec.of(values.name).withTimer(countdown).timer();
      return this;
    }

    /** Sets its lock: the item is available while this is <b>true</b>. */
    public Builder availableWhen(String lockExpression, String... lockKeys) {
      try {
        values.lock = LockExpression.parse(lockExpression, List.of(lockKeys));
        return this;
      } catch (LockSyntaxException e) {
        throw MenuException.inLock("in the lock of " + values.owner(), e);
      }
    }

    /** Gives its key that value whenever it becomes blocked. */
    public Builder resetWhenBlocked(boolean resetValue) {
      values.resetValue = resetValue;
      return this;
    }

    /** Makes it a toggle in a radio group. */
    public Builder group(RadioGroup group) {
      values.group = requireNonNull(group);
      return this;
    }

    /** Makes it a left/right value item. */
    public Builder value(ItemValue value) {
      values.value = requireNonNull(value);
      return this;
    }

    /** Attaches the game's own data. */
    public Builder payload(Object payload) {
      values.payload = requireNonNull(payload);
      return this;
    }

    /** Adds an action for when it is chosen or, for a toggle, whenever it turns on. */
    public Builder onPressed(MenuAction action) {
      values.onPressed = plus(values.onPressed, action);
      return this;
    }

    /** As {@link #onPressed(MenuAction)}, with a {@link DynamicExpression}. */
    public Builder onPressed(String expression) {
      return onPressed(DynamicExpression.parse(expression, values.owner()));
    }

    /** Adds an action for whenever a toggle turns off. */
    public Builder onReleased(MenuAction action) {
      values.onReleased = plus(values.onReleased, action);
      return this;
    }

    /** As {@link #onReleased(MenuAction)}, with a {@link DynamicExpression}. */
    public Builder onReleased(String expression) {
      return onReleased(DynamicExpression.parse(expression, values.owner()));
    }

    /** Adds an action for whenever a value item's number changes. */
    public Builder onChanged(MenuAction action) {
      values.onChanged = plus(values.onChanged, action);
      return this;
    }

    /** As {@link #onChanged(MenuAction)}, with a {@link DynamicExpression}. */
    public Builder onChanged(String expression) {
      return onChanged(DynamicExpression.parse(expression, values.owner()));
    }

    /**
     * Sets the reply, which is spoken after its actions. The items then show again, unless it jumps
     * or closes.
     *
     * @since 0.2.0
     */
    public Builder lines(List<MenuLine> reply) {
      values.lines = List.copyOf(reply);
      return this;
    }

    /**
     * Ends the choice with {@link Multichecker#goTo}, after its actions and lines.
     *
     * @since 0.2.0
     */
    public Builder goTo(String menuId) {
      values.goTo = requireNonNull(menuId);
      return this;
    }

    /**
     * Ends the choice by closing the menu, after its actions and lines.
     *
     * @since 0.2.0
     */
    public Builder closes(boolean closes) {
      values.closes = closes;
      return this;
    }

    /**
     * Has it chosen, even if hidden, when its menu's time limit runs out.
     *
     * @since 0.3.0
     */
    public Builder onTimeout(boolean chosen) {
      values.onTimeout = chosen;
      return this;
    }

    /**
     * Returns the item. The builder stays usable.
     *
     * @throws IllegalArgumentException if it has options or actions that its kind would never use,
     *     or a text is a pattern that its arguments cannot fill
     */
    public MulticheckerItem build() {
      values.check();
      return new MulticheckerItem(values.copy());
    }

    private static <T> List<T> plus(List<T> list, T added) {
      return ImmutableList.<T>builder().addAll(list).add(added).build();
    }
  }
}

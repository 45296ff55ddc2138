package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.keylock.LockExpression;
import dev.tickstate.multichecker.internal.Patterns;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An item's properties with their defaults and the rules among them. A builder changes them, and an
 * item keeps a copy.
 */
final class ItemProperties {
  final String name;
  String uid = "";
  String description = "";
  String note = "";
  String lockedReason = "";
  List<DynamicExpression> arguments = List.of();
  boolean visible = true;
  boolean toggled;
  boolean initiallyOn;
  boolean once;
  boolean hideWhenLocked;
  Duration timer = Duration.ZERO;
  LockExpression lock = LockExpression.blank();

  @Nullable
  Boolean resetValue;

  @Nullable
  RadioGroup group;

  @Nullable
  ItemValue value;

  @Nullable
  Object payload;

  List<MenuAction> onPressed = List.of();
  List<MenuAction> onReleased = List.of();
  List<MenuAction> onChanged = List.of();
  List<MenuLine> lines = List.of();
  String goTo = "";
  boolean closes;
  boolean onTimeout;

  ItemProperties(String name) {
    this.name = name;
  }

  /** Returns what messages call it. */
  String owner() {
    return "the item '" + name + "'";
  }

  ItemProperties copy() {
    ItemProperties copy = new ItemProperties(name);
    copy.uid = uid;
    copy.description = description;
    copy.note = note;
    copy.lockedReason = lockedReason;
    copy.arguments = arguments;
    copy.visible = visible;
    copy.toggled = toggled;
    copy.initiallyOn = initiallyOn;
    copy.once = once;
    copy.hideWhenLocked = hideWhenLocked;
    copy.timer = timer;
    copy.lock = lock;
    copy.resetValue = resetValue;
    copy.group = group;
    copy.value = value;
    copy.payload = payload;
    copy.onPressed = onPressed;
    copy.onReleased = onReleased;
    copy.onChanged = onChanged;
    copy.lines = lines;
    copy.goTo = goTo;
    copy.closes = closes;
    copy.onTimeout = onTimeout;
    return copy;
  }

  /** Refuses properties that cannot work together. */
  void check() {
    boolean toggle = toggled || group != null;
    checkArgument(
        toggle || onReleased.isEmpty(), "%s has released actions but is not toggled", owner());
    checkArgument(
        value != null || onChanged.isEmpty(), "%s has changed actions but no value", owner());
    checkArgument(
        value == null || !(toggle || once || !onPressed.isEmpty()),
        "%s has a value, so it cannot be toggled or once-only, or have pressed actions",
        owner());
    checkArgument(
        value == null || (lines.isEmpty() && goTo.isEmpty() && !closes),
        "%s has a value, so it cannot have lines, jump or close",
        owner());
    checkArgument(goTo.isEmpty() || !closes, "%s cannot both jump and close", owner());
    checkArgument(
        value == null || !onTimeout, "%s has a value, so a timeout cannot choose it", owner());
    if (!arguments.isEmpty()) {
      List.of(name, description, note, lockedReason)
          .forEach(text -> Patterns.check(text, arguments.size(), owner()));
    }
  }
}

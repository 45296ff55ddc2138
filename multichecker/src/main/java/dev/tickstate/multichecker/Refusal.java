package dev.tickstate.multichecker;

/** Why a choice has no effect. */
public enum Refusal {
  /** The menu is disabled, blocked, disposed of, or has no visible item. */
  MENU_ABSENT,
  /** The index is outside the items. */
  NO_SUCH_ITEM,
  /** The item is hidden, or a line shows in place of the items. */
  HIDDEN,
  /** The item's key is blocked. */
  LOCKED,
  /** The item is once-only, and its key is still on. */
  USED,
  /** The item's group has as many on as it allows. */
  GROUP_FULL,
  /** The item's group has no more on than it needs. */
  GROUP_MINIMUM,
  /** The value is at the end of its range, or the item has none. */
  VALUE_LIMIT
}

package dev.tickstate.keylock;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * Changes a registry's numbers, leaving each change for the caller to finish. A constant covers the
 * player's number of the same name without erasing it.
 */
final class Numbers {
  private final Propagation propagation;
  private final EventQueue queue;

  Numbers(Propagation propagation, EventQueue queue) {
    this.propagation = propagation;
    this.queue = queue;
  }

  /** Each of these returns whether locks now read another value. */
  boolean set(Entry entry, double value) {
    checkArgument(!entry.constant, "'%s' is a constant and cannot be set", entry.name);
    entry.ownNumber = Entry.checkNumber(entry.name, value);
    entry.hasOwnNumber = true;
    return show(entry, entry.ownNumber);
  }

  boolean setConstant(Entry entry, double value) {
    checkArgument(
        !entry.numberIsBound, "'%s' is bound to the game and cannot be a constant", entry.name);
    double checked = Entry.checkNumber(entry.name, value);
    entry.constant = true;
    return show(entry, checked);
  }

  boolean removeConstant(Entry entry) {
    entry.constant = false;
    return show(entry, entry.ownNumber);
  }

  /** Makes it the value that locks read. */
  boolean show(Entry entry, double value) {
    if (entry.number == value) {
      return false;
    }
    entry.number = value;
    queue.noteChange(entry.name);
    propagation.emit(entry, KeyEvent.Kind.NUMBER_CHANGED);
    propagation.markStale(entry.numberReaders());
    return true;
  }
}

package dev.tickstate.keylock;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that a registry holds under one name: a key, a number, or both. */
final class Entry extends Reader {
  final String name;

  boolean known;
  boolean activated;
  boolean blocked;
  boolean blockedByGame;
  boolean keyIsBound;

  /** What locks read: a constant, a copy of a bound number, or else {@link #ownNumber}. */
  double number;

  boolean constant;
  boolean numberIsBound;
  boolean hasOwnNumber;
  double ownNumber;

  long timerNanos;
  boolean resetsWhenBlocked;
  boolean resetValue;
  boolean latches;

  /** Declarations still open, and how many of those gave a lock. */
  int claims;

  int lockClaims;

  /** The last change that touched this key, and its flags before that change. */
  long touchedIn;

  boolean wasActivated;
  boolean wasBlocked;
  boolean mayReset;

  Countdowns.@Nullable Countdown countdown;

  @Nullable
  Listeners<KeyEvent> listeners;

  private Set<Reader> keyReaders = Collections.emptySet();
  private Set<Reader> numberReaders = Collections.emptySet();

  /** A copy of the key's readers, since walking the set costs a cache miss for each. */
  private Reader @Nullable [] keyReaderArray;

  Entry(String name, long serial) {
    super(serial);
    this.name = checkName(name);
  }

  static String checkName(String name) {
    checkArgument(!name.isEmpty(), "A key or number needs a name");
    return name;
  }

  /** Returns the value, with -0 as 0. */
  static double checkNumber(String name, double value) {
    checkArgument(Double.isFinite(value), "%s must be a finite number but is %s", name, value);
    return value + 0.0;
  }

  boolean hasNumber() {
    return hasOwnNumber || constant || numberIsBound;
  }

  boolean isLatched() {
    return latches && activated;
  }

  Set<Reader> keyReaders() {
    return keyReaders;
  }

  Reader[] keyReaderArray() {
    if (keyReaderArray == null) {
      keyReaderArray = keyReaders.toArray(Reader[]::new);
    }
    return keyReaderArray;
  }

  Set<Reader> numberReaders() {
    return numberReaders;
  }

  void addKeyReader(Reader reader) {
    keyReaders = with(keyReaders, reader);
    keyReaderArray = null;
  }

  void addNumberReader(Reader reader) {
    numberReaders = with(numberReaders, reader);
  }

  void removeReader(Reader reader) {
    keyReaders.remove(reader);
    keyReaderArray = null;
    numberReaders.remove(reader);
  }

  private static Set<Reader> with(Set<Reader> readers, Reader added) {
    Set<Reader> grown = readers.isEmpty() ? new LinkedHashSet<>(2) : readers;
    grown.add(added);
    return grown;
  }
}

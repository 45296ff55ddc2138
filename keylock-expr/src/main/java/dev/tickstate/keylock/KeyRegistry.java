package dev.tickstate.keylock;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The live keys and numbers of a game. It belongs to one thread.
 *
 * <p>A key has two flags, {@code activated} and {@code blocked}, both false at first, and is
 * <i>active</i> when activated and not blocked. Locks read that, so blocking a key also locks what
 * depends on it. The exception is between keys on one dependency cycle, a self-reference included,
 * where locks read {@code activated} alone. A key and a number may share a name; an empty name is
 * refused with {@link IllegalArgumentException}.
 *
 * <p>A change evaluates only the locks that read it, without recursion. Listeners run once all have
 * settled, and only for real changes: the changed key first, then its dependants. What a listener
 * changes applies at once, and its events queue behind the current ones; a chain of over 1,000 such
 * rounds ends in an {@link IllegalStateException} that names the keys. What a listener throws
 * reaches the caller after the other listeners have run.
 *
 * <p>A <i>bound</i> key or number lives in the game. Every answer of the registry takes its present
 * value into account, and listeners hear of a change at the next {@link #refresh()} or
 * {@link #tick}.
 */
public final class KeyRegistry implements KeyValues {
  /** What came of {@link KeyRegistry#trigger}. */
  public enum Result {
    /** The key was flipped. */
    OK,
    /** The key is blocked, and nothing changed. */
    BLOCKED
  }

  private final Entries entries = new Entries();
  private final Listeners<KeyEvent> listeners = new Listeners<>();
  private final Countdowns countdowns = new Countdowns();
  private final EventQueue queue = new EventQueue();
  private final Propagation propagation = new Propagation(countdowns, queue, listeners);
  private final Declarations declarations = new Declarations(entries::findOrAdd, propagation);
  private final Numbers numbers = new Numbers(propagation, queue);
  private final Bindings bindings = new Bindings(propagation, numbers, queue);
  private final Snapshots snapshots = new Snapshots(entries, countdowns, propagation);

  /** Creates an empty registry. */
  public KeyRegistry() {}

  /** As {@link #declare(List)}. */
  public Subscription declare(KeySpec... specs) {
    return declare(List.of(specs));
  }

  /**
   * Gives keys their locks, timers and resets, as one change. A known key keeps its
   * {@code activated} flag and countdown. Declarations of one UID share one key, to which each adds
   * the lock, timer, reset or latch that it has.
   *
   * @return the claim on these locks. Closing it changes no key, since keys outlive menus and
   *     scenes, but lets a later declaration replace them.
   * @throws IllegalArgumentException if a UID would have two different locks; nothing then changes
   */
  public Subscription declare(List<KeySpec> specs) {
    bindings.read();
    Subscription claim = declarations.declare(specs);
    finish();
    return claim;
  }

  /** Returns a lock that is evaluated now and whenever something that it reads changes. */
  public Lock watch(LockExpression expression) {
    bindings.read();
    Watcher watcher = new Watcher(entries.nextSerial());
    declarations.bind(watcher, expression);
    watcher.open = watcher.evaluate();
    return new Lock(
        watcher, bindings::read, () -> declarations.bind(watcher, LockExpression.blank()));
  }

  /**
   * Makes a number of the game's own readable under that name. Setting it to another value is
   * refused. Otherwise as {@link #bindNumber(String, DoubleSupplier, DoubleConsumer)}.
   *
   * @since 0.3.0
   */
  public Subscription bindNumber(String name, DoubleSupplier getter) {
    return refreshed(bindings.bindNumber(entries.findOrAdd(name), getter, null));
  }

  /**
   * Keeps a number in the game: reading it calls the getter, and {@link #setNumber} the setter. No
   * snapshot holds it, and a restore leaves it alone. Binding a name again replaces its binding.
   *
   * @param getter called often, so it should be cheap and change nothing
   * @return the binding; closing it leaves an ordinary number with the last value read
   * @throws IllegalArgumentException if the name is a constant, or the value is not finite
   * @since 0.3.0
   */
  public Subscription bindNumber(String name, DoubleSupplier getter, DoubleConsumer setter) {
    return refreshed(bindings.bindNumber(entries.findOrAdd(name), getter, requireNonNull(setter)));
  }

  /**
   * As {@link #bindNumber(String, DoubleSupplier)}, for a key's {@code activated} flag.
   *
   * @since 0.3.0
   */
  public Subscription bindKey(String uid, BooleanSupplier getter) {
    return refreshed(bindings.bindKey(entries.findOrAdd(uid), getter, null));
  }

  /**
   * As {@link #bindNumber(String, DoubleSupplier, DoubleConsumer)}, for a key's {@code activated}
   * flag. Its timer and its reset also go through the setter.
   *
   * @since 0.3.0
   */
  public Subscription bindKey(String uid, BooleanSupplier getter, Consumer<Boolean> setter) {
    return refreshed(bindings.bindKey(entries.findOrAdd(uid), getter, requireNonNull(setter)));
  }

  private Subscription refreshed(Subscription binding) {
    refresh();
    return binding;
  }

  /**
   * Returns whether the key or the number of that name is bound to the game.
   *
   * @since 0.3.0
   */
  public boolean isBound(String name) {
    Entry entry = entries.find(name);
    return entry != null && (entry.keyIsBound || entry.numberIsBound);
  }

  /**
   * Returns whether the name is a constant, or is bound with no setter.
   *
   * @since 0.3.0
   */
  public boolean isReadOnly(String name) {
    return isConstant(name) || bindings.lacksSetter(name);
  }

  /**
   * Tells listeners of the bound values that have changed. {@link #tick} does so too.
   *
   * @since 0.3.0
   */
  public void refresh() {
    bindings.read();
    queue.flush();
  }

  private @Nullable Entry current(String name) {
    bindings.read();
    return entries.find(name);
  }

  @Override
  public boolean isActive(String uid) {
    Entry key = current(uid);
    return key != null && key.activated && !key.blocked;
  }

  /** Returns the key's {@code activated} flag, blocked or not. */
  public boolean isActivated(String uid) {
    Entry key = current(uid);
    return key != null && key.activated;
  }

  /** Returns whether the key's lock is false or the game has blocked it. */
  public boolean isBlocked(String uid) {
    Entry key = current(uid);
    return key != null && key.blocked;
  }

  /** Returns whether the key was ever declared, set or restored. */
  public boolean hasKey(String uid) {
    Entry key = entries.find(uid);
    return key != null && key.known;
  }

  /** Returns, in order, the UIDs that some lock reads but that were never declared or set. */
  public List<String> unknownKeys() {
    return entries.sortedNames(key -> !key.known && !key.keyReaders().isEmpty());
  }

  /**
   * Returns what would open the key's lock, reading a cycle as the lock itself does. A block from
   * {@link #setBlocked} is no part of the answer, nor is activating this very key if there is
   * another way.
   */
  public WhyLocked whyBlocked(String uid) {
    Entry key = current(uid);
    if (key == null || key.isLatched()) {
      return WhyLocked.ALREADY_OPEN;
    }
    return OpeningSearch.smallestWithout(uid, key.lock, valuesSeenBy(uid));
  }

  /**
   * Returns, in order, the UIDs that were ever declared, set or restored.
   *
   * @since 0.2.0
   */
  public List<String> keys() {
    return entries.sortedNames(entry -> entry.known);
  }

  /**
   * Returns, in order, the names of the numbers that are set, constants included.
   *
   * @since 0.2.0
   */
  public List<String> numbers() {
    return entries.sortedNames(entry -> entry.hasNumber());
  }

  /**
   * Returns the key's lock, which is blank if it has none.
   *
   * @since 0.2.0
   */
  public LockExpression lockOf(String uid) {
    Entry key = entries.find(uid);
    return key == null ? LockExpression.blank() : key.lock;
  }

  /**
   * Returns the live values as that key's lock reads them, which differs from this registry only on
   * a cycle. Test {@link LockExpression#parts()} against it to show which of them hold.
   *
   * @since 0.2.0
   */
  public KeyValues valuesSeenBy(String uid) {
    Entry key = current(uid);
    return key == null ? this : entries.seenBy(key, this);
  }

  /**
   * Returns a count that grows whenever a key, lock, number or countdown changes, so that what is
   * derived from them can be kept until then.
   *
   * @since 0.2.0
   */
  public long revision() {
    bindings.read();
    return propagation.changes() + countdowns.advances();
  }

  /** Flips {@code activated}, as a player would, unless the key is blocked. */
  public Result trigger(String uid) {
    if (isBlocked(uid)) {
      return Result.BLOCKED;
    }
    setActivated(uid, !isActivated(uid));
    return Result.OK;
  }

  /**
   * Sets {@code activated}, even on a blocked key. Turning on starts the key's countdown, if it has
   * a timer, and turning off cancels it.
   *
   * @throws IllegalArgumentException if that would change a key that is bound with no setter
   */
  public void setActivated(String uid, boolean on) {
    Entry key = changing(uid);
    if (key.keyIsBound) {
      bindings.writeKey(uid, on);
      refresh();
    } else {
      propagation.setActivated(key, on);
      finish();
    }
  }

  /** Turns a key on and starts its countdown afresh, even if it was on already. */
  public void renew(String uid) {
    Entry key = changing(uid);
    if (key.timerNanos > 0) {
      countdowns.start(key, key.timerNanos);
    }
    setActivated(uid, true);
  }

  /** Blocks a key whatever its lock says, or leaves it to its lock again. */
  public void setBlocked(String uid, boolean blocked) {
    Entry key = changing(uid);
    key.blockedByGame = blocked;
    propagation.markStale(key);
    finish();
  }

  @Override
  public double number(String name) {
    Entry entry = entries.find(name);
    if (entry != null && entry.numberIsBound) {
      bindings.read();
    }
    return entry == null ? 0 : entry.number;
  }

  /** Returns whether the number was ever set or restored. */
  public boolean hasNumber(String name) {
    Entry entry = entries.find(name);
    return entry != null && entry.hasNumber();
  }

  /**
   * Sets a number.
   *
   * @throws IllegalArgumentException if it is infinite or not a number, or the name is read-only
   */
  public void setNumber(String name, double value) {
    Entry entry = entries.findOrAdd(name);
    if (entry.numberIsBound) {
      bindings.writeNumber(name, value);
      refresh();
    } else {
      bindings.read();
      finishIf(numbers.set(entry, value));
    }
  }

  /**
   * Sets a number that belongs to the game's content rather than to its state, such as a price. No
   * snapshot holds it, a restore leaves it alone, and {@link #setNumber} refuses it. An ordinary
   * number of that name is still saved, and is read again once the constant is removed.
   *
   * @throws IllegalArgumentException if it is infinite or not a number, or the name is bound
   * @since 0.2.0
   */
  public void setConstant(String name, double value) {
    finishIf(numbers.setConstant(entries.findOrAdd(name), value));
  }

  /**
   * Unsets a constant, so that the name is free for an ordinary number. Any other name is ignored.
   *
   * @since 0.2.0
   */
  public void removeConstant(String name) {
    if (isConstant(name)) {
      finishIf(numbers.removeConstant(entries.findOrAdd(name)));
    }
  }

  /**
   * Returns whether the number is a constant.
   *
   * @since 0.2.0
   */
  public boolean isConstant(String name) {
    Entry entry = entries.find(name);
    return entry != null && entry.constant;
  }

  private void finishIf(boolean changed) {
    if (changed) {
      finish();
    }
  }

  /** Returns the time until the key turns off, if its countdown is running. */
  public Optional<Duration> timeLeft(String uid) {
    Entry key = entries.find(uid);
    return Optional.ofNullable(key == null ? null : key.countdown).map(countdowns::left);
  }

  /**
   * Lets time pass, also for blocked keys. Countdowns that reach zero end by deadline and then by
   * start order, each with its events before the next. One that starts meanwhile counts from the
   * end of this tick.
   *
   * @throws IllegalArgumentException if the time is negative
   */
  public void tick(Duration elapsed) {
    checkArgument(!elapsed.isNegative(), "Time cannot run backward by %s", elapsed);
    refresh();
    countdowns.advance(elapsed);
    for (Entry key = countdowns.takeEnded(); key != null; key = countdowns.takeEnded()) {
      propagation.setActivated(key, false);
      propagation.finish(key);
      refresh();
    }
  }

  /** Adds a listener for every event. */
  public Subscription addListener(Consumer<? super KeyEvent> listener) {
    return listeners.add(listener);
  }

  /**
   * Adds a listener for the key and the number of one name. It runs after those for every event.
   */
  public Subscription addListener(String name, Consumer<? super KeyEvent> listener) {
    Entry entry = entries.findOrAdd(name);
    if (entry.listeners == null) {
      entry.listeners = new Listeners<>();
    }
    return entry.listeners.add(listener);
  }

  /** Makes several changes before any listener runs. Each still applies and settles at once. */
  public void batch(Runnable changes) {
    queue.batch(changes);
  }

  /** Runs a task behind the events that are waiting; at once outside a listener or batch. */
  public void post(Runnable task) {
    queue.addTask(requireNonNull(task));
    queue.flush();
  }

  /**
   * Runs a task, as a batch, once no event or posted task is waiting; at once outside a listener or
   * batch. Such tasks run in order, each with all that it sets off before the next.
   *
   * @since 0.2.0
   */
  public void whenSettled(Runnable task) {
    queue.whenSettled(requireNonNull(task));
  }

  /**
   * Adds a task for when waiting events are dropped, because a chain passed its limit or an
   * {@link Error} was thrown. It may put things in order; the events of its own changes are dropped
   * too.
   *
   * @since 0.3.0
   */
  public Subscription whenEventsAreDropped(Runnable cleanup) {
    requireNonNull(cleanup);
    return queue.cleanups.add(dropping -> cleanup.run());
  }

  /**
   * Hides a change that takes several events from saves. Until the waiting events have all been
   * delivered, {@link #snapshot()} returns the state as it is now whenever {@code unfinished} is
   * true. It has no effect outside a listener or batch, or while an earlier hold is unfinished, and
   * a restore ends it.
   *
   * @return the very snapshot that is held
   * @since 0.2.0
   */
  public KeySnapshot holdSnapshot(BooleanSupplier unfinished) {
    return queue.hold(this::snapshot, requireNonNull(unfinished));
  }

  /** Returns the flags, countdowns and numbers, or those kept by {@link #holdSnapshot}. */
  public KeySnapshot snapshot() {
    KeySnapshot held = queue.heldSnapshot();
    return held == null ? snapshots.take() : held;
  }

  /**
   * Replaces every flag, countdown and number but constants and bound ones. What the snapshot lacks
   * becomes false or 0, and what nobody declared is kept. Locks are evaluated again, nothing
   * resets, and the only key event is {@link KeyEvent.Kind#RESTORED}.
   */
  public void restore(KeySnapshot snapshot) {
    queue.batch(() -> {
      queue.dropHold();
      snapshots.restore(snapshot);
      bindings.readSilently();
      propagation.finishRestore();
    });
  }

  private Entry changing(String uid) {
    bindings.read();
    Entry key = entries.findOrAdd(uid);
    key.known = true;
    queue.noteChange(uid);
    return key;
  }

  private void finish() {
    propagation.finish(null);
    refresh();
  }
}

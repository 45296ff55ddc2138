package dev.tickstate.keylock;

import java.util.function.Consumer;

/** An expression kept up to date by a registry, for a door or anything else that is not a key. */
public final class Lock implements AutoCloseable {
  private final Watcher watcher;
  private final LockExpression expression;
  private final Runnable update;
  private final Runnable detach;

  Lock(Watcher watcher, Runnable update, Runnable detach) {
    this.update = update;
    this.watcher = watcher;
    this.expression = watcher.lock;
    this.detach = detach;
  }

  /** Returns the expression that is watched. */
  public LockExpression expression() {
    return expression;
  }

  /**
   * Returns whether the expression is true. Nothing is evaluated unless a bound value has changed.
   */
  public boolean isOpen() {
    update.run();
    return watcher.open;
  }

  /**
   * Adds a listener that gets the new result whenever it changes, also through a restore. It is
   * called after the events of the keys that changed.
   */
  public Subscription addListener(Consumer<? super Boolean> listener) {
    return watcher.listeners.add(listener);
  }

  /** Stops watching and removes the listeners; the result stays as it is. Harmless twice. */
  @Override
  public void close() {
    watcher.listeners.clear();
    detach.run();
  }
}

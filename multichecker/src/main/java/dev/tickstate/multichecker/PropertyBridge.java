package dev.tickstate.multichecker;

import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.keylock.LockExpression;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives one name one value: a registered property that a lock, a condition or a value item reads is
 * bound as the key or number of that name.
 */
final class PropertyBridge {
  private final ActionScope game;
  private final KeyRegistry keys;

  /** The names that menus use and that are not bound yet. */
  private final Set<String> asNumbers = new TreeSet<>();

  private final Set<String> asKeys = new TreeSet<>();

  /** Whether a property could not be read yet, such as one of a player who is still to be made. */
  private boolean retry;

  PropertyBridge(ActionScope game, KeyRegistry keys) {
    this.game = game;
    this.keys = keys;
    game.whenPropertyIsAdded(this::bindAll);
  }

  void noteNamesOf(MenuDefinition menu) {
    Set<String> numbers = new TreeSet<>(menu.properties().startingNumbers().keySet());
    Set<String> flags = new TreeSet<>();
    for (LockExpression lock : menu.properties().locks()) {
      numbers.addAll(lock.numbers());
      flags.addAll(lock.keys());
    }
    numbers.stream().filter(name -> !bindNumber(name)).forEach(asNumbers::add);
    flags.stream().filter(name -> !bindKey(name)).forEach(asKeys::add);
  }

  void retry() {
    if (retry) {
      bindAll();
    }
  }

  private void bindAll() {
    retry = false;
    keys.batch(() -> {
      asNumbers.removeIf(this::bindNumber);
      asKeys.removeIf(this::bindKey);
    });
  }

  /** Returns whether the name is bound now. */
  private boolean bindNumber(String path) {
    if (!keys.isBound(path) && !keys.isConstant(path) && holds(path, Double.class)) {
      DoubleSupplier getter =
          () -> read(path) instanceof Double now && Double.isFinite(now) ? now : keys.number(path);
      if (game.ownerOf(path).isAssignable(ActionScope.lastOf(path))) {
        keys.bindNumber(path, getter, value -> game.writePath(path, value));
      } else {
        keys.bindNumber(path, getter);
      }
    }
    return keys.isBound(path);
  }

  private boolean bindKey(String path) {
    if (!keys.isBound(path) && holds(path, Boolean.class)) {
      BooleanSupplier getter = () -> read(path) instanceof Boolean on ? on : keys.isActivated(path);
      if (game.ownerOf(path).isAssignable(ActionScope.lastOf(path))) {
        keys.bindKey(path, getter, on -> game.writePath(path, on));
      } else {
        keys.bindKey(path, getter);
      }
    }
    return keys.isBound(path);
  }

  private boolean holds(String path, Class<?> type) {
    if (!game.hasPath(path)) {
      return false;
    }
    Object value = read(path);
    retry |= value == null;
    return type.isInstance(value);
  }

  /** A getter that fails is reported by the action that uses it; a lock keeps the last value. */
  private @Nullable Object read(String path) {
    try {
      return game.readPath(path);
    } catch (RuntimeException notNow) {
      return null;
    }
  }
}

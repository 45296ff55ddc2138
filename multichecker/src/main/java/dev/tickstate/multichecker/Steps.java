package dev.tickstate.multichecker;

import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.keylock.KeySnapshot;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes a choice indivisible. A choice turns a key at once but runs its actions behind the events
 * that follow, so in between no other choice may start and no save may see the state.
 */
final class Steps {
  private final MenuSystem system;
  private final KeyRegistry keys;

  /** The values of toggles and numbers whose actions were queued since {@link #before}. */
  private final Map<String, Double> answered = new TreeMap<>();

  private @Nullable MenuSnapshot before;
  private boolean running;

  /** How many actions and jumps are queued but have not begun. */
  private int owed;

  private int restores;

  /** The restores that were made after the event being delivered was queued. */
  private int restoresAhead;

  Steps(MenuSystem system, KeyRegistry keys) {
    this.system = system;
    this.keys = keys;
  }

  /**
   * Runs a step now, or after the one that is running. If it has to wait, the guess is returned.
   */
  boolean run(BooleanSupplier step, boolean guess) {
    boolean[] result = {guess};
    Runnable task = () -> {
      running = true;
      keys.whenSettled(this::settled);
      result[0] = step.getAsBoolean();
    };
    if (running || owed > 0) {
      keys.whenSettled(() -> {
        settled();
        task.run();
      });
    } else {
      keys.batch(task);
    }
    return result[0];
  }

  void run(Runnable step) {
    run(
        () -> {
          step.run();
          return true;
        },
        true);
  }

  void settled() {
    running = false;
    owed = 0;
    restoresAhead = 0;
  }

  /** From now until the events have settled, saves get the present state while anything is owed. */
  void hideFromSaves() {
    KeySnapshot held = keys.holdSnapshot(this::isUnfinished);
    if (!isBefore(held)) {
      before = system.saver.snapshotWith(held);
      answered.clear();
    }
  }

  MenuSnapshot snapshot() {
    KeySnapshot now = keys.snapshot();
    return before != null && isBefore(now) ? before : system.saver.snapshotWith(now);
  }

  /** Returns whether a snapshot would be of the state before the step that is running. */
  boolean isHidden() {
    return before != null && isBefore(keys.snapshot());
  }

  @SuppressWarnings("ReferenceEquality") // The registry hands out the very snapshot that it holds.
  private boolean isBefore(KeySnapshot snapshot) {
    return before != null && before.keys() == snapshot;
  }

  void owe(int count) {
    owed += count;
  }

  void pay(int count) {
    owed -= count;
  }

  /** Notes that the actions for an item's present state have been queued. */
  void answer(MulticheckerItem item) {
    answered.put(item.uid(), stateOf(item));
  }

  /** Returns a count that tells queued work whether a restore has overtaken it. */
  int restores() {
    return restores;
  }

  void noteRestore() {
    restores++;
    restoresAhead++;
    keys.post(() -> restoresAhead = Math.max(0, restoresAhead - 1));
  }

  /** Returns whether the event being delivered tells of a change that a restore has undone. */
  boolean isOvertaken() {
    return restoresAhead > 0;
  }

  private boolean isUnfinished() {
    return owed > 0
        || system.menus().stream()
            .flatMap(menu -> menu.items().stream())
            .anyMatch(this::awaitsActions);
  }

  /** A toggle or value has changed, and the event that will queue its actions is still waiting. */
  private boolean awaitsActions(MulticheckerItem item) {
    if (before == null || !(item.toggled() || item.value().isPresent())) {
      return false;
    } else if (keys.isBound(item.value().map(ItemValue::number).orElse(item.uid()))) {
      return false;
    }
    KeySnapshot earlier = before.keys();
    double was = item.value()
        .map(value -> earlier.numbers().getOrDefault(value.number(), 0.0))
        .orElse(earlier.activated().getOrDefault(item.uid(), false) ? 1.0 : 0.0);
    boolean acts = !(item.onPressed().isEmpty()
        && item.onReleased().isEmpty()
        && item.onChanged().isEmpty());
    return acts && stateOf(item) != answered.getOrDefault(item.uid(), was);
  }

  private double stateOf(MulticheckerItem item) {
    return item.value()
        .map(value -> keys.number(value.number()))
        .orElse(keys.isActivated(item.uid()) ? 1.0 : 0.0);
  }
}

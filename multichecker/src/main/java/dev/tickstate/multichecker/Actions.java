package dev.tickstate.multichecker;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import dev.tickstate.fsm.yaml.OneLine;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs one menu's actions, and reports those that fail. */
final class Actions {
  private static final Logger LOG = LoggerFactory.getLogger(Multichecker.class);

  private final Multichecker menu;
  private final Steps steps;

  Actions(Multichecker menu, Steps steps) {
    this.menu = menu;
    this.steps = steps;
  }

  /** Returns a task that runs an item's actions. They are owed from now on, so it must be run. */
  Runnable promise(MulticheckerItem item, List<MenuAction> actions) {
    return promise(item, actions, action -> action.run(menu, item));
  }

  /** As the other form, for the actions of the menu itself. */
  Runnable promise(List<Consumer<Multichecker>> actions) {
    return promise(null, actions, action -> action.accept(menu));
  }

  private <T> Runnable promise(@Nullable MulticheckerItem item, List<T> actions, Consumer<T> run) {
    int restores = steps.restores();
    steps.owe(actions.size());
    return () -> {
      // A restore since then has undone the cause. One made by an action of this list has not.
      boolean undone = steps.restores() != restores;
      for (T action : actions) {
        steps.pay(1);
        if (!undone) {
          attempt(item, () -> run.accept(action));
        }
      }
    };
  }

  /** Returns whether it ran without throwing. */
  boolean attempt(@Nullable MulticheckerItem item, Runnable action) {
    try {
      action.run();
      // What the action did to the game's own fields belongs to the same step.
      menu.system().keys().refresh();
      return true;
    } catch (RuntimeException e) {
      LOG.warn(
          "An action of {}the menu '{}' failed",
          item == null ? "" : "the item '" + OneLine.of(item) + "' in ",
          OneLine.of(menu.id()),
          forLog(e));
      int id = item == null ? -1 : menu.items.indexOfUid(item.uid());
      menu.signals.post(MenuEvent.Kind.ACTION_FAILED, id, item, e);
      return false;
    }
  }

  /** A message may quote the author's text, so the log gets a copy with each on one line. */
  private static Throwable forLog(RuntimeException failure) {
    Throwable copy = null;
    for (Throwable cause : Lists.reverse(Throwables.getCausalChain(failure))) {
      copy = new RuntimeException(OneLine.of(cause), copy);
      copy.setStackTrace(cause.getStackTrace());
    }
    return requireNonNull(copy);
  }
}

package dev.tickstate.multichecker;

import com.google.common.collect.Iterables;
import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.multichecker.MenuEvent.Kind;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** Carries out or refuses what the player asks of an item. */
final class Choices {
  private final Multichecker menu;
  private final KeyRegistry keys;
  private final Steps steps;
  private final ItemList items;
  private final Signals signals;

  Choices(Multichecker menu) {
    this.menu = menu;
    this.keys = menu.system().keys();
    this.steps = menu.system().steps;
    this.items = menu.items;
    this.signals = menu.signals;
  }

  /** Returns why the item could not be chosen in a menu that is present. */
  Optional<Refusal> refusal(int id) {
    MulticheckerItem item = items.at(id).orElse(null);
    if (item == null) {
      return Optional.of(Refusal.NO_SUCH_ITEM);
    }
    if (!items.isVisible(item) || menu.conversation.isWaiting()) {
      return Optional.of(Refusal.HIDDEN);
    }
    return lockOn(item);
  }

  private Optional<Refusal> lockOn(MulticheckerItem item) {
    if (items.isLocked(item)) {
      return Optional.of(items.isUsed(item) ? Refusal.USED : Refusal.LOCKED);
    }
    if (item.toggled() && keys.isReadOnly(item.uid())) {
      return Optional.of(Refusal.LOCKED);
    }
    return RadioRules.refusal(item, items.all(), keys);
  }

  boolean choose(int id) {
    return attempt(
        id, (at, item) -> item.value().isPresent() ? move(at, item, 1, true) : press(at, item));
  }

  boolean adjust(int id, int notches) {
    return attempt(id, (at, item) -> move(at, item, notches, false));
  }

  /** Makes the choice that is meant for a timeout, or else leaves the menu. */
  void timeOut() {
    steps.run(() -> {
      if (menu.clock.isUp()) {
        int id = Iterables.indexOf(
            items.all(), item -> item.onTimeout() && lockOn(item).isEmpty());
        if (id >= 0) {
          press(id, items.all().get(id));
        } else {
          menu.exits.leaveSpent();
        }
      }
    });
  }

  /** A choice that has to wait goes by its item's UID, and is judged when its turn comes. */
  private boolean attempt(int id, BiPredicate<Integer, MulticheckerItem> choice) {
    Optional<String> uid = items.at(id).map(MulticheckerItem::uid);
    menu.system().refresh();
    menu.conversation.catchUp();
    return steps.run(
        () -> {
          menu.lifecycle.refresh();
          int at = uid.map(items::indexOfUid).orElse(id);
          Optional<Refusal> refusal = refusalNow(at);
          return refusal.isEmpty()
              ? choice.test(at, items.all().get(at))
              : refuse(at, refusal.get());
        },
        refusalNow(id).isEmpty());
  }

  private Optional<Refusal> refusalNow(int id) {
    return menu.lifecycle.isPresent() ? refusal(id) : Optional.of(Refusal.MENU_ABSENT);
  }

  private boolean refuse(int id, Refusal why) {
    signals.post(Kind.REFUSED, id, items.at(id).orElse(null), why);
    return false;
  }

  private boolean press(int id, MulticheckerItem item) {
    steps.hideFromSaves();
    menu.clock.restart();
    if ((menu.definition().isDialogue() || menu.conversation.speaks()) && items.isVisible(item)) {
      menu.system().dialogue().noteChoice(menu, item);
    }
    Runnable actions = menu.actions.promise(item, item.toggled() ? List.of() : item.onPressed());
    Runnable ending = menu.conversation.promiseEnding(id, item);
    if (!item.toggled()) {
      // A key that only the game may set, such as one for what it has in stock, is left to it.
      if (!keys.isBound(item.uid()) || !keys.isReadOnly(item.uid())) {
        keys.renew(item.uid());
      }
    } else if (keys.isActivated(item.uid())) {
      keys.setActivated(item.uid(), false);
    } else {
      RadioRules.makeRoomFor(item, items.all(), keys);
      keys.setActivated(item.uid(), true);
    }
    boolean result = !item.toggled() || keys.isActivated(item.uid());
    keys.post(() -> {
      announce(id, item, result);
      actions.run();
      keys.post(ending);
    });
    return true;
  }

  /** Runs behind the choice's key events, whose listeners may have replaced the items. */
  private void announce(int id, MulticheckerItem item, boolean result) {
    int index = items.indexOfUid(item.uid());
    if (index >= 0) {
      items.setCurrentId(index);
    }
    signals.send(Kind.CURRENT_ID_CHANGED, index < 0 ? id : index, item, result);
  }

  private boolean move(int id, MulticheckerItem item, int notches, boolean alwaysWrap) {
    ItemValue value = item.value().orElse(null);
    if (value == null || keys.isReadOnly(value.number())) {
      return refuse(id, Refusal.VALUE_LIMIT);
    }
    double from = keys.number(value.number());
    double to = value.moved(from, notches, alwaysWrap || value.wraps());
    if (to == from) {
      return refuse(id, Refusal.VALUE_LIMIT);
    }
    steps.hideFromSaves();
    items.setCurrentId(id);
    keys.setNumber(value.number(), to);
    signals.post(Kind.VALUE_CHANGED, id, item, null);
    return true;
  }

  void replay() {
    for (MulticheckerItem item : items.all()) {
      if (item.toggled() && !keys.isActivated(item.uid())) {
        menu.actions.promise(item, item.onReleased()).run();
      }
    }
    // What is on goes last, so that in a radio group it has the last word.
    for (MulticheckerItem item : items.all()) {
      boolean on = item.toggled() && keys.isActivated(item.uid());
      menu.actions.promise(item, on ? item.onPressed() : item.onChanged()).run();
    }
  }
}

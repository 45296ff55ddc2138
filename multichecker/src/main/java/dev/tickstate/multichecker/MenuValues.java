package dev.tickstate.multichecker;

import dev.tickstate.fsm.Inspection;
import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.keylock.KeyValues;
import dev.tickstate.keylock.LockExpression;
import java.math.BigDecimal;
import java.util.List;

/** Shows menus' locks, and the numbers and keys that they read, to an inspector. */
final class MenuValues {
  private MenuValues() {}

  static void show(List<Multichecker> menus, KeyRegistry keys, Inspection inspection) {
    // A small panel shows only the top, so the first menu and the numbers come before the rest.
    menus.stream().limit(1).forEach(menu -> showLocks(menu, keys, inspection));
    if (!keys.numbers().isEmpty()) {
      Inspection numbers = inspection.group("Numbers");
      keys.numbers()
          .forEach(name -> numbers.value(
              name, BigDecimal.valueOf(keys.number(name)).stripTrailingZeros().toPlainString()));
    }
    menus.stream().skip(1).forEach(menu -> showLocks(menu, keys, inspection));
    Inspection flags = inspection.group("Keys");
    keys.keys().forEach(uid -> {
      Inspection key = flags.condition(uid, keys.isActive(uid));
      if (keys.isActivated(uid) && keys.isBlocked(uid)) {
        key.value("on, but", "blocked");
      }
      keys.timeLeft(uid).ifPresent(left -> key.value("time left", left.toMillis() + " ms"));
    });
  }

  private static void showLocks(Multichecker menu, KeyRegistry keys, Inspection inspection) {
    menu.machines().forEach(machine -> inspection.name(machine, menu.id()));
    LockExpression blockedWhen = menu.definition().blockedWhen();
    List<MulticheckerItem> locked =
        menu.items().stream().filter(item -> !item.availableWhen().isBlank()).toList();
    boolean blocks = !blockedWhen.isBlank();
    if (blocks || !locked.isEmpty()) {
      Inspection locks = inspection.group("Locks of " + menu.id());
      if (blocks) {
        showLock("blocked when", blockedWhen, keys, locks);
      }
      locked.forEach(
          item -> showLock(item.uid(), item.availableWhen(), keys.valuesSeenBy(item.uid()), locks));
    }
  }

  private static void showLock(
      String name, LockExpression lock, KeyValues keys, Inspection inspection) {
    Inspection parts = inspection.condition(name, lock.test(keys));
    if (lock.parts().size() != 1) {
      parts.value("lock", lock);
    }
    lock.parts().forEach(part -> parts.condition(part.toString(), part.test(keys)));
  }
}

package dev.tickstate.multichecker;

import com.google.common.collect.ImmutableSet;
import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.multichecker.MulticheckerConfiguration.Event;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a menu leads: the jump or closing that ends a choice, and the menu's own {@code goto}. A
 * jump that a choice has earned is made however the menu comes to close.
 */
final class Exits {
  private final Multichecker menu;
  private final KeyRegistry keys;
  private final Steps steps;

  /** The end of the latest choice, from the choice until its reply is over. */
  private SavedMenu.@Nullable Ending owed;

  /** The menus that led here by their own {@code goto}, with no choice in between. */
  private Set<String> passed = Set.of();

  Exits(Multichecker menu) {
    this.menu = menu;
    this.keys = menu.system().keys();
    this.steps = menu.system().steps;
  }

  SavedMenu.@Nullable Ending owed() {
    return owed;
  }

  void owe(SavedMenu.@Nullable Ending ending) {
    owed = ending;
  }

  Set<String> passed() {
    return passed;
  }

  void setPassed(Set<String> menus) {
    passed = menus;
  }

  /** Carries out what is owed, if anything is. */
  void endChoice() {
    SavedMenu.Ending ending = owed;
    owed = null;
    if (ending == null) {
      return;
    }
    if (ending.goTo().isEmpty()) {
      menu.lifecycle.send(ending.closes() ? Event.CANCEL : Event.CHOSEN);
    } else {
      leaveFor(ending.goTo(), ending.item(), Set.of());
    }
  }

  /** The menu is closing in the middle of a reply, so the jump follows its closing actions. */
  void cutShort() {
    SavedMenu.Ending ending = owed;
    owed = null;
    if (ending != null && !ending.goTo().isEmpty()) {
      later(() -> leaveFor(ending.goTo(), ending.item(), Set.of()));
    }
  }

  /** Leaves a menu that has nothing left. No menu takes its own jump twice, so a ring ends. */
  void leaveSpent() {
    MenuDefinition definition = menu.definition();
    boolean nothingNew =
        definition.goTo().equals(menu.id()) && definition.onOpened().isEmpty();
    if (definition.goTo().isEmpty() || nothingNew || passed.contains(menu.id())) {
      menu.conversation.leave();
      menu.close();
    } else {
      leaveFor(
          definition.goTo(),
          "",
          ImmutableSet.<String>builder().addAll(passed).add(menu.id()).build());
    }
  }

  /** Even a jump that fails closes the menu, which the player might not be able to leave. */
  private void leaveFor(String target, String uid, Set<String> behind) {
    menu.conversation.leave();
    MulticheckerItem item = menu.items.at(menu.items.indexOfUid(uid)).orElse(null);
    if (!menu.actions.attempt(item, () -> jump(target, behind))) {
      menu.close();
    }
  }

  void jump(String menuId, Set<String> behind) {
    Multichecker target = menu.system().menu(menuId);
    keys.batch(() -> {
      steps.hideFromSaves();
      steps.owe(1);
      menu.close();
      target.close();
      later(() -> {
        if (!target.lifecycle.isUnavailable()) {
          boolean wasEnabled = target.isEnabled();
          target.open();
          target.lifecycle.visiting |= !wasEnabled;
          target.exits.passed = behind;
        }
      });
      steps.pay(1);
    });
  }

  /** Queues a task that saves wait for, and that a restore cancels. */
  private void later(Runnable task) {
    int restores = steps.restores();
    steps.owe(1);
    keys.post(() -> {
      if (steps.restores() == restores) {
        task.run();
      }
      steps.pay(1);
    });
  }
}

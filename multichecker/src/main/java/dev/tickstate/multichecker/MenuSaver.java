package dev.tickstate.multichecker;

import dev.tickstate.multichecker.MulticheckerConfiguration.Event;
import dev.tickstate.multichecker.MulticheckerConfiguration.State;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;

/** Writes down where one menu stands, and puts it back there. */
final class MenuSaver {
  private final Multichecker menu;
  private final Lifecycle lifecycle;
  private final ItemList items;
  private final Conversation conversation;

  MenuSaver(Multichecker menu) {
    this.menu = menu;
    this.lifecycle = menu.lifecycle;
    this.items = menu.items;
    this.conversation = menu.conversation;
  }

  SavedMenu save() {
    long notEnabled = menu.state() == State.DISPOSED ? SavedMenu.AS_DEFINED : 0;
    boolean closing = menu.isOpen() && lifecycle.aboutToClose;
    boolean open = menu.isOpen() && !closing;
    SavedMenu.Line line = open ? conversation.save() : null;
    return new SavedMenu(
        menu.isEnabled() && !(closing && lifecycle.disablesOnClose())
            ? lifecycle.enabledAt
            : notEnabled,
        open ? lifecycle.openedAt : 0,
        items.currentUid(),
        items.visibility(),
        open && lifecycle.visiting,
        line,
        conversation.script == null ? "" : conversation.script.save(),
        menu.state() == State.DISPOSED ? null : lifecycle.blockedByGame,
        menu.state() == State.DISPOSED ? null : conversation.saveEnding(line),
        open && !menu.definition().goTo().isEmpty() ? menu.exits.passed() : Set.of(),
        menu.clock.savedNanos());
  }

  /** Takes up what was saved in silence, but is heard to open if it does so as a new menu. */
  void start(SavedMenu saved) {
    menu.signals.silently(() -> resume(saved));
    if (saved.enabledAt() == SavedMenu.AS_DEFINED && menu.definition().enabled()) {
      lifecycle.send(Event.ENABLE);
    }
  }

  /** Puts it in a saved state, and tells no listener. */
  void restore(SavedMenu saved) {
    menu.signals.silently(() -> start(saved));
  }

  private void resume(SavedMenu saved) {
    // Its saved places in the order are taken up below, and it draws no new ones.
    long order = menu.system().order;
    boolean covered = menu.clock.covered;
    Optional<MenuLine> showing = menu.line();
    Duration shown = menu.clock.shown();
    lifecycle.send(Event.DISABLE);
    conversation.resume(null, null);
    lifecycle.blockedByGame = saved.blocked();
    items.restoreVisibility(saved.visibility());
    SavedMenu.Line line = saved.openedAt() > 0 ? saved.line() : null;
    if (saved.enabledAt() > 0) {
      // A reply keeps a menu present even if its choice has hidden the last item.
      conversation.resume(line, saved.ending());
      lifecycle.resume(saved);
      if (line != null) {
        conversation.resume(menu.isOpen() ? line : null, menu.exits.owed());
      }
    } else {
      menu.exits.owe(saved.ending());
    }
    menu.system().order = order;
    // A game that rewinds on every tick must not make its line begin again each time.
    boolean sameLine = showing.isPresent() && showing.equals(menu.line());
    menu.clock.set(sameLine ? shown : Duration.ofNanos(saved.waitedNanos()));
    menu.clock.covered = covered && menu.isOpen();
    menu.exits.setPassed(saved.passed());
    conversation.catchUpSoon();
    int current = items.indexOfUid(saved.current());
    items.setCurrentId(current < 0 ? menu.definition().currentId() : current);
    lifecycle.refresh();
  }
}

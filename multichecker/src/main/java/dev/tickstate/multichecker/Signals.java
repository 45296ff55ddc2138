package dev.tickstate.multichecker;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sends one menu's events to its listeners and then to the system's. */
final class Signals {
  final MenuListeners<MenuEvent> listeners = new MenuListeners<>();
  private final Multichecker menu;
  private final MenuSystem system;
  private boolean muted;

  Signals(Multichecker menu, MenuSystem system) {
    this.menu = menu;
    this.system = system;
  }

  void post(MenuEvent.Kind kind) {
    post(kind, -1, null, null);
  }

  /** Queues an event behind those of the key registry. */
  void post(MenuEvent.Kind kind, int id, @Nullable MulticheckerItem item, @Nullable Object detail) {
    if (!muted) {
      system.keys().post(() -> send(kind, id, item, detail));
    }
  }

  void send(MenuEvent.Kind kind, int id, @Nullable MulticheckerItem item, @Nullable Object detail) {
    MenuEvent event = new MenuEvent(kind, menu, id, item, detail);
    listeners.call(event, system.keys());
    system.listeners.call(event, system.keys());
  }

  void postLine(MenuLine line) {
    system.keys().post(() -> system.lineListeners.call(Map.entry(menu, line), system.keys()));
  }

  boolean isMuted() {
    return muted;
  }

  void silently(Runnable changes) {
    boolean wasMuted = muted;
    muted = true;
    try {
      changes.run();
    } finally {
      muted = wasMuted;
    }
  }
}

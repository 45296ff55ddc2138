package dev.tickstate.multichecker;

import static java.util.Objects.requireNonNullElse;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.loop.Pauses;
import dev.tickstate.keylock.Lock;
import dev.tickstate.multichecker.MulticheckerConfiguration.Event;
import dev.tickstate.multichecker.MulticheckerConfiguration.State;
import org.jspecify.annotations.Nullable;

/** A menu's machine, with the master lock, the pause and the place in the stack that go with it. */
final class Lifecycle {
  private static final Chart<State, Event, Multichecker> CHART =
      Chart.of(new MulticheckerConfiguration());

  final Machine<State, Event, Multichecker> machine;
  /** What the game last asked for; until it does, the definition decides. */
  @Nullable
  Boolean blockedByGame;

  /** Whether a jump enabled it, so that closing it leaves no prompt behind. */
  boolean visiting;

  /** Whether the choice that is running will close it. */
  boolean aboutToClose;

  /** The system's count when it was last enabled and last opened; the highest is on top. */
  long enabledAt;

  long openedAt;

  private final MenuSystem system;
  private final ItemList items;
  private final Signals signals;
  private final Conversation conversation;
  private @Nullable Lock masterLock;
  private Pauses.@Nullable Hold pause;
  private boolean reportedNothingToChoose;

  Lifecycle(Multichecker menu) {
    this.system = menu.system();
    this.items = menu.items;
    this.signals = menu.signals;
    this.conversation = menu.conversation;

    this.machine = CHART.start(system.engine, menu);
  }

  MenuDefinition definition() {
    return items.definition();
  }

  /** Takes up the master lock and the time stop of the current definition. */
  void follow() {
    dropMasterLock();
    if (!definition().blockedWhen().isBlank()) {
      masterLock = system.keys().watch(definition().blockedWhen());
      masterLock.addListener(blocked -> system.keys().post(this::refresh));
    }
    holdPause(machine.isIn(State.OPEN));
  }

  /** Applies an edit of {@code blocked} or {@code enabled}. */
  void redefined(MenuDefinition old) {
    if (old.blocked() != definition().blocked()) {
      blockedByGame = null;
    }
    conversation.redefined();
    if (old.enabled() != definition().enabled()) {
      visiting = false;
      send(definition().enabled() ? Event.ENABLE : Event.DISABLE);
    }
    refresh();
  }

  void dropMasterLock() {
    if (masterLock != null) {
      masterLock.close();
      masterLock = null;
    }
  }

  boolean isBlocked() {
    return requireNonNullElse(blockedByGame, definition().blocked())
        || (masterLock != null && masterLock.isOpen());
  }

  boolean isUnavailable() {
    return (isBlocked() && !conversation.outlastsLock())
        || !(items.anyVisible() || conversation.hasSomethingToSay());
  }

  boolean disablesOnClose() {
    return visiting || definition().disableOnClose();
  }

  boolean isPresent() {
    return machine.isIn(State.PROMPTING) || machine.isIn(State.OPEN);
  }

  /** Sends an event to a machine that is up to date, as one change for listeners. */
  void send(Event event) {
    system.keys().batch(() -> {
      refresh();
      fire(event);
      refresh();
    });
  }

  /** Takes a disabled menu to where it was saved, unless it is blocked now. */
  void resume(SavedMenu saved) {
    machine.send(Event.ENABLE, saved);
    if (saved.openedAt() > 0) {
      fire(Event.ACCEPT);
    }
    enabledAt = saved.enabledAt();
    openedAt = saved.openedAt();
    visiting = machine.isIn(State.OPEN) && saved.visiting();
  }

  /** Brings focus and state in line with the keys. */
  void refresh() {
    if (machine.isFinished()) {
      return;
    }
    items.keepFocusVisible();
    fire(isUnavailable() ? Event.BLOCK : Event.UNBLOCK);
    if (machine.isIn(State.OPEN)) {
      conversation.endIfSpent();
    }
    boolean nothing = machine.isIn(State.ENABLED)
        && !isBlocked()
        && !conversation.isWaiting()
        && !items.anyChoosable()
        && (items.anyVisible() || !conversation.hasSomethingToSay());
    if (nothing && !reportedNothingToChoose) {
      signals.post(MenuEvent.Kind.NOTHING_TO_CHOOSE);
    }
    reportedNothingToChoose = nothing;
  }

  /** Asking first keeps the many refreshes that change nothing out of Spring. */
  private void fire(Event event) {
    if (machine.canFire(event)) {
      boolean acts = conversation.speaks()
          || !definition().onOpened().isEmpty()
          || !definition().onClosed().isEmpty()
          || conversation.isWaiting();
      boolean opensOrCloses = machine.isIn(State.OPEN)
          || event == Event.ACCEPT
          || (event == Event.ENABLE && !definition().promptFirst());
      if (acts && opensOrCloses && !signals.isMuted()) {
        system.steps.hideFromSaves();
      }
      machine.send(event);
    }
  }

  void queueForPrompt() {
    enabledAt = system.nextOrder();
    visiting = false;
  }

  void enterOpen() {
    openedAt = system.nextOrder();
    reportedNothingToChoose = false;
    holdPause(true);
    signals.post(MenuEvent.Kind.OPENED);
    conversation.opened(!signals.isMuted());
  }

  void leaveOpen() {
    holdPause(false);
    signals.post(MenuEvent.Kind.CLOSED);
    aboutToClose = false;
    conversation.closed(!signals.isMuted());
  }

  private void holdPause(boolean open) {
    if (pause != null) {
      pause.release();
    }
    pause = open && definition().timeStop() ? system.pauses().holdForMenu() : null;
  }
}

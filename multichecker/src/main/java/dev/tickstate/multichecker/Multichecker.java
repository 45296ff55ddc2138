package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.multichecker.MulticheckerConfiguration.Event;
import dev.tickstate.multichecker.MulticheckerConfiguration.State;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One live menu, made by {@link MenuSystem#add}. It is <i>absent</i> (disabled, blocked or with no
 * visible item), <i>prompting</i> or <i>open</i>. An item's id is its index, hidden items counted.
 *
 * <p>Listeners and actions may call any method. The change applies at once, and its events queue
 * behind the current ones. After {@link #dispose()} the menu is absent for good.
 */
public final class Multichecker implements Inspectable {
  final Lifecycle lifecycle;
  private final MenuSystem system;
  private final Signals signals;
  private final ItemList items;
  private final Choices choices;
  private final ItemKeys itemKeys;

  Multichecker(MenuSystem system, MenuDefinition definition) {
    this.system = system;
    this.signals = new Signals(this, system);
    this.items = new ItemList(definition, system.keys(), signals);
    this.lifecycle = new Lifecycle(system, items, signals);
    this.choices = new Choices(this, system.keys(), items, lifecycle, signals);
    this.itemKeys = new ItemKeys(system.keys(), choices, lifecycle::refresh);
    itemKeys.bind(definition);
    lifecycle.follow();
  }

  /** Returns what saves and actions call it. */
  public String id() {
    return definition().id();
  }

  /** Returns the system that it belongs to. */
  public MenuSystem system() {
    return system;
  }

  /** Returns its properties and items. */
  public MenuDefinition definition() {
    return items.definition();
  }

  /**
   * Replaces its properties and items, as when a file is reloaded. Its state stays, and focus stays
   * on its item or goes to the nearest.
   *
   * @throws IllegalArgumentException if the id differs, or a lock conflicts with another menu's
   * @throws IllegalStateException if it was disposed of
   */
  public void setDefinition(MenuDefinition definition) {
    checkState(state() != State.DISPOSED, "The menu '%s' was disposed of", id());
    checkArgument(
        definition.id().equals(id()), "The menu '%s' cannot become '%s'", id(), definition);
    change(() -> {
      itemKeys.bind(definition);
      items.replace(definition);
      lifecycle.follow();
    });
  }

  /** Returns the items, hidden ones included. */
  public List<MulticheckerItem> items() {
    return items.all();
  }

  /** Replaces the items, as {@link #setDefinition} does. */
  public void setItems(List<MulticheckerItem> replacement) {
    setDefinition(definition().toBuilder().items(replacement).build());
  }

  /**
   * Returns the id of the item with that UID, or else of the first with that name.
   *
   * @throws IllegalArgumentException if there is none
   */
  public int idOf(String uidOrName) {
    int byUid = items.indexOfUid(uidOrName);
    int id = byUid >= 0 ? byUid : Iterables.indexOf(items(), item -> item.name().equals(uidOrName));
    checkArgument(id >= 0, "The menu '%s' has no item '%s'", id(), uidOrName);
    return id;
  }

  /** Returns the innermost state of its life cycle. */
  public State state() {
    return lifecycle.machine.state();
  }

  /** Returns whether it is switched on, blocked or not. */
  public boolean isEnabled() {
    return lifecycle.machine.isIn(State.ENABLED);
  }

  /**
   * Switches it on, which opens it unless it is prompt-first or blocked, or off, which closes it.
   */
  public void setEnabled(boolean enabled) {
    lifecycle.send(enabled ? Event.ENABLE : Event.DISABLE);
  }

  /** Returns whether its master lock is true or the game has blocked it. */
  public boolean isBlocked() {
    return lifecycle.isBlocked();
  }

  /**
   * Blocks it whatever its master lock says, or leaves it to that lock again. Blocking closes it,
   * and unblocking leads to the prompt. Unlike a key that the master lock reads, this is not saved.
   */
  public void setBlocked(boolean blocked) {
    change(() -> lifecycle.blockedByGame = blocked);
  }

  /** Returns whether it is enabled and not blocked. */
  public boolean isActivated() {
    return isEnabled() && !isBlocked();
  }

  /** Returns whether its items show. */
  public boolean isOpen() {
    return state() == State.OPEN;
  }

  /** Enables it and opens it on top of any other, unless it is blocked, empty or open already. */
  public void open() {
    change(() -> {
      lifecycle.send(Event.ENABLE);
      lifecycle.send(Event.ACCEPT);
    });
  }

  /** Returns an open menu to its prompt, or disables it if it is disabled on closing. */
  public void cancel() {
    lifecycle.send(Event.CANCEL);
  }

  /**
   * Does what the accept key does. An open menu chooses its current item. A prompting one opens,
   * or, if just one item is visible, chooses that without opening or pausing.
   */
  public void accept() {
    change(() -> {
      lifecycle.refresh();
      if (state() == State.PROMPTING && visibleIds().size() > 1) {
        lifecycle.send(Event.ACCEPT);
      } else {
        choices.choose(currentId());
      }
    });
  }

  /**
   * Chooses an item. A toggle flips; a single action turns its key on and restarts its countdown.
   * Then come, in order: the key events, the new {@link #currentId()},
   * {@link MenuEvent.Kind#CURRENT_ID_CHANGED}, the actions, and closing. A value item instead moves
   * one step up, going round at its end.
   *
   * @return false if it was refused, which has no effect but a {@link MenuEvent.Kind#REFUSED}
   */
  public boolean choose(int id) {
    return choices.choose(id);
  }

  /**
   * Moves a value item by that many steps, down if negative. It never closes the menu.
   *
   * @return false if it was refused
   */
  public boolean adjust(int id, int steps) {
    return choices.adjust(id, steps);
  }

  /** Returns why the item could not be chosen even in an open menu, or nothing if it could. */
  public Optional<Refusal> refusal(int id) {
    return choices.refusal(id);
  }

  /** Returns the id that has focus, or -1 if no item is visible. */
  public int currentId() {
    return items.currentId();
  }

  /** Gives focus to a visible item, locked or not. Any other id is ignored. */
  public void setCurrentId(int id) {
    if (items.isVisible(id)) {
      change(() -> items.focus(id));
    }
  }

  /** Moves focus by that many visible items, stopping at the ends unless the menu wraps. */
  public void moveFocus(int steps) {
    List<Integer> visible = visibleIds();
    if (!visible.isEmpty()) {
      long to = (long) Math.max(0, visible.indexOf(currentId())) + steps;
      int last = visible.size() - 1;
      setCurrentId(visible.get(
          definition().wrap()
              ? Math.floorMod(to, last + 1)
              : (int) Math.max(0, Math.min(to, last))));
    }
  }

  /** Returns the ids of the items that show when it is open, in order. */
  public List<Integer> visibleIds() {
    return items.visibleIds();
  }

  /**
   * Shows or hides an item, which keeps its id and its key.
   *
   * @throws IndexOutOfBoundsException if there is no such item
   */
  public void setVisible(int id, boolean visible) {
    change(() -> items.visibility.put(items().get(id).uid(), visible));
  }

  /**
   * Runs the actions that match each toggle's and value's present state, changing nothing itself.
   * Call it after a restore on a menu of settings, and not on one whose actions spend things.
   */
  public void replayActions() {
    change(choices::replay);
  }

  /** Adds a listener for its events. */
  public Subscription addListener(Consumer<? super MenuEvent> listener) {
    return signals.listeners.add(listener);
  }

  /** Adds a listener for its choices alone. */
  public Subscription onCurrentIdChanged(ChoiceListener listener) {
    requireNonNull(listener);
    return addListener(event -> {
      if (event.kind() == MenuEvent.Kind.CURRENT_ID_CHANGED) {
        listener.currentIdChanged(event.result(), event.id());
      }
    });
  }

  /**
   * Closes it, releases its pause and listeners, and frees its id. Its keys live on, and a menu
   * added under the same id starts as a new one with this one's focus and visibility. Harmless
   * twice.
   */
  public void dispose() {
    if (state() != State.DISPOSED) {
      change(() -> {
        lifecycle.send(Event.DISPOSE);
        lifecycle.dropMasterLock();
        itemKeys.release();
        system.remove(this);
        system.keys().post(signals.listeners::clear);
      });
    }
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of(lifecycle.machine);
  }

  /**
   * Shows this menu's locks with their true and false parts, and the system's numbers and keys.
   *
   * @since 0.2.0
   */
  @Override
  public void inspect(Inspection inspection) {
    MenuValues.show(List.of(this), system.keys(), inspection);
  }

  @Override
  public String toString() {
    return id() + " " + state();
  }

  SavedMenu save() {
    long notEnabled = state() == State.DISPOSED ? SavedMenu.AS_DEFINED : 0;
    return new SavedMenu(
        isEnabled() ? lifecycle.enabledAt : notEnabled,
        isOpen() ? lifecycle.openedAt : 0,
        items.currentUid(),
        ImmutableMap.copyOf(items.visibility));
  }

  /** Takes up what was saved in silence, but is heard to open if it does so as a new menu. */
  void start(SavedMenu saved) {
    signals.silently(() -> resume(saved));
    if (saved.enabledAt() == SavedMenu.AS_DEFINED && definition().enabled()) {
      lifecycle.send(Event.ENABLE);
    }
  }

  /** Puts it in a saved state, and tells no listener. */
  void restore(SavedMenu saved) {
    signals.silently(() -> start(saved));
  }

  private void resume(SavedMenu saved) {
    lifecycle.send(Event.DISABLE);
    items.visibility.clear();
    items.visibility.putAll(saved.visibility());
    int current = items.indexOfUid(saved.current());
    items.setCurrentId(current < 0 ? definition().currentId() : current);
    lifecycle.refresh();
    if (saved.enabledAt() > 0) {
      lifecycle.enableAtPrompt();
      if (saved.openedAt() > 0) {
        lifecycle.send(Event.ACCEPT);
      }
      lifecycle.enabledAt = saved.enabledAt();
      lifecycle.openedAt = saved.openedAt();
    }
  }

  private void change(Runnable changes) {
    system.keys().batch(() -> {
      changes.run();
      lifecycle.refresh();
    });
  }
}

package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.keylock.KeySpec;
import dev.tickstate.multichecker.MulticheckerConfiguration.Event;
import dev.tickstate.multichecker.MulticheckerConfiguration.State;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One live menu, made by {@link MenuSystem#add}. It is <i>absent</i> (disabled, blocked or with no
 * visible item), <i>prompting</i> or <i>open</i>. An item's id is its index, hidden items counted.
 *
 * <p>Listeners and actions may call any method. The change applies at once, and its events queue
 * behind the current ones; only a choice waits for the one that is running. After
 * {@link #dispose()} the menu is absent for good.
 */
public final class Multichecker implements Inspectable {
  final Lifecycle lifecycle;
  final Signals signals;
  final ItemList items;
  final Actions actions;
  final Conversation conversation;
  final Exits exits;
  final ItemKeys itemKeys;
  final MenuSaver saver;
  final Choices choices;
  final MenuClock clock;
  private final MenuSystem system;

  Multichecker(MenuSystem system, MenuDefinition definition, @Nullable MenuScript script) {
    this.system = system;
    this.signals = new Signals(this, system);
    this.items = new ItemList(definition, system.keys(), signals);
    this.actions = new Actions(this, system.steps);
    this.clock = new MenuClock(this);
    this.exits = new Exits(this);
    this.conversation = new Conversation(this, script);
    this.lifecycle = new Lifecycle(this);
    this.choices = new Choices(this);
    this.itemKeys = new ItemKeys(this);
    this.saver = new MenuSaver(this);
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
   * Replaces its properties and items, as when a file is reloaded. Its state stays, unless
   * {@code enabled} or {@code blocked} has changed, and focus stays on its item or goes to the
   * nearest.
   *
   * @throws IllegalArgumentException if the id differs, or a lock or constant conflicts with
   *     another menu's
   * @throws IllegalStateException if it was disposed of
   */
  public void setDefinition(MenuDefinition definition) {
    checkState(state() != State.DISPOSED, "The menu '%s' was disposed of", id());
    checkArgument(
        definition.id().equals(id()), "The menu '%s' cannot become '%s'", id(), definition);
    Roster.refuseRivalConstants(system, List.of(definition), Set.of(id()));
    change(() -> {
      MenuDefinition old = definition();
      bind(definition, false);
      lifecycle.redefined(old);
      Roster.dropUnusedConstants(system, List.of(old));
    });
  }

  void bind(MenuDefinition definition, boolean fit) {
    itemKeys.bind(definition, fit);
    items.replace(definition);
    lifecycle.follow();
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
    lifecycle.visiting = false;
    lifecycle.send(enabled ? Event.ENABLE : Event.DISABLE);
  }

  /** Returns whether its master lock is true or the game has blocked it. */
  public boolean isBlocked() {
    return lifecycle.isBlocked();
  }

  /**
   * Blocks it whatever its master lock says, or leaves it to that lock again. Blocking closes it,
   * and unblocking leads to the prompt. It is saved with the menus.
   */
  public void setBlocked(boolean blocked) {
    change(() -> lifecycle.blockedByGame = blocked);
  }

  /** Returns whether it is enabled and not blocked. */
  public boolean isActivated() {
    return isEnabled() && !isBlocked();
  }

  /** Returns whether its lines or items show. */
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

  /** Does what the cancel key does: {@link #close()}, unless the menu is not cancellable. */
  public void cancel() {
    if (definition().cancellable()) {
      close();
    }
  }

  /**
   * Returns an open menu to its prompt, or disables it if it is disabled on closing or only a jump
   * enabled it. In the middle of a reply, the item's jump is still made, as on any other closing.
   *
   * @since 0.2.0
   */
  public void close() {
    lifecycle.send(Event.CANCEL);
  }

  /**
   * Closes it and, once its closing actions have run, opens another from its first line. If that
   * one is blocked or empty, nothing opens.
   *
   * @throws IllegalArgumentException if there is no such menu; nothing then changes
   * @since 0.2.0
   */
  public void goTo(String menuId) {
    exits.jump(menuId, Set.of());
  }

  /**
   * Returns the line that waits for the player. While there is one, no item shows.
   *
   * @since 0.2.0
   */
  public Optional<MenuLine> line() {
    return conversation.isWaiting() ? lastLine() : Optional.empty();
  }

  /**
   * Returns the latest line of an open menu, which the items that now show may be answers to.
   *
   * @since 0.2.0
   */
  public Optional<MenuLine> lastLine() {
    return conversation.latest();
  }

  /**
   * Returns how long its present line or items have shown. That time runs in
   * {@link MenuSystem#tick} while it is the top open menu, is not {@linkplain #setCovered covered},
   * and only menus pause the game.
   *
   * @since 0.3.0
   */
  public Duration timeShown() {
    return clock.shown();
  }

  /**
   * Sets {@link #timeShown()}, as to complete a line or to give more time for a choice.
   *
   * @throws IllegalArgumentException if it is negative or above {@link KeySpec#MAX_TIMER}
   * @since 0.3.0
   */
  public void setTimeShown(Duration time) {
    clock.set(MenuProperties.checkTime(time));
  }

  /**
   * Returns the time that is left for a choice, while items show under a time limit.
   *
   * @since 0.3.0
   */
  public Optional<Duration> timeLeft() {
    return clock.timeLeft();
  }

  /**
   * Says whether something else hides it from the player, so that its time stands still. A menu
   * stack does this by itself, and closing the menu ends it.
   *
   * @since 0.3.0
   */
  public void setCovered(boolean covered) {
    clock.covered = covered;
  }

  /**
   * Does what the accept key does. An open menu moves past its line, or else chooses its current
   * item. A prompting one opens, or, if it has no lines and just one item is visible, chooses that
   * without opening or pausing.
   */
  public void accept() {
    system.refresh();
    change(() -> {
      lifecycle.refresh();
      if (conversation.isWaiting()) {
        system.steps.run(conversation::advance, true);
      } else if (state() == State.PROMPTING
          && (conversation.speaks() || visibleIds().size() > 1)) {
        lifecycle.send(Event.ACCEPT);
      } else {
        choices.choose(currentId());
      }
    });
  }

  /**
   * Chooses an item. A toggle flips; a single action turns its key on and restarts its countdown.
   * Then come, in order: the key events, the new {@link #currentId()},
   * {@link MenuEvent.Kind#CURRENT_ID_CHANGED}, the actions, the reply, and closing or jumping. A
   * value item instead moves one step up, going round at its end.
   *
   * <p>A choice is one indivisible step. Asked for during another, it waits until that is complete
   * and its lock is tested then. {@link MenuSystem#snapshot()} never holds half of it.
   *
   * @return false if it was refused, which has no effect but a {@link MenuEvent.Kind#REFUSED}; for
   *     one that waits, whether it would be accepted now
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

  /** Returns the ids of the items that show when it is open, in order; none while a line waits. */
  public List<Integer> visibleIds() {
    return conversation.isWaiting() ? List.of() : items.visibleIds();
  }

  /**
   * Shows or hides an item, which keeps its id and its key.
   *
   * @throws IndexOutOfBoundsException if there is no such item
   */
  public void setVisible(int id, boolean visible) {
    change(() -> items.setVisible(items().get(id).uid(), visible));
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

  private void change(Runnable changes) {
    system.keys().batch(() -> {
      changes.run();
      lifecycle.refresh();
    });
  }
}

package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.loop.Pauses;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.world.Fields;
import dev.tickstate.fsm.world.Saved;
import dev.tickstate.fsm.world.Timed;
import dev.tickstate.keylock.KeyEvent;
import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.multichecker.MulticheckerConfiguration.State;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All the menus of a game, with the keys, pauses and functions that they share. It belongs to one
 * thread.
 *
 * <p>Open menus stack: the one opened last takes the input, and those beneath keep their focus and
 * pause. With none open, the one enabled last prompts.
 */
public final class MenuSystem implements Inspectable, Saved, Timed {
  final Engine engine;
  final MenuListeners<MenuEvent> listeners = new MenuListeners<>();
  final MenuListeners<Map.Entry<Multichecker, MenuLine>> lineListeners = new MenuListeners<>();
  final Steps steps;
  final PropertyBridge properties;
  final SystemSaver saver;
  private final KeyRegistry keys;
  private final Pauses pauses;
  private final ActionScope actions = new ActionScope();
  private final Map<String, Multichecker> menus = new LinkedHashMap<>();
  private final Map<String, StateKeys<?>> stateKeys = new LinkedHashMap<>();
  private final DialogueLog dialogue;

  /** The last place that was given in the order of enabling and opening. */
  long order;

  /** Creates a system with a key registry and pauses of its own, on {@link Engine#byDefault()}. */
  public MenuSystem() {
    this(builder());
  }

  private MenuSystem(Builder builder) {
    this.engine = builder.engine;
    this.keys = builder.keys == null ? new KeyRegistry() : builder.keys;
    this.pauses = builder.pauses == null ? new Pauses() : builder.pauses;
    this.dialogue = new DialogueLog(new LinePicker(keys, builder.seed));
    this.saver = new SystemSaver(this, keys, dialogue);
    this.steps = new Steps(this, keys);
    this.properties = new PropertyBridge(actions, keys);
    keys.whenEventsAreDropped(() -> {
      steps.settled();
      menus().forEach(menu -> menu.signals.silently(menu.conversation::abandon));
    });
    keys.addListener(event -> {
      if (event.kind() == KeyEvent.Kind.RESTORED) {
        menus().forEach(menu -> menu.lifecycle.refresh());
      }
    });
  }

  /** Returns a builder, for sharing the game's keys or pauses, or for another engine. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns the keys and numbers that locks read and actions set. */
  public KeyRegistry keys() {
    return keys;
  }

  /** Returns the holds that stop time. */
  public Pauses pauses() {
    return pauses;
  }

  /**
   * Returns the backlog and the lines that the player has seen.
   *
   * @since 0.3.0
   */
  public DialogueLog dialogue() {
    return dialogue;
  }

  /**
   * Returns the seed that its builder was given.
   *
   * @since 0.3.0
   */
  public long seed() {
    return dialogue.picker.seed();
  }

  /** Returns where the game registers what {@link DynamicExpression}s may use. */
  public ActionScope actions() {
    return actions;
  }

  /**
   * Binds a read-only key {@code name.state} for each state of a machine, active while the machine
   * is in that state. A state whose name has capitals is also bound in lower case, so a lock may
   * say {@code quest.ready} for {@code READY}. Binding the name again replaces the machine. States
   * that a reload adds or renames are bound at the next tick or choice.
   *
   * @return the bindings, as {@link KeyRegistry#bindKey} gives one
   * @since 0.3.0
   */
  public <S> Subscription bindStates(String name, MachineView<S, ?> machine) {
    StateKeys<S> bound = new StateKeys<>(keys, name, machine);
    stateKeys.put(name, bound);
    bound.followChart();
    return () -> {
      stateKeys.remove(name, bound);
      bound.close();
    };
  }

  /** Brings the menus in line with the game's own values. */
  void refresh() {
    properties.retry();
    for (StateKeys<?> bound : List.copyOf(stateKeys.values())) {
      bound.followChart();
    }
    keys.refresh();
  }

  /**
   * Brings a menu to life: declares its items' keys and gives unset keys and numbers their starting
   * values, running no action. If a restored save knew the menu, it is as it was saved.
   *
   * @throws IllegalArgumentException if the id is in use, or an item's UID has another lock, or a
   *     constant another value
   */
  public Multichecker add(MenuDefinition definition) {
    return create(definition, null);
  }

  /**
   * As {@link #add(MenuDefinition)}, for a menu whose lines and items come from a script.
   *
   * @throws SaveException if a restored save holds a state that the script refuses
   * @since 0.2.0
   */
  public Multichecker add(MenuDefinition definition, MenuScript script) {
    return create(definition, requireNonNull(script));
  }

  private Multichecker create(MenuDefinition definition, @Nullable MenuScript script) {
    String id = definition.id();
    checkArgument(!menus.containsKey(id), "There is a menu '%s' already", id);
    Roster.refuseRivalConstants(this, List.of(definition), Set.of());
    if (script != null) {
      script.restore(saver.savedScript(id));
    }
    Multichecker menu = new Multichecker(this, definition, script);
    keys.batch(() -> {
      menu.itemKeys.bind(definition, steps.restores() > 0);
      menu.lifecycle.follow();
      menus.put(id, menu);
      menu.saver.start(saver.takeSaved(id));
    });
    return menu;
  }

  /**
   * Exchanges some menus for others, all or nothing, as when a file is read again. A menu whose id
   * is in both lists keeps its state, its focus and its line; one that is only in the first is
   * disposed of, and one only in the second is added. Values and radio groups are brought within
   * their new limits, running no action. During a choice, it waits until that is complete.
   *
   * @throws IllegalArgumentException if an id, lock or constant conflicts; nothing then changes
   * @since 0.2.0
   */
  public void replace(List<MenuDefinition> old, List<MenuDefinition> fresh) {
    Roster roster = new Roster(this, old, fresh);
    roster.check();
    steps.run(roster::apply);
  }

  /** Returns the menu with that id, if there is one. */
  public Optional<Multichecker> find(String id) {
    return Optional.ofNullable(menus.get(id));
  }

  /**
   * Returns the menu with that id.
   *
   * @throws IllegalArgumentException if there is none
   */
  public Multichecker menu(String id) {
    return find(id)
        .orElseThrow(() ->
            new IllegalArgumentException("There is no menu '" + id + "' in " + menus.keySet()));
  }

  /** Returns every menu, in the order added. */
  public List<Multichecker> menus() {
    return List.copyOf(menus.values());
  }

  /** Returns the open menus, from the bottom of the stack to the top. */
  public List<Multichecker> openMenus() {
    return menus.values().stream()
        .filter(Multichecker::isOpen)
        .sorted(Comparator.comparingLong(menu -> menu.lifecycle.openedAt))
        .toList();
  }

  /**
   * Returns the menu that takes input: the top open one, or else the prompting one enabled last.
   */
  public Optional<Multichecker> current() {
    List<Multichecker> open = openMenus();
    if (!open.isEmpty()) {
      return Optional.of(open.get(open.size() - 1));
    }
    return menus.values().stream()
        .filter(menu -> menu.state() == State.PROMPTING)
        .max(Comparator.comparingLong(menu -> menu.lifecycle.enabledAt));
  }

  /**
   * Follows the bound values, and lets time pass for the top menu's line or choice, and for the
   * keys' countdowns unless a pause is held. Call it every tick, paused or not, in place of
   * {@link KeyRegistry#tick}.
   *
   * @throws IllegalArgumentException if the time is negative
   */
  @Override
  public void tick(Duration elapsed) {
    checkArgument(!elapsed.isNegative(), "Time cannot run backward by %s", elapsed);
    refresh();
    for (Multichecker menu : menus()) {
      menu.conversation.catchUp();
      menu.lifecycle.machine.tick();
    }
    if (!pauses.isPaused()) {
      keys.tick(elapsed);
    }
    if (!pauses.stopsMenus()) {
      current().filter(Multichecker::isOpen).ifPresent(top -> top.clock.tick(elapsed));
    }
  }

  /**
   * Adds a listener for the events of every menu; it runs after the menu's own. What a listener
   * throws reaches the caller once the choice is complete.
   */
  public Subscription addListener(Consumer<? super MenuEvent> listener) {
    return listeners.add(listener);
  }

  /**
   * Adds a listener that hears each line of dialogue as it comes up, but not through a restore.
   *
   * @since 0.2.0
   */
  public Subscription addLineListener(BiConsumer<? super Multichecker, ? super MenuLine> listener) {
    requireNonNull(listener);
    return lineListeners.add(spoken -> listener.accept(spoken.getKey(), spoken.getValue()));
  }

  /**
   * Runs a task once the choice that is running, and all that it sets off, is complete; at once
   * outside a listener or action. A listener that saves each choice does so here.
   *
   * @since 0.2.0
   */
  public void afterChoice(Runnable task) {
    keys.whenSettled(task);
  }

  /**
   * Returns the state of the keys and menus, including saved menus that were never added. While a
   * choice still has an action to begin, it is the state before that choice; see
   * {@link #afterChoice}.
   */
  public MenuSnapshot snapshot() {
    return steps.snapshot();
  }

  /**
   * Replaces the state of the keys and menus. What the snapshot lacks takes its default, and lock
   * results and pauses are derived again. It runs no action or reset and sends no menu event; the
   * key registry sends one {@link KeyEvent.Kind#RESTORED}. See {@link Multichecker#replayActions}.
   *
   * <p>Values and radio groups are brought within their limits. A choice whose actions have not
   * begun is undone, and they do not run. If the save was made between a choice and its jump, and
   * no line of the reply is left, the jump is made next, with its actions and events.
   *
   * @throws SaveException if a {@link MenuScript} refuses its state; nothing then changes
   */
  public void restore(MenuSnapshot snapshot) {
    saver.restore(snapshot);
  }

  /** Returns the machines of the enabled menus, that of {@link #current()} first. */
  @Override
  public List<MachineView<?, ?>> machines() {
    return Stream.concat(current().stream(), menus.values().stream())
        .filter(Multichecker::isEnabled)
        .distinct()
        .flatMap(menu -> menu.machines().stream())
        .toList();
  }

  /**
   * Shows each lock with its true and false parts, the current menu's first; then numbers and keys.
   *
   * @since 0.2.0
   */
  @Override
  public void inspect(Inspection inspection) {
    List<Multichecker> currentFirst =
        Stream.concat(current().stream(), menus.values().stream()).distinct().toList();
    MenuValues.show(currentFirst, keys, inspection);
  }

  /**
   * Follows the bound values that a {@code GameWorld} or the game has changed.
   *
   * @since 0.3.0
   */
  @Override
  public void catchUp() {
    refresh();
  }

  /**
   * Refuses a world's save or checkpoint while a choice still has an action to begin. It would hold
   * the menus from before the choice, and the game's fields from the middle of it.
   *
   * @since 0.3.0
   */
  @Override
  public void checkSettled() {
    checkState(
        !steps.isHidden(),
        "A world cannot be saved or checkpointed in the middle of a menu choice. Do it inside"
            + " MenuSystem.afterChoice, or in the item's last action");
  }

  /**
   * Lists its snapshot, so that a {@code GameWorld} saves and rewinds the keys and menus.
   *
   * @since 0.3.0
   */
  @Override
  public void fields(Fields f) {
    f.snapshot("menus", this::snapshot, this::restore, MenuSnapshot.codec());
  }

  long nextOrder() {
    return ++order;
  }

  void remove(Multichecker disposed) {
    menus.remove(disposed.id());
    saver.putAway(disposed);
  }

  /** The options of a system. */
  public static final class Builder {
    private Engine engine = Engine.byDefault();
    private @Nullable KeyRegistry keys;
    private @Nullable Pauses pauses;
    private long seed;

    private Builder() {}

    /** Sets the engine of every menu's machine; {@link Engine#byDefault()} unless set. */
    public Builder engine(Engine engine) {
      this.engine = requireNonNull(engine);
      return this;
    }

    /** Shares the game's key registry, which then keeps the system alive. */
    public Builder keys(KeyRegistry keys) {
      this.keys = requireNonNull(keys);
      return this;
    }

    /** Shares the game's pauses, such as those of its loop. */
    public Builder pauses(Pauses pauses) {
      this.pauses = requireNonNull(pauses);
      return this;
    }

    /**
     * Seeds the generator of a new game, which picks lines from groups and serves {@code random()};
     * 0 unless set. A save carries the generator on.
     *
     * @since 0.3.0
     */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** Returns a system with no menu. */
    public MenuSystem build() {
      return new MenuSystem(this);
    }
  }
}

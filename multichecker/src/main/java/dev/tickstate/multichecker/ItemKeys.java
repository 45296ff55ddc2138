package dev.tickstate.multichecker;

import dev.tickstate.keylock.KeyEvent;
import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.keylock.KeySpec;
import dev.tickstate.keylock.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Ties a menu's items to the key registry: declares their keys and answers their changes. */
final class ItemKeys {
  private final MenuSystem system;
  private final KeyRegistry keys;
  private final Steps steps;
  private final Actions actions;
  private final Runnable refresh;
  private final List<Subscription> listeners = new ArrayList<>();
  private List<KeySpec> declared = List.of();
  private Subscription claim = () -> {};
  private int generation;

  ItemKeys(Multichecker menu) {
    this.system = menu.system();
    this.keys = menu.system().keys();
    this.steps = menu.system().steps;
    this.actions = menu.actions;
    this.refresh = menu.lifecycle::refresh;
  }

  /**
   * Replaces the items. If a lock conflicts with another menu's, nothing changes.
   *
   * @param fit whether to bring values and radio groups within their limits
   */
  void bind(MenuDefinition menu, boolean fit) {
    system.properties.noteNamesOf(menu);
    Set<String> starting = RadioRules.startingOn(menu.items(), keys::hasKey, keys::isActivated);
    starting.removeIf(keys::isBound);
    List<KeySpec> specs = menu.items().stream().map(MulticheckerItem::key).toList();
    // Only a known key can conflict. A new one waits for the starting values that its lock reads,
    // or it would be blocked for a moment and reset.
    declare(specs.stream().filter(spec -> keys.hasKey(spec.uid())).toList());
    stopListening();
    menu.constants().forEach(keys::setConstant);
    if (fit) {
      fit(menu);
    }
    menu.properties().startingNumbers().forEach((name, value) -> {
      if (!keys.hasNumber(name)) {
        keys.setNumber(name, value);
      }
    });
    starting.forEach(uid -> keys.setActivated(uid, true));
    declare(specs);
    starting.forEach(keys::renew);
    // Listening begins behind the events of the starting values, which must run no action.
    int bound = generation;
    keys.post(() -> {
      if (bound == generation) {
        menu.items().forEach(item -> listen(item, menu.items()));
      }
    });
  }

  private void fit(MenuDefinition menu) {
    RadioRules.surplus(menu.items(), keys::isActivated).stream()
        .filter(uid -> !keys.isBound(uid))
        .forEach(uid -> keys.setActivated(uid, false));
    ItemValue.byNumber(List.of(menu)).forEach((name, own) -> {
      double now = keys.number(name);
      if (keys.hasNumber(name)
          && !keys.isConstant(name)
          && !keys.isBound(name)
          && ItemValue.nearest(own, now) != now) {
        // A number that several menus show may have any value that one of them allows.
        List<ItemValue> ranges =
            new ArrayList<>(ItemValue.byNumber(Roster.staying(system, Set.of(menu.id())))
                .getOrDefault(name, List.of()));
        ranges.addAll(own);
        keys.setNumber(name, ItemValue.nearest(ranges, now));
      }
    });
  }

  /** Lets other declarations replace its locks, until it is bound again or reclaims them. */
  void dropClaim() {
    claim.close();
  }

  void reclaim() {
    declare(declared);
  }

  void release() {
    claim.close();
    stopListening();
  }

  private void declare(List<KeySpec> specs) {
    claim.close();
    try {
      claim = keys.declare(specs);
      declared = specs;
    } catch (IllegalArgumentException conflict) {
      claim = keys.declare(declared);
      throw conflict;
    }
  }

  /** The old items still hear the events that were already waiting. */
  private void stopListening() {
    generation++;
    keys.post(() -> {
      listeners.forEach(Subscription::close);
      listeners.clear();
    });
  }

  private void listen(MulticheckerItem item, List<MulticheckerItem> siblings) {
    listeners.add(keys.addListener(item.uid(), event -> {
      switch (event.kind()) {
        case ACTIVATED -> {
          if (keys.isActivated(item.uid())) {
            RadioRules.makeRoomFor(item, siblings, keys);
          }
          turned(item, item.onPressed());
        }
        case DEACTIVATED -> turned(item, item.onReleased());
        case BLOCKED, UNBLOCKED -> keys.post(refresh);
        default -> {}
      }
    }));
    item.value()
        .ifPresent(value -> listeners.add(keys.addListener(value.number(), event -> {
          if (event.kind() == KeyEvent.Kind.NUMBER_CHANGED) {
            answer(item, item.onChanged());
          }
        })));
  }

  /** Posting puts a toggle's actions behind the signal of the choice that caused them. */
  private void turned(MulticheckerItem item, List<MenuAction> due) {
    if (item.toggled()) {
      answer(item, due);
    }
    keys.post(refresh);
  }

  private void answer(MulticheckerItem item, List<MenuAction> due) {
    if (!steps.isOvertaken()) {
      steps.answer(item);
      keys.post(actions.promise(item, due));
    }
  }
}

package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.keylock.KeySpec;
import dev.tickstate.keylock.Subscription;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Exchanges some of a system's menus for others, having checked that all can live side by side. */
final class Roster {
  private final MenuSystem system;
  private final KeyRegistry keys;
  private final Set<String> outgoing = new TreeSet<>();
  private final Map<String, MenuDefinition> incoming = new LinkedHashMap<>();

  Roster(MenuSystem system, List<MenuDefinition> old, List<MenuDefinition> fresh) {
    this.system = system;
    this.keys = system.keys();
    old.forEach(menu -> outgoing.add(menu.id()));
    for (MenuDefinition menu : fresh) {
      checkArgument(incoming.put(menu.id(), menu) == null, "Two menus have the id '%s'", menu);
    }
  }

  /** Throws what {@link #apply} would, but for a conflict with a lock that the game declared. */
  void check() {
    for (String id : incoming.keySet()) {
      checkArgument(
          outgoing.contains(id) || system.find(id).isEmpty(), "There is a menu '%s' already", id);
    }
    refuseRivalConstants(system, List.copyOf(incoming.values()), outgoing);
    KeyRegistry trial = new KeyRegistry();
    staying(system, outgoing).forEach(menu -> trial.declare(specsOf(List.of(menu))));
    trial.declare(specsOf(List.copyOf(incoming.values())));
  }

  void apply() {
    check();
    List<Multichecker> old =
        system.menus().stream().filter(menu -> outgoing.contains(menu.id())).toList();
    List<MenuDefinition> oldDefinitions =
        old.stream().map(Multichecker::definition).toList();
    Subscription claim = claimLocks(old);
    oldDefinitions.stream()
        .flatMap(menu -> menu.constants().keySet().stream())
        .filter(name -> incoming.values().stream()
            .anyMatch(menu -> ItemKeys.initialNumbers(menu).containsKey(name)))
        .forEach(keys::removeConstant);
    incoming.values().forEach(menu -> menu.constants().forEach(keys::setConstant));
    List<MenuDefinition> added = new ArrayList<>();
    for (MenuDefinition definition : incoming.values()) {
      system
          .find(definition.id())
          .ifPresentOrElse(menu -> menu.bind(definition, true), () -> added.add(definition));
    }
    old.stream().filter(menu -> !incoming.containsKey(menu.id())).forEach(Multichecker::dispose);
    added.forEach(system::add);
    // No menu looks at the keys until all have their new items, or one might close in passing.
    for (Multichecker menu : old) {
      menu.conversation.redefined();
      menu.lifecycle.refresh();
    }
    dropUnusedConstants(system, oldDefinitions);
    claim.close();
  }

  /** Gives the known keys their new locks as one change, which is the last thing that can fail. */
  private Subscription claimLocks(List<Multichecker> old) {
    old.forEach(menu -> menu.itemKeys.dropClaim());
    try {
      return keys.declare(specsOf(List.copyOf(incoming.values())).stream()
          .filter(spec -> keys.hasKey(spec.uid()))
          .toList());
    } catch (IllegalArgumentException conflict) {
      old.forEach(menu -> menu.itemKeys.reclaim());
      throw conflict;
    }
  }

  private static List<KeySpec> specsOf(List<MenuDefinition> menus) {
    return menus.stream()
        .flatMap(menu -> menu.items().stream())
        .map(MulticheckerItem::key)
        .toList();
  }

  static List<MenuDefinition> staying(MenuSystem system, Set<String> leaving) {
    return system.menus().stream()
        .filter(menu -> !leaving.contains(menu.id()))
        .map(Multichecker::definition)
        .toList();
  }

  static void refuseRivalConstants(
      MenuSystem system, List<MenuDefinition> fresh, Set<String> leaving) {
    if (fresh.stream().allMatch(menu -> menu.constants().isEmpty())) {
      return;
    }
    Map<String, Double> values = new TreeMap<>();
    staying(system, leaving).forEach(menu -> values.putAll(menu.constants()));
    fresh.forEach(menu -> menu.constants().forEach((name, value) -> {
      Double first = values.putIfAbsent(name, value);
      checkArgument(
          first == null || first.equals(value),
          "The constant '%s' is %s and cannot also be %s",
          name,
          ActionArguments.show(first),
          ActionArguments.show(value));
    }));
  }

  static void dropUnusedConstants(MenuSystem system, List<MenuDefinition> old) {
    old.stream()
        .flatMap(menu -> menu.constants().keySet().stream())
        .filter(name -> system.menus().stream()
            .noneMatch(menu -> menu.definition().constants().containsKey(name)))
        .forEach(system.keys()::removeConstant);
  }
}

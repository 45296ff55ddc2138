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
    // Saves then get the state before it, and no menu that opens takes a copy of its own.
    system.steps.hideFromSaves();
    system.steps.owe(1);
    try {
      exchange();
    } finally {
      system.steps.pay(1);
    }
  }

  private void exchange() {
    List<Multichecker> old =
        system.menus().stream().filter(menu -> outgoing.contains(menu.id())).toList();
    List<MenuDefinition> oldDefinitions =
        old.stream().map(Multichecker::definition).toList();
    Subscription claim = claimLocks(old);
    Set<String> ordinary = new TreeSet<>();
    incoming
        .values()
        .forEach(menu -> ordinary.addAll(menu.properties().startingNumbers().keySet()));
    oldDefinitions.stream()
        .flatMap(menu -> menu.constants().keySet().stream())
        .filter(ordinary::contains)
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
    for (int i = 0; i < old.size(); i++) {
      if (incoming.containsKey(old.get(i).id())) {
        old.get(i).lifecycle.redefined(oldDefinitions.get(i));
      }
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
    KeyRegistry keys = system.keys();
    Map<String, Double> values = new TreeMap<>();
    // Going through every menu is slow, and only a constant with another value can be a rival.
    if (fresh.stream()
        .flatMap(menu -> menu.constants().entrySet().stream())
        .anyMatch(
            own -> keys.isConstant(own.getKey()) && keys.number(own.getKey()) != own.getValue())) {
      staying(system, leaving).forEach(menu -> values.putAll(menu.constants()));
    }
    fresh.forEach(menu -> menu.constants().forEach((name, value) -> {
      checkArgument(
          !keys.isBound(name), "'%s' is bound to the game and cannot be a constant", name);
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
    Set<String> unused = new TreeSet<>();
    old.forEach(menu -> unused.addAll(menu.constants().keySet()));
    if (!unused.isEmpty()) {
      system
          .menus()
          .forEach(menu -> menu.definition().constants().keySet().forEach(unused::remove));
      unused.forEach(system.keys()::removeConstant);
    }
  }
}

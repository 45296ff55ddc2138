package dev.tickstate.multichecker.file;

import com.google.common.collect.Sets;
import dev.tickstate.fsm.yaml.Spelling;
import dev.tickstate.keylock.LockExpression;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MulticheckerItem;
import dev.tickstate.multichecker.internal.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The names that some menus declare, set and read. */
final class Vocabulary {
  /** Each suggestion compares with every name in the file, so only so many are looked for. */
  private static final int MAX_SEARCHES = 200;

  final Map<String, MenuDefinition> menus = new LinkedHashMap<>();
  final Set<String> uids = new LinkedHashSet<>();
  final Set<String> numbers = new LinkedHashSet<>();
  final Set<String> constants = new LinkedHashSet<>();
  final Set<String> gameKeys = new LinkedHashSet<>();
  final Set<String> assigned = new LinkedHashSet<>();

  /** What a lock reads, or an action other than one that assigns that very name. */
  final Set<String> read = new LinkedHashSet<>();

  private int searches;
  private @Nullable Map<String, List<String>> rings;

  Vocabulary(List<MenuReader.Menu> all, List<WrittenAction> actions) {
    for (MenuReader.Menu written : all) {
      MenuDefinition menu = written.definition();
      menus.put(menu.id(), menu);
      gameKeys.addAll(written.gameKeys());
      numbers.addAll(menu.initialNumbers().keySet());
      constants.addAll(menu.constants().keySet());
      noteReads(menu.blockedWhen());
      menu.lines().forEach(line -> noteReads(line.condition()));
      for (MulticheckerItem item : menu.items()) {
        uids.add(item.uid());
        item.value().ifPresent(value -> numbers.add(value.number()));
        noteReads(item.availableWhen());
        item.lines().forEach(line -> noteReads(line.condition()));
      }
    }
    numbers.addAll(constants);
    for (WrittenAction action : actions) {
      List<String> own = action.tree().assignedNames();
      assigned.addAll(own);
      for (Node node : action.tree().flattened()) {
        if (node instanceof Node.Name name && !own.contains(name.path())) {
          read.add(name.path());
        }
      }
    }
  }

  private void noteReads(LockExpression lock) {
    read.addAll(lock.keys());
    read.addAll(lock.numbers());
  }

  /** Returns the ring of menus without items that starts at that one, once for each ring. */
  List<String> ringThrough(String id) {
    if (rings == null) {
      rings = new TreeMap<>();
      Set<String> visited = new TreeSet<>();
      for (MenuDefinition start : menus.values()) {
        List<String> path = new ArrayList<>();
        MenuDefinition at = start;
        for (;
            at != null && at.items().isEmpty() && visited.add(at.id());
            at = menus.get(at.goTo())) {
          path.add(at.id());
        }
        if (at != null && path.contains(at.id())) {
          rings.put(at.id(), path.subList(path.indexOf(at.id()), path.size()));
        }
      }
    }
    return rings.getOrDefault(id, List.of());
  }

  Set<String> declared() {
    return Sets.union(Sets.union(numbers, gameKeys), uids);
  }

  /** Returns what is wrong with naming that menu, if anything. */
  Optional<String> adviceOnMenu(String id) {
    if (menus.containsKey(id) || gameKeys.contains(id)) {
      return Optional.empty();
    }
    return Optional.of(
        "names the unknown menu '" + id + "'; "
            + meant(id, menus.keySet())
                .map(Spelling::offer)
                .orElse(
                    "if another file has it, check them together, and if the game adds it, list it under game_keys"));
  }

  /** Returns another of the known names that is so like this one that it may have been meant. */
  Optional<String> meant(String name, Collection<String> known) {
    return ++searches > MAX_SEARCHES
        ? Optional.empty()
        : Spelling.near(
            name, known.stream().filter(other -> !other.equals(name)).toList());
  }
}

package dev.tickstate.multichecker.file;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.tickstate.fsm.yaml.Fields;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.Spelling;
import dev.tickstate.fsm.yaml.Values;
import dev.tickstate.keylock.KeySpec;
import dev.tickstate.keylock.LockAnalysis;
import dev.tickstate.keylock.LockExpression;
import dev.tickstate.keylock.LockSyntaxException;
import dev.tickstate.multichecker.ActionScope;
import dev.tickstate.multichecker.DynamicExpression;
import dev.tickstate.multichecker.MenuAction;
import dev.tickstate.multichecker.MenuLine;
import dev.tickstate.multichecker.MulticheckerItem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Looks through a file's locks for what loads but cannot be meant. */
final class LockWarnings {
  /** Each suggestion compares with every name in the file, so only the first warnings get one. */
  private static final int MAX_SUGGESTIONS = 20;

  static final String LIST_IT = "if the game sets it, list it under game_keys";

  /** A lock's owner in words, and where the lock is written. */
  private record Owner(String words, Place place) {}

  private final List<KeySpec> specs = new ArrayList<>();
  private final List<KeySpec> assigned = new ArrayList<>();
  private final Map<String, Owner> owners = new LinkedHashMap<>();
  private final Set<String> setElsewhere = new LinkedHashSet<>();
  private final Set<String> uids = new LinkedHashSet<>();
  private final Set<String> numbers = new LinkedHashSet<>();

  /** For each name, the UIDs of the items whose pressed actions assign it. */
  private final Map<String, List<String>> setters = new LinkedHashMap<>();

  private final List<MenuWarning> warnings = new ArrayList<>();

  LockWarnings(List<MenuReader.Menu> menus, @Nullable ActionScope game) {
    for (MenuReader.Menu menu : menus) {
      setElsewhere.addAll(menu.gameKeys());
      numbers.addAll(menu.definition().initialNumbers().keySet());
      numbers.addAll(menu.definition().constants().keySet());
      WrittenAction.of(menu.definition(), "", menu.fields())
          .forEach(action -> setElsewhere.addAll(action.tree().assignedNames()));
      addConditions(menu.definition().lines(), menu.fields());
      for (int i = 0; i < menu.items().size(); i++) {
        addItem(menu.definition().items().get(i), menu.items().get(i));
      }
      addMasterLock(menu);
    }
    setElsewhere.addAll(numbers);
    Set<String> provided = new TreeSet<>(game == null ? List.of() : game.propertyNames());
    menus.forEach(menu -> provided.addAll(menu.gameKeys()));
    for (KeySpec spec : specs) {
      // What the game provides as 'quest' includes 'quest.ready'.
      Sets.union(spec.lock().keys(), spec.lock().numbers()).stream()
          .filter(name -> provided.contains(name.replaceFirst("(?s)\\..*", "")))
          .forEach(setElsewhere::add);
    }
    setters.forEach(this::addAssigned);
  }

  /** What actions set is within reach once one of their items is, as if that were its lock. */
  private void addAssigned(String name, List<String> items) {
    if (uids.contains(name) || items.size() > LockExpression.MAX_EXACT_CONDITIONS) {
      setElsewhere.add(name);
    } else {
      String anyOf = IntStream.range(0, items.size())
          .mapToObj(Integer::toString)
          .collect(Collectors.joining("|"));
      assigned.add(KeySpec.of(name).withLock(LockExpression.parse(anyOf, items)));
    }
  }

  private void addItem(MulticheckerItem item, Fields fields) {
    specs.add(item.key());
    uids.add(item.uid());
    addConditions(item.lines(), fields);
    if (!item.availableWhen().isBlank()) {
      owners.putIfAbsent(
          item.uid(), new Owner("the item '" + item + "'", fields.placeOf("lock_expression")));
    } else if (!fields.get("lock_keys", Values::names, List.of()).isEmpty()) {
      warn(
          fields.placeOf("lock_keys"),
          "the item '" + item + "' has lock_keys but no lock_expression, so it is never locked");
    }
    if (item.resetWhenBlocked().isEmpty() && fields.get("reset_value", Values::flag, false)) {
      warn(
          fields.placeOf("reset_value"),
          "the item '" + item + "' has a reset_value but not reset_when_blocked, so never resets");
    }
    if (item.initiallyOn()) {
      setElsewhere.add(item.uid());
    }
    item.value().ifPresent(value -> numbers.add(value.number()));
    for (MenuAction action : item.onPressed()) {
      for (String name : ((DynamicExpression) action).assignedNames()) {
        setters.computeIfAbsent(name, any -> new ArrayList<>()).add(item.uid());
      }
    }
    // A replay runs these whatever the item's lock says.
    for (MenuAction action : Iterables.concat(item.onReleased(), item.onChanged())) {
      setElsewhere.addAll(((DynamicExpression) action).assignedNames());
    }
  }

  /** A line's condition is analysed as one more key, under a name that no file can have. */
  private void addConditions(List<MenuLine> lines, Fields fields) {
    for (WrittenLine written : WrittenLine.of(lines, fields)) {
      if (!written.line().condition().isBlank()) {
        String uid = "  " + specs.size();
        Place place = LineReader.placeOf(written.value(), "condition");
        owners.put(uid, new Owner("the condition of a line", place));
        specs.add(KeySpec.of(uid).withLock(written.line().condition()));
      }
    }
  }

  /** A menu opens when its master lock is false, so the negation is analysed as one more key. */
  private void addMasterLock(MenuReader.Menu menu) {
    LockExpression master = menu.definition().blockedWhen();
    if (!master.isBlank()) {
      // Names are stripped when read, so none in the file can start with a space.
      String uid = " " + menu.definition().id();
      Owner owner = new Owner(
          "the menu '" + menu.definition() + "'", menu.fields().placeOf("blocked_expression"));
      owners.put(uid, owner);
      try {
        specs.add(KeySpec.of(uid).withLock(master.negated()));
      } catch (LockSyntaxException atTheLimit) {
        warn(owner, " has a master lock too large to analyse");
      }
    } else if (!menu.fields().list("blocked_keys").isEmpty()) {
      warn(
          menu.fields().placeOf("blocked_keys"),
          "the menu '" + menu.definition()
              + "' has blocked_keys but no blocked_expression, so they never block it");
    }
  }

  List<MenuWarning> find() {
    List<KeySpec> all = ImmutableList.copyOf(Iterables.concat(specs, assigned));
    for (LockAnalysis.Finding finding : LockAnalysis.of(all, setElsewhere)) {
      Owner owner = owners.get(finding.uid());
      if (owner == null) {
        // An assigned name is out of reach only because of items that have their own warnings.
        continue;
      }
      switch (finding.kind()) {
        case UNKNOWN_KEYS -> finding.keys().forEach(key -> unknown(owner, "key", key));
        case CONTRADICTION -> warn(owner, " can never open, whatever the keys and numbers are");
        case UNREACHABLE -> unreachable(owner, finding.keys());
        case UNDECIDED ->
          warn(
              owner,
              " has more than " + LockExpression.MAX_EXACT_CONDITIONS
                  + " conditions, and a bounded search could not tell whether it ever opens");
      }
    }
    specs.stream().filter(spec -> !spec.lock().isBlank()).forEach(this::checkNumbers);
    return warnings;
  }

  private void unreachable(Owner owner, List<String> keys) {
    warn(
        owner,
        " can never open, because nothing can unlock " + String.join(" or ", keys)
            + (uids.containsAll(keys) ? "" : "; " + LIST_IT));
  }

  private void checkNumbers(KeySpec spec) {
    Owner owner = requireNonNull(owners.get(spec.uid()));
    for (String number : spec.lock().numbers()) {
      if (!setElsewhere.contains(number) && !setters.containsKey(number)) {
        unknown(owner, "number", number);
      }
    }
    for (String key : spec.lock().keys()) {
      if (numbers.contains(key) && !uids.contains(key)) {
        warn(owner, " reads the number '" + key + "' as a key; compare it, as in " + key + " > 0");
      }
    }
  }

  private void unknown(Owner owner, String kind, String name) {
    Set<String> set = Sets.union(setElsewhere, setters.keySet());
    Set<String> known = kind.equals("key") ? Sets.union(uids, set) : set;
    Optional<String> meant =
        warnings.size() < MAX_SUGGESTIONS ? Spelling.near(name, known) : Optional.empty();
    warn(
        owner,
        " reads the unknown " + kind + " '" + name + "'; "
            + meant.map(Spelling::offer).orElse(LIST_IT));
  }

  private void warn(Owner owner, String predicate) {
    warn(owner.place(), owner.words() + predicate);
  }

  private void warn(Place place, String problem) {
    warnings.add(MenuWarning.at(place, problem));
  }
}

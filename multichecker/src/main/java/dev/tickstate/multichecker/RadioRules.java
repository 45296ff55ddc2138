package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import dev.tickstate.keylock.KeyRegistry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The arithmetic of radio groups. */
final class RadioRules {
  private RadioRules() {}

  static Map<RadioGroup, List<MulticheckerItem>> byGroup(Collection<MulticheckerItem> items) {
    Map<RadioGroup, List<MulticheckerItem>> groups = new LinkedHashMap<>();
    for (MulticheckerItem item : items) {
      item.group()
          .ifPresent(
              group -> groups.computeIfAbsent(group, any -> new ArrayList<>()).add(item));
    }
    return groups;
  }

  static void check(Collection<MulticheckerItem> items) {
    Set<String> names = new LinkedHashSet<>();
    byGroup(items).forEach((group, members) -> {
      checkArgument(names.add(group.name()), "two different groups are named '%s'", group.name());
      checkArgument(
          members.size() >= group.min(),
          "the group '%s' needs %s items on but has only %s",
          group.name(),
          group.min(),
          members.size());
      checkArgument(
          members.stream().filter(MulticheckerItem::initiallyOn).count() <= group.max(),
          "the group '%s' has more than its maximum of %s initially on",
          group.name(),
          group.max());
    });
  }

  /**
   * Returns the UIDs to turn on so that new items start as written and groups are within limits.
   */
  static Set<String> startingOn(
      List<MulticheckerItem> items, Predicate<String> known, Predicate<String> on) {
    Predicate<MulticheckerItem> wanted = item -> item.initiallyOn() && !known.test(item.uid());
    Set<String> starting = new LinkedHashSet<>();
    items.stream()
        .filter(item -> item.group().isEmpty() && wanted.test(item))
        .forEach(item -> starting.add(item.uid()));
    byGroup(items).forEach((group, members) -> {
      long count = members.stream().filter(item -> on.test(item.uid())).count();
      for (MulticheckerItem item : members) {
        if (count < group.max() && wanted.test(item) && starting.add(item.uid())) {
          count++;
        }
      }
      for (MulticheckerItem item : Iterables.concat(alwaysOffered(members), members)) {
        if (count < group.min() && !on.test(item.uid()) && starting.add(item.uid())) {
          count++;
        }
      }
    });
    return starting;
  }

  /** Returns the UIDs to turn off so that no group has more on than its maximum. */
  static List<String> surplus(List<MulticheckerItem> items, Predicate<String> on) {
    return byGroup(items).entrySet().stream()
        .flatMap(group -> group.getValue().stream()
            .map(MulticheckerItem::uid)
            .filter(on)
            .skip(group.getKey().max()))
        .toList();
  }

  private static List<MulticheckerItem> alwaysOffered(List<MulticheckerItem> items) {
    return items.stream()
        .filter(item -> item.visible() && item.availableWhen().isBlank())
        .toList();
  }

  /** Returns the other members of the item's group that are on. */
  static List<MulticheckerItem> othersOn(
      MulticheckerItem item, List<MulticheckerItem> items, KeyRegistry keys) {
    return items.stream()
        .filter(other -> other.group().equals(item.group()) && !other.uid().equals(item.uid()))
        .filter(other -> keys.isActivated(other.uid()))
        .toList();
  }

  static Optional<Refusal> refusal(
      MulticheckerItem item, List<MulticheckerItem> items, KeyRegistry keys) {
    return item.group().map(group -> {
      int others = othersOn(item, items, keys).size();
      if (keys.isActivated(item.uid())) {
        return others < group.min() ? Refusal.GROUP_MINIMUM : null;
      }
      return others >= group.max() && group.max() > 1 ? Refusal.GROUP_FULL : null;
    });
  }

  /** Turns off the earliest other members until this one fits under the maximum. */
  static void makeRoomFor(MulticheckerItem item, List<MulticheckerItem> items, KeyRegistry keys) {
    item.group().ifPresent(group -> {
      List<MulticheckerItem> others = othersOn(item, items, keys);
      others.stream()
          .limit(Math.max(0, others.size() + 1 - group.max()))
          .filter(other -> !keys.isReadOnly(other.uid()))
          .forEach(other -> keys.setActivated(other.uid(), false));
    });
  }
}

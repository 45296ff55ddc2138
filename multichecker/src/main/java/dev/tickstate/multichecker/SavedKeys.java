package dev.tickstate.multichecker;

import dev.tickstate.keylock.KeySnapshot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Fits the keys of a save to today's menus. */
final class SavedKeys {
  private SavedKeys() {}

  /** Adds the defaults that the save lacks, and brings values and radio groups within limits. */
  static KeySnapshot fitted(KeySnapshot saved, List<MenuDefinition> menus) {
    KeySnapshot.Builder fitted = saved.toBuilder();
    Map<String, Boolean> flags = new LinkedHashMap<>(saved.activated());
    Map<String, Double> numbers = new LinkedHashMap<>(saved.numbers());
    Predicate<String> on = uid -> flags.getOrDefault(uid, false);
    ItemValue.byNumber(menus)
        .forEach((name, ranges) ->
            numbers.computeIfPresent(name, (same, value) -> ItemValue.nearest(ranges, value)));
    for (MenuDefinition menu : menus) {
      menu.properties().startingNumbers().forEach(numbers::putIfAbsent);
      RadioRules.surplus(menu.items(), on).forEach(uid -> flags.put(uid, false));
      Set<String> starting = RadioRules.startingOn(menu.items(), flags::containsKey, on);
      for (MulticheckerItem item : menu.items()) {
        if (starting.contains(item.uid())) {
          flags.put(item.uid(), true);
          if (!item.timer().isZero()) {
            fitted.countdown(item.uid(), item.timer());
          }
        }
      }
    }
    flags.forEach(fitted::activated);
    numbers.forEach(fitted::number);
    return fitted.build();
  }
}

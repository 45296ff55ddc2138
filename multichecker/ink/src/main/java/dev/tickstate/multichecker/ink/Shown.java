package dev.tickstate.multichecker.ink;

import dev.tickstate.multichecker.MulticheckerItem;
import dev.tickstate.multichecker.ink.internal.Choice;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The choices that show. Each has a slot, which makes its item's UID. Slots start from 0 at every
 * list, so a long story adds only a few keys to a save. While a list shows, a choice keeps its slot
 * when others come and go, so neither the focus nor a choice under way passes to a neighbour.
 */
record Shown(List<Choice> choices, List<Integer> slots) {
  static final Shown NONE = of(List.of());

  static Shown of(List<Choice> choices) {
    return new Shown(choices, IntStream.range(0, choices.size()).boxed().toList());
  }

  /** Takes the slots of a save, unless it has none for these choices. */
  static Shown restored(List<Choice> choices, List<Integer> saved) {
    boolean fit = saved.size() == choices.size() && new HashSet<>(saved).size() == saved.size();
    return fit ? new Shown(choices, saved) : of(choices);
  }

  /** Returns the same list after the game has changed what it depends on. */
  Shown changedTo(List<Choice> now) {
    Set<Integer> old = new HashSet<>(slots);
    Set<Integer> unclaimed = new HashSet<>(slots);
    List<Integer> kept = new ArrayList<>();
    int fresh = 0;
    for (Choice choice : now) {
      int at = 0;
      while (at < choices.size()
          && !(choices.get(at).isSameAs(choice) && unclaimed.remove(slots.get(at)))) {
        at++;
      }
      while (old.contains(fresh)) {
        fresh++;
      }
      kept.add(at < choices.size() ? slots.get(at) : fresh++);
    }
    return new Shown(now, kept);
  }

  List<MulticheckerItem> items(String menuId) {
    return IntStream.range(0, choices.size())
        .mapToObj(index -> Tags.item(menuId + ".choice." + slots.get(index), choices.get(index)))
        .toList();
  }
}

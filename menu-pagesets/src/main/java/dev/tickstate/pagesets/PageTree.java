package dev.tickstate.pagesets;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Sets that can reach each other by name. It is immutable, and any number of navigators share it.
 */
public final class PageTree {
  private final ImmutableMap<String, PageSet> sets;

  private PageTree(ImmutableMap<String, PageSet> sets) {
    this.sets = sets;
  }

  /**
   * Returns a tree that opens on the first set.
   *
   * @throws PageSetException if two sets have one name, or a fixed page names an unknown set
   */
  public static PageTree of(PageSet root, PageSet... others) {
    return of(root, List.of(others));
  }

  /** As {@link #of(PageSet, PageSet...)}, for sets gathered from several parts of a game. */
  public static PageTree of(PageSet root, Iterable<PageSet> others) {
    Map<String, PageSet> sets = new LinkedHashMap<>();
    for (PageSet set : Iterables.concat(List.of(root), others)) {
      if (sets.put(set.name(), set) != null) {
        throw new PageSetException(set.name(), "two sets have this name; rename one");
      }
    }
    sets.values()
        .forEach(set -> set.fixedPages().forEach(page -> page.checkTargets(sets.keySet())));
    return new PageTree(ImmutableMap.copyOf(sets));
  }

  /** Returns the names of its sets in the order given, the root's first. */
  List<String> setNames() {
    return sets.keySet().asList();
  }

  PageSet get(String name) {
    PageSet set = sets.get(name);
    if (set == null) {
      throw new PageSetException(name, "the tree has no such set; it has " + sets.keySet());
    }
    return set;
  }

  /** Returns a page that is about to be shown, once it is known to be sound. */
  Sheet checked(PageSet set, int index, Sheet sheet) {
    var checks = new SheetChecks(set.name(), index, sheet);
    checks.checkCommands();
    checks.checkTargets(sets.keySet());
    return sheet;
  }
}

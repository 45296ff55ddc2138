package dev.tickstate.debugger;

import com.github.difflib.DiffUtils;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Two changes of one text, put together line by line.
 *
 * @param text with my lines wherever the two clash
 */
record Merge(String text, List<Clash> clashes) {
  /** Lines that both have changed, each in another way. */
  record Clash(String mine, String theirs) {}

  private record Change(int from, int to, String lines, boolean mine) {}

  static Merge of(String base, String mine, String theirs) {
    if (base.equals(mine) || base.equals(theirs) || mine.equals(theirs)) {
      return new Merge(base.equals(mine) ? theirs : mine, List.of());
    }
    List<String> lines = linesOf(base);
    List<Change> changes = new ArrayList<>(changes(lines, theirs, false));
    for (Change change : changes(lines, mine, true)) {
      if (!changes.contains(new Change(change.from(), change.to(), change.lines(), false))) {
        changes.add(change);
      }
    }
    changes.sort(Comparator.comparingInt(Change::from).thenComparingInt(Change::to));
    StringBuilder text = new StringBuilder();
    List<Clash> clashes = new ArrayList<>();
    int copied = 0;
    int next = 0;
    while (next < changes.size()) {
      int first = next;
      int from = changes.get(first).from();
      int to = changes.get(next++).to();
      while (next < changes.size() && changes.get(next).from() < to) {
        to = Math.max(to, changes.get(next++).to());
      }
      List<Change> overlapping = changes.subList(first, next);
      text.append(String.join("", lines.subList(copied, from)));
      if (overlapping.size() == 1) {
        text.append(overlapping.get(0).lines());
      } else {
        Clash clash = new Clash(
            apply(lines, from, to, overlapping, true), apply(lines, from, to, overlapping, false));
        clashes.add(clash);
        text.append(clash.mine());
      }
      copied = to;
    }
    return new Merge(text + String.join("", lines.subList(copied, lines.size())), clashes);
  }

  private static String apply(
      List<String> lines, int from, int to, List<Change> changes, boolean mine) {
    StringBuilder text = new StringBuilder();
    int copied = from;
    for (Change change : changes) {
      if (change.mine() == mine) {
        text.append(String.join("", lines.subList(copied, change.from()))).append(change.lines());
        copied = change.to();
      }
    }
    return text + String.join("", lines.subList(copied, to));
  }

  private static List<Change> changes(List<String> lines, String changed, boolean mine) {
    return DiffUtils.diff(lines, linesOf(changed)).getDeltas().stream()
        .map(delta -> new Change(
            delta.getSource().getPosition(),
            delta.getSource().getPosition() + delta.getSource().size(),
            String.join("", delta.getTarget().getLines()),
            mine))
        .toList();
  }

  private static List<String> linesOf(String text) {
    return Splitter.onPattern("(?<=\n)").omitEmptyStrings().splitToList(text);
  }
}

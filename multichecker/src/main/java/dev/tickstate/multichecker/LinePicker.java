package dev.tickstate.multichecker;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableSortedMap;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.keylock.KeyRegistry;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decides which line comes next, from the conditions, what has been said, and chance. */
final class LinePicker {
  private final KeyRegistry keys;
  private final long seed;

  /** When each line was last said, as a count of lines from 1. */
  private final Map<String, Long> said = new TreeMap<>();

  private @Nullable ImmutableSortedMap<String, Long> saidAsSaved;
  private long count;
  private SeededRandom random;

  LinePicker(KeyRegistry keys, long seed) {
    this.keys = keys;
    this.seed = seed;
    this.random = new SeededRandom(seed);
  }

  long seed() {
    return seed;
  }

  SeededRandom random() {
    return random;
  }

  /** Returns the index of the line to say from there on, or -1. Asking changes nothing. */
  int next(String menuId, List<MenuLine> lines, int from) {
    for (int start = from; start < lines.size(); start = after(lines, start)) {
      List<Integer> possible = IntStream.range(start, after(lines, start))
          .filter(at -> !(lines.get(at).once() && lastSaid(menuId, lines.get(at)) > 0))
          .filter(at -> lines.get(at).condition().test(keys))
          .boxed()
          .toList();
      if (!possible.isEmpty()) {
        return pick(possible, at -> lastSaid(menuId, lines.get(at)));
      }
    }
    return -1;
  }

  private int pick(List<Integer> possible, Function<Integer, Long> lastSaid) {
    List<Integer> best = possible.stream().filter(at -> lastSaid.apply(at) == 0).toList();
    if (best.isEmpty()) {
      int latest = Collections.max(possible, Comparator.comparing(lastSaid));
      best =
          possible.stream().filter(at -> at != latest || possible.size() == 1).toList();
    }
    return new SeededRandom(random.state()).pick(best);
  }

  /** Returns the index that follows a line and the rest of its group. */
  static int after(List<MenuLine> lines, int index) {
    String group = lines.get(index).group();
    int next = index + 1;
    while (!group.isEmpty() && next < lines.size() && lines.get(next).group().equals(group)) {
      next++;
    }
    return next;
  }

  /** A line that has since been given its hash as its id is still found under its menu. */
  private long lastSaid(String menuId, MenuLine line) {
    long inMenu = said.getOrDefault(menuId + "/" + line.id(), 0L);
    return line.hasOwnId() ? said.getOrDefault(line.id(), inMenu) : inMenu;
  }

  /** The same words in another menu have the same hash, but are another line. */
  void noteSaid(String menuId, MenuLine line) {
    said.put(line.hasOwnId() ? line.id() : menuId + "/" + line.id(), ++count);
    saidAsSaved = null;
    if (!line.group().isEmpty()) {
      random.nextLong();
    }
  }

  SavedDialogue save(List<DialogueLog.Entry> backlog) {
    if (saidAsSaved == null) {
      saidAsSaved = ImmutableSortedMap.copyOf(said);
    }
    Long state = random.state() == 0 && seed == 0 ? null : random.state();
    return new SavedDialogue(saidAsSaved, state, backlog);
  }

  void restore(SavedDialogue saved) {
    said.clear();
    said.putAll(saved.said());
    saidAsSaved = saved.said();
    count = said.values().stream().max(Long::compare).orElse(0L);
    random = new SeededRandom(requireNonNullElse(saved.random(), seed));
  }
}

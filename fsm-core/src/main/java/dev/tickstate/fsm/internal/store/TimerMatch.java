package dev.tickstate.fsm.internal.store;

import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.save.SaveData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds which of a state's timers each saved one has become. A timer is known by its event or by
 * its row's target. Rows that share a target are told apart by their delays and by the names of
 * what they call.
 */
final class TimerMatch {
  /** In place of the ticks left, for a timer that the saved chart did not have. */
  static final int NEW = -1;

  private static final int UNKNOWN_DELAY = -1;

  private final Node state;
  private final long age;
  private final SaveData savedTimers;
  private final Renames renames;
  private final int[] ticksLeft;
  private final List<String> dropped = new ArrayList<>(0);

  /**
   * A timer of either chart.
   *
   * @param role its event, or where its row leads
   * @param delay 0 if it is computed
   * @param left the ticks left of a saved one
   */
  private record Entry(
      int position, String name, String role, boolean repeats, int delay, String calls, int left) {}

  /**
   * Matches the timers of one saved state.
   *
   * @param outline null for a snapshot from before outlines were stored
   * @param listsSpent whether even such a snapshot lists every spent timer
   */
  TimerMatch(
      Node state, SaveData saved, @Nullable SaveData outline, boolean listsSpent, Renames renames) {
    this.state = state;
    this.age = saved.getLong("ticks", 0, Restorer.MAX_TICKS);
    this.savedTimers = saved.getData("timers");
    this.renames = renames;
    this.ticksLeft = new int[state.timers.length];
    Arrays.fill(ticksLeft, NEW);
    List<Entry> current = entries(Outline.of(state), false);
    List<Entry> earlier = outline == null ? inferred(current, listsSpent) : entries(outline, true);
    Map<Object, List<Entry>> rivals = Pairing.grouped(current, Entry::role);
    Pairing.grouped(earlier, Entry::role)
        .forEach((role, group) -> match(group, rivals.getOrDefault(role, List.of())));
    for (String name : savedTimers.keys()) {
      if (earlier.stream().noneMatch(entry -> entry.name.equals(name))) {
        throw savedTimers.invalid(name, "the saved chart had no such timer");
      }
    }
  }

  /** Returns the ticks left of the state's timer at a position: 0 if spent, or {@link #NEW}. */
  int ticksLeft(int position) {
    return ticksLeft[position];
  }

  /** Returns the running timers that the state no longer has. */
  List<String> dropped() {
    return dropped;
  }

  private int savedTicks(String name) {
    return savedTimers.has(name) ? savedTimers.getInt(name, 0, Integer.MAX_VALUE) : 0;
  }

  private List<Entry> entries(SaveData outline, boolean isSaved) {
    List<Entry> entries = new ArrayList<>();
    for (SaveData timer : Outline.list(outline, "timers")) {
      String name = timer.getString("name");
      boolean repeats = timer.has("every");
      boolean ofRow = repeats || timer.has("after");
      String target = Outline.text(timer, "to");
      entries.add(new Entry(
          entries.size(),
          name,
          ofRow ? rowRole(isSaved ? renames.of(target) : target) : eventRole(name),
          repeats,
          ofRow ? timer.getInt(repeats ? "every" : "after", 0, Integer.MAX_VALUE) : 0,
          Outline.text(timer, "calls"),
          isSaved ? savedTicks(name) : 0));
    }
    return entries;
  }

  private static String rowRole(String target) {
    return "row " + target;
  }

  private static String eventRole(String event) {
    return "event " + event;
  }

  /** An older snapshot has only names such as "stay 2", and leaves out spent events. */
  private List<Entry> inferred(List<Entry> current, boolean listsSpent) {

    List<Entry> entries = new ArrayList<>();
    for (String name : savedTimers.keys()) {
      int left = savedTicks(name);
      String role = inferredRole(name, current);
      // A running timer began with its state, unless it repeats.
      boolean known = left > 0
          && current.stream()
              .noneMatch(other -> other.role.equals(role) && (other.repeats || other.delay == 0));
      int delay = known ? (int) Math.min(age + left, Integer.MAX_VALUE) : UNKNOWN_DELAY;
      entries.add(new Entry(entries.size(), name, role, false, delay, "", left));
    }
    for (Timer timer : state.timers) {
      boolean mayBeSpent = !listsSpent && age >= Math.max(1, timer.delay.ticks());
      if (timer.row == null && mayBeSpent && !savedTimers.has(timer.name)) {
        entries.add(new Entry(entries.size(), timer.name, eventRole(timer.name), false, 0, "", 0));
      }
    }
    // JSON that a tool has sorted or rewritten may not keep the keys in their order.
    entries.sort(
        Comparator.<Entry>comparingInt(entry -> entry.name.length()).thenComparing(Entry::name));
    return entries;
  }

  private String inferredRole(String name, List<Entry> current) {
    for (String base : List.of(name, name.replaceFirst(" [0-9]+$", ""))) {
      String target = base.startsWith("to ") ? renames.of(base.substring(3)) : "";
      for (Entry other : current) {
        if (other.role.equals(eventRole(name))
            || (other.role.equals(rowRole(target)) && (base.equals("stay") || !target.isEmpty()))) {
          return other.role;
        }
      }
    }
    return eventRole(name);
  }

  private void match(List<Entry> earlier, List<Entry> current) {
    Pairing<Entry> pairs = new Pairing<>(earlier, current);
    if (earlier.size() > 1 || current.size() > 1) {
      pairs
          .by(entry -> List.of(entry.repeats, entry.delay, entry.calls))
          .by(entry -> entry.calls.isEmpty() ? null : entry.calls)
          .by(entry -> List.of(entry.repeats, entry.delay));
      if (pairs.saved.stream().anyMatch(entry -> entry.delay == UNKNOWN_DELAY)) {
        pairs.by(entry -> hasRunOut(entry) ? "spent" : null);
      }
      if (!pairs.saved.isEmpty()
          && !pairs.current.isEmpty()
          && !isAllAlike(pairs)
          && !isRetuned(pairs, earlier, current)) {
        throw savedTimers.invalid(
            pairs.saved.get(0).name,
            "the timed rows of " + state + " were edited, and this timer could belong to several."
                + " Name their actions, and change their delays apart from their order");
      }
    }
    pairs.inOrder();
    for (Entry entry : earlier) {
      Entry partner = pairs.partnerOf(entry);
      if (partner != null) {
        ticksLeft[partner.position] = entry.left;
      } else if (entry.left > 0) {
        dropped.add(entry.name);
      }
    }
  }

  /**
   * An older snapshot does not give the delay of a spent timer, but it was no more than the age.
   */
  private boolean hasRunOut(Entry entry) {
    return entry.delay == UNKNOWN_DELAY
        ? entry.left == 0
        : entry.left == 0 && !entry.repeats && entry.delay > 0 && entry.delay <= age;
  }

  /** Whether every way of pairing the rest would give the same machine. */
  private static boolean isAllAlike(Pairing<Entry> pairs) {
    int left = pairs.saved.get(0).left;
    return pairs.saved.size() > 1
        && pairs.saved.size() >= pairs.current.size()
        && pairs.saved.stream().allMatch(entry -> entry.left == left);
  }

  /** Whether only delays have changed: the rest kept their places, and their order in time. */
  private static boolean isRetuned(Pairing<Entry> pairs, List<Entry> earlier, List<Entry> current) {
    boolean same = earlier.size() == current.size();
    for (int i = 0; same && i < pairs.saved.size(); i++) {
      Entry before = pairs.saved.get(i);
      Entry after = pairs.current.get(i);
      same = earlier.indexOf(before) == current.indexOf(after);
      for (int j = 0; same && j < i; j++) {
        int other = pairs.saved.get(j).delay;
        same = before.delay == UNKNOWN_DELAY
            || other == UNKNOWN_DELAY
            || (before.delay < other) == (after.delay < pairs.current.get(j).delay);
      }
    }
    return same;
  }
}

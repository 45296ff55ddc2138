package dev.tickstate.debugger;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;

/**
 * One machine or crowd at the end of a tick.
 *
 * @param active the active states; of a crowd, those that have members
 * @param notes what it did during the tick, in order
 * @param counts how many members of a crowd are in each active state; empty for a machine
 * @param tasks how the steps of each state's task stand, in the letters of {@link TaskMarks}
 */
record Reading(
    Track track,
    List<Integer> active,
    List<Note> notes,
    List<Clock> clocks,
    List<Integer> counts,
    Map<Integer, String> tasks) {
  /** How long a state has been active, and the ticks left on its timers. */
  record Clock(int state, long ticks, Map<String, Integer> timers) {}

  Reading withClocks(List<Clock> others) {
    return new Reading(track, active, notes, others, counts, tasks);
  }

  Reading withNotes(List<Note> others) {
    return new Reading(track, active, others, clocks, counts, tasks);
  }

  /** Names the innermost active states, or the one that holds most of a crowd. */
  String summary() {
    List<Outline.State> states = track.chart.outline.states();
    List<Integer> leaves =
        active.stream().filter(state -> states.get(state).regions().isEmpty()).toList();
    if (!track.crowd) {
      return leaves.stream().map(state -> states.get(state).name()).collect(joining(" · "));
    }
    return leaves.stream()
        .max((one, other) -> Integer.compare(countIn(one), countIn(other)))
        .map(state -> "most in " + states.get(state).name())
        .orElse("empty");
  }

  private int countIn(int state) {
    return counts.get(active.indexOf(state));
  }
}

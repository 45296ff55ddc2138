package dev.tickstate.debugger;

import dev.tickstate.fsm.Crowd;
import java.util.ArrayList;
import java.util.List;

/** Counts a crowd's members by state. It does not listen, which would slow every member down. */
final class CrowdWatch<S, E> implements Watch {
  private static final int MAX_LISTED = 24;

  private final Crowd<S, E, ?> crowd;
  private final ChartIndex<S, E> chart;
  private final Track track;

  CrowdWatch(Crowd<S, E, ?> crowd, ChartIndex<S, E> chart, Track track) {
    this.crowd = crowd;
    this.chart = chart;
    this.track = track;
  }

  @Override
  public Track track() {
    return track;
  }

  @Override
  public Reading read() {
    List<Integer> occupied = new ArrayList<>();
    List<Integer> counts = new ArrayList<>();
    for (S state : chart.states()) {
      int count = crowd.count(state);
      if (count > 0) {
        occupied.add(chart.indexOf(state));
        counts.add(count);
      }
    }
    return new Reading(track, List.copyOf(occupied), List.of(), List.of(), List.copyOf(counts));
  }

  /** Returns the ids of the first members in a state, as text: JavaScript would round a long. */
  List<String> members(int state) {
    List<String> ids = new ArrayList<>();
    crowd.forEach(chart.states().get(state), (context, id) -> {
      if (ids.size() < MAX_LISTED) {
        ids.add(Long.toString(id));
      }
    });
    return ids;
  }

  MachineWatch<S, E> member(long id) {
    if (!crowd.contains(id)) {
      throw new Refusal(Refusal.NOT_FOUND, "There is no member " + id);
    }
    return new MachineWatch<>(crowd.member(id), event -> crowd.send(id, event), chart, track);
  }

  @Override
  public void close() {}
}

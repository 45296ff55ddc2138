package dev.tickstate.debugger;

import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.Subscription;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts a crowd's members by state. It listens only when asked, as that slows every member. */
final class CrowdWatch<S, E> implements Watch, MachineListener<S, E> {
  /** The ids are text because JavaScript would round a long. */
  record Members(List<String> ids, int total) {}

  private final Crowd<S, E, ?> crowd;
  private final Charts charts;

  /** Each thing that was done since the last reading, with the first member that did it. */
  private final Map<Note, Long> done = new LinkedHashMap<>();

  private ChartIndex<S, E> chart;
  private Track track;
  private @Nullable Subscription subscription;

  CrowdWatch(String name, Crowd<S, E, ?> crowd, Charts charts) {
    this.crowd = crowd;
    this.charts = charts;
    this.chart = charts.indexOf(crowd.chart());
    this.track = new Track(name, chart, true);
  }

  void listen(boolean wanted) {
    if (wanted && subscription == null) {
      subscription = crowd.addListener(this);
    } else if (!wanted && subscription != null) {
      subscription.close();
      subscription = null;
    }
  }

  private ChartIndex<S, E> chart() {
    ChartIndex<S, E> now = charts.current(chart, crowd.chart());
    if (!now.equals(chart)) {
      chart = now;
      track = track.on(now);
    }
    return now;
  }

  @Override
  public synchronized void onTransition(ChartTransition<S, E> transition) {
    done.computeIfAbsent(chart().taken(transition), any -> crowd.current());
  }

  @Override
  public synchronized void onEntry(S state) {
    done.computeIfAbsent(chart().entered(state), any -> crowd.current());
  }

  @Override
  public synchronized Track track() {
    return track;
  }

  @Override
  public synchronized Reading read() {
    List<Integer> occupied = new ArrayList<>();
    List<Integer> counts = new ArrayList<>();
    for (ChartState<S, E> state : chart().definition.states()) {
      int count = crowd.count(state.id());
      if (count > 0) {
        occupied.add(state.index());
        counts.add(count);
      }
    }
    Reading reading = new Reading(
        track, List.copyOf(occupied), notes(), List.of(), List.copyOf(counts), Map.of());
    done.clear();
    return reading;
  }

  @Override
  public synchronized Reading heard() {
    return new Reading(track, List.of(), notes(), List.of(), List.of(), Map.of());
  }

  private List<Note> notes() {
    return done.entrySet().stream()
        .map(each -> each.getKey().by(each.getValue()))
        .toList();
  }

  /** Returns the first members in a state. */
  synchronized Members members(String name, int most) {
    S state = chart().state(name);
    List<String> ids = new ArrayList<>();
    crowd.forEach(state, (context, id) -> {
      if (ids.size() < most) {
        ids.add(Long.toString(id));
      }
    });
    return new Members(ids, crowd.count(state));
  }

  boolean contains(long id) {
    return crowd.contains(id);
  }

  MachineWatch<S, E> follow(long id) {
    String name = Track.nameOfMember(track().name, id);
    return new MachineWatch<>(name, crowd.member(id), Sender.to(crowd, id), charts).listen();
  }

  @Override
  public void close() {
    listen(false);
  }
}

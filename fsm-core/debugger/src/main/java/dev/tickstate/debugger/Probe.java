package dev.tickstate.debugger;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Iterables;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Follows a game's machines and crowds as they come and go, and takes frames of them. */
final class Probe {
  static final int MAX_WATCHED = 64;
  private static final Pattern CLASS_SUFFIX = Pattern.compile("(?<=.)Configuration$");

  private final Cache<Chart<?, ?, ?>, ChartIndex<?, ?>> charts = CacheBuilder.newBuilder()
      .maximumSize(2L * MAX_WATCHED)
      .concurrencyLevel(1)
      .build();
  private final Map<Object, Watch> watches = new LinkedHashMap<>();
  private List<Watch> inOrder = List.of();
  private List<Frame.Value> values = List.of();

  /** Returns the game as it is now, with what its machines did since the last frame. */
  Frame capture(Inspectable game, long tick) {
    Shown shown = new Shown(game);
    Set<Object> running = new LinkedHashSet<>();
    Iterables.addAll(
        running,
        Iterables.limit(
            Iterables.concat(
                Iterables.limit(
                    Iterables.filter(shown.machines, MachineWatch::exists),
                    Math.max(1, MAX_WATCHED - shown.crowds.size())),
                shown.crowds),
            MAX_WATCHED));
    List<Reading> farewells = dropAllBut(running);
    List<Watch> now = new ArrayList<>();
    List<Reading> readings = new ArrayList<>();
    for (Object each : running) {
      Watch watch = watches.get(each);
      if (watch == null) {
        watch = each instanceof Crowd<?, ?, ?> crowd
            ? watch(crowd, shown)
            : watch((MachineView<?, ?>) each, shown);
        watches.put(each, watch);
      }
      now.add(watch);
      readings.add(watch.read());
    }
    readings.addAll(farewells);
    inOrder = now;
    values = shown.values.equals(values) ? values : List.copyOf(shown.values);
    return new Frame(tick, List.copyOf(readings), values, shown.recorded);
  }

  /** Returns what the last frame's first readings came from, in their order. */
  List<Watch> watches() {
    return inOrder;
  }

  void close() {
    dropAllBut(Set.of());
    inOrder = List.of();
  }

  /** Returns a last reading of each machine that did something in the tick in which it went. */
  private List<Reading> dropAllBut(Set<Object> running) {
    List<Reading> last = new ArrayList<>();
    for (var entries = watches.entrySet().iterator(); entries.hasNext(); ) {
      var entry = entries.next();
      if (!running.contains(entry.getKey())) {
        Reading reading = entry.getValue().read();
        if (!reading.notes().isEmpty()) {
          last.add(reading);
        }
        entry.getValue().close();
        entries.remove();
      }
    }
    return last;
  }

  private <S, E> Watch watch(MachineView<S, E> machine, Shown shown) {
    ChartIndex<S, E> chart = indexOf(machine.chart());
    Predicate<E> sender = event -> {
      if (machine instanceof Machine<S, E, ?> own) {
        return own.send(event);
      }
      throw new Refusal(Refusal.CONFLICT, "A member takes events only through its crowd");
    };
    return new MachineWatch<>(machine, sender, chart, track(machine, chart, shown)).listen();
  }

  private <S, E> Watch watch(Crowd<S, E, ?> crowd, Shown shown) {
    ChartIndex<S, E> chart = indexOf(crowd.chart());
    return new CrowdWatch<>(crowd, chart, track(crowd, chart, shown));
  }

  private Track track(Object watched, ChartIndex<?, ?> chart, Shown shown) {
    String usual = CLASS_SUFFIX.matcher(chart.outline.name()).replaceFirst("");
    return new Track(
        freeName(shown.names.getOrDefault(watched, usual)), chart, watched instanceof Crowd);
  }

  @SuppressWarnings("unchecked")
  private <S, E> ChartIndex<S, E> indexOf(Chart<S, E, ?> chart) {
    return (ChartIndex<S, E>) charts.asMap().computeIfAbsent(chart, any -> new ChartIndex<>(chart));
  }

  private String freeName(String wanted) {
    Set<String> taken =
        watches.values().stream().map(watch -> watch.track().name).collect(Collectors.toSet());
    String name = wanted;
    for (int number = 2; taken.contains(name); number++) {
      name = wanted + " " + number;
    }
    return name;
  }
}

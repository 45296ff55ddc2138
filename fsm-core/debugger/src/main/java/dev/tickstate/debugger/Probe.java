package dev.tickstate.debugger;

import com.google.common.collect.Iterables;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Inspectable;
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

  private record Member(CrowdWatch<?, ?> crowd, long id) {}

  private final Controls controls;
  private final Predicate<String> listensToCrowd;
  private final Charts charts = new Charts();

  /** By the machine, the crowd or the {@link Member} that each watches. */
  private final Map<Object, Watch> watches = new LinkedHashMap<>();

  private List<Watch> inOrder = List.of();
  private List<Frame.Value> values = List.of();

  Probe(Controls controls, Predicate<String> listensToCrowd) {
    this.controls = controls;
    this.listensToCrowd = listensToCrowd;
  }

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
    List<Reading> farewells = drop(each -> each instanceof Member || running.contains(each));
    List<Watch> now = new ArrayList<>();
    Set<Member> followed = new LinkedHashSet<>();
    for (Object each : running) {
      Watch watch = watches.get(each);
      if (watch == null) {
        watch = each instanceof Crowd<?, ?, ?> crowd
            ? new CrowdWatch<>(nameOf(crowd, crowd.chart(), shown), crowd, charts)
            : watch((MachineView<?, ?>) each, shown);
        watches.put(each, watch);
      }
      now.add(watch);
      if (watch instanceof CrowdWatch<?, ?> crowd) {
        crowd.listen(listensToCrowd.test(crowd.track().name));
        for (long id : controls.followedIn(crowd.track().name)) {
          Member member = new Member(crowd, id);
          if (crowd.contains(id) && followed.add(member)) {
            now.add(watches.computeIfAbsent(member, any -> crowd.follow(id)));
            shown.addMember((Crowd<?, ?, ?>) each, id, Track.nameOfMember(crowd.track().name, id));
          }
        }
      }
    }
    farewells.addAll(drop(each -> !(each instanceof Member) || followed.contains(each)));
    List<Reading> readings = new ArrayList<>();
    now.forEach(watch -> readings.add(watch.read()));
    readings.addAll(farewells);
    inOrder = now;
    values = shown.values.equals(values) ? values : List.copyOf(shown.values);
    return new Frame(tick, List.copyOf(readings), values, shown.recorded, true);
  }

  /** Returns what the last frame's first readings came from, in their order. */
  List<Watch> watches() {
    return inOrder;
  }

  void close() {
    drop(each -> false);
    inOrder = List.of();
  }

  /** Returns a last reading of each machine that did something in the tick in which it went. */
  private List<Reading> drop(Predicate<Object> stays) {
    List<Reading> last = new ArrayList<>();
    for (var entries = watches.entrySet().iterator(); entries.hasNext(); ) {
      var entry = entries.next();
      if (!stays.test(entry.getKey())) {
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
    String name = nameOf(machine, machine.chart(), shown);
    return new MachineWatch<>(name, machine, Sender.to(machine), charts).listen();
  }

  private String nameOf(Object watched, Chart<?, ?, ?> chart, Shown shown) {
    String wanted =
        shown.names.getOrDefault(watched, CLASS_SUFFIX.matcher(chart.name()).replaceFirst(""));
    Set<String> taken =
        watches.values().stream().map(watch -> watch.track().name).collect(Collectors.toSet());
    String name = wanted;
    for (int number = 2; taken.contains(name); number++) {
      name = wanted + " " + number;
    }
    return name;
  }
}

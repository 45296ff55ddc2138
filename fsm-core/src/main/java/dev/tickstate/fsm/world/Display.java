package dev.tickstate.fsm.world;

import com.google.common.collect.Ordering;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.internal.Differences;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts a world's values and states into words, for the debugger and for differences. */
final class Display {
  private static final int MAX_ITEMS = 32;

  private Display() {}

  /** Shows what a {@link DataWriter} wrote. */
  static void show(String name, Object value, Inspection inspection) {
    if (value instanceof List<?> list && (list.isEmpty() || !isNested(list.get(0)))) {
      int more = list.size() - MAX_ITEMS;
      inspection.value(
          name, more > 0 ? list.subList(0, MAX_ITEMS) + " and " + more + " more" : list);
    } else if (isNested(value)) {
      showInside(value, inspection.group(name));
    } else {
      inspection.value(name, value);
    }
  }

  static void showInside(Object value, Inspection inspection) {
    if (value instanceof Map<?, ?> fields) {
      fields.forEach((name, inner) -> show(name.toString(), inner, inspection));
    } else if (value instanceof List<?> items) {
      for (int i = 0; i < Math.min(items.size(), MAX_ITEMS); i++) {
        show("[" + i + "]", items.get(i), inspection);
      }
      if (items.size() > MAX_ITEMS) {
        inspection.value("more", items.size() - MAX_ITEMS);
      }
    } else {
      inspection.value("value", value);
    }
  }

  private static boolean isNested(Object value) {
    return value instanceof Map || value instanceof List;
  }

  /** Says how two machines differ, of which it is known that they do. */
  static void compareStates(
      String path, MachineView<?, ?> one, MachineView<?, ?> other, Differences differences) {
    int before = differences.lines().size();
    differences.compare(path + ".states", statesOf(one), statesOf(other));
    if (differences.lines().size() == before) {
      differences.compare(path, detailsOf(one), detailsOf(other));
    }
    if (differences.lines().size() == before) {
      differences.add(path + ": its variables, payloads or the progress of its tasks");
    }
  }

  private static <S> String statesOf(MachineView<S, ?> machine) {
    return machine.activeStates().stream().map(machine.chart()::nameOf).toList().toString();
  }

  private static <S> Map<String, Object> detailsOf(MachineView<S, ?> machine) {
    Map<String, Object> details = new LinkedHashMap<>();
    for (S state : machine.activeStates()) {
      String name = machine.chart().nameOf(state);
      details.put(name + ".ticks", machine.ticksIn(state));
      details.put(
          name + ".timers",
          Ordering.<Integer>natural().sortedCopy(machine.timers(state).values()).toString());
    }
    details.put("history", machine.history().toString());
    details.put("deferred", machine.deferred().toString());
    details.put("offered", machine.offered().toString());
    return details;
  }
}

package dev.tickstate.fsm.files;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.ChartRegion;
import dev.tickstate.fsm.ChartState;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.ChartTransition.Trigger;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.TransitionKind;
import dev.tickstate.fsm.files.Word.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes a definition's states and rows as a file. */
final class Printer<S, E> {
  private final ChartDefinition<S, E> chart;
  private final PrintedNames names = new PrintedNames();
  private final List<Object> rows = new ArrayList<>();

  Printer(ChartDefinition<S, E> chart) {
    this.chart = chart;
  }

  String text() {
    Map<String, Object> file = new LinkedHashMap<>();
    file.put("chart", chart.name());
    putRegions(chart.regions(), file);
    for (ChartTransition<S, E> row : chart.transitions()) {
      if (row.trigger() != Trigger.AWAITED_EVENT) {
        rows.add(row(row));
      }
    }
    if (!rows.isEmpty()) {
      file.put("rows", rows);
    }
    return YamlText.of(file);
  }

  /** Puts nothing for an empty list, and a single item without its brackets. */
  static void putList(Map<String, Object> into, String key, List<?> items) {
    if (!items.isEmpty()) {
      into.put(key, items.size() == 1 ? items.get(0) : items);
    }
  }

  private void putRegions(List<ChartRegion<S, E>> regions, Map<String, Object> into) {
    if (regions.size() == 1 && regions.get(0).name().equals("1")) {
      into.put("states", members(regions.get(0)));
    } else if (!regions.isEmpty()) {
      Map<String, Object> byName = new LinkedHashMap<>();
      for (ChartRegion<S, E> region : regions) {
        Object earlier = byName.put(PrintedNames.id(region.name()), members(region));
        checkArgument(earlier == null, "Two regions are named %s. Rename one.", region.name());
      }
      into.put("regions", byName);
    }
  }

  private Object members(ChartRegion<S, E> region) {
    checkArgument(
        region.initialActions().isEmpty(),
        "A file has no initial actions. Make that of %s an entry action.",
        region.initial());
    List<ChartState<S, E>> states = new ArrayList<>(region.states());
    states.remove(region.initial());
    states.add(0, region.initial());
    Map<String, Map<String, Object>> members = new LinkedHashMap<>();
    states.forEach(state -> members.put(PrintedNames.id(state.name()), state(state)));
    return members.values().stream().allMatch(Map::isEmpty)
        ? List.copyOf(members.keySet())
        : members;
  }

  private Map<String, Object> state(ChartState<S, E> state) {
    Map<String, Object> fields = new LinkedHashMap<>();
    if (!state.forkTargets().isEmpty()) {
      fields.put("kind", "fork");
      Map<String, Object> row = new LinkedHashMap<>();
      row.put("from", state.name());
      putList(row, "to", state.forkTargets().stream().map(ChartState::name).toList());
      rows.add(row);
    } else if (state.kind() != StateKind.STATE) {
      fields.put("kind", state.kind().name().toLowerCase(Locale.ROOT));
    }
    putList(fields, "entry", actions(state.entryActions()));
    putList(fields, "tick", actions(state.tickActions()));
    putList(fields, "exit", actions(state.exitActions()));
    putList(fields, "timers", state.timers().stream().map(this::timer).toList());
    putList(fields, "defer", state.deferred().stream().map(this::event).toList());
    state
        .task()
        .ifPresent(task -> fields.put("does", new TaskPrinter<S, E>(names, this::event).of(task)));
    putRegions(state.regions(), fields);
    return fields;
  }

  private Map<String, Object> timer(ChartDefinition.Timer<E> timer) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put(timer.repeats() ? "every" : "after", names.delay(timer));
    timer.event().ifPresent(event -> fields.put("send", event(event)));
    return fields;
  }

  private List<String> actions(List<ChartDefinition.Action<E>> actions) {
    return actions.stream()
        .map(action -> action.event().isPresent()
            ? Actions.sendOf(event(action.event().get()))
            : names.call(Kind.ACTION, action.name(), action.payloadType().isPresent()))
        .toList();
  }

  private Map<String, Object> row(ChartTransition<S, E> row) {
    Map<String, Object> fields = new LinkedHashMap<>();
    putList(fields, row.sources().size() > 1 ? "join" : "from", states(row.sources()));
    row.event().ifPresent(event -> fields.put("on", event(event)));
    row.timer().ifPresent(timer -> fields.putAll(timer(timer)));
    if (row.trigger() == Trigger.SUCCESS || row.trigger() == Trigger.FAILURE) {
      fields.put("outcome", row.trigger().name().toLowerCase(Locale.ROOT));
    } else if (row.trigger() == Trigger.EVENTLESS && wouldBeMisread(row)) {
      fields.put("outcome", "done");
    }
    putConditions(row, fields);
    names.putRating(row.weight(), fields);
    putList(fields, "run", actions(row.actions()));
    if (row.kind() == TransitionKind.LOCAL) {
      fields.put("local", "true");
    }
    putList(fields, "to", states(row.targets()));
    if (row.targets().isEmpty()) {
      fields.put("stay", "true");
    }
    return fields;
  }

  /**
   * Without a trigger, a row with a condition is polled, and a parent fork's enters its regions.
   */
  private boolean wouldBeMisread(ChartTransition<S, E> row) {
    ChartState<S, E> source = chart.state(row.source());
    return row.sources().size() == 1
        && !source.kind().isPseudostate()
        && (!row.conditions().isEmpty() || !source.forkTargets().isEmpty());
  }

  private void putConditions(ChartTransition<S, E> row, Map<String, Object> fields) {
    List<Object> items = new ArrayList<>();
    List<String> run = new ArrayList<>();
    for (ChartDefinition.Condition<S> condition : row.conditions()) {
      if (condition.states().isEmpty()) {
        run.add(names.requirement(condition.name()));
      } else {
        endRun(run, items);
        Map<String, Object> whileIn = new LinkedHashMap<>();
        putList(whileIn, "while_in", states(condition.states()));
        items.add(whileIn);
      }
    }
    endRun(run, items);
    // The row's own while_in is tried last, so one that stands last can move there.
    Object last = items.isEmpty() ? "" : items.get(items.size() - 1);
    putList(
        fields,
        row.timer().filter(ChartDefinition.Timer::waits).isPresent() ? "as_soon_as" : "when",
        last instanceof Map ? items.subList(0, items.size() - 1) : items);
    if (last instanceof Map<?, ?> whileIn) {
      whileIn.forEach((key, value) -> fields.put(key.toString(), value));
    }
  }

  private static void endRun(List<String> requirements, List<Object> items) {
    if (!requirements.isEmpty()) {
      items.add(PrintedNames.allOf(requirements));
      requirements.clear();
    }
  }

  private List<String> states(List<S> ids) {
    return ids.stream().map(id -> chart.state(id).name()).toList();
  }

  private String event(E event) {
    return PrintedNames.id(chart.nameOfEvent(event));
  }
}

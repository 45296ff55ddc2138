package dev.tickstate.fsm.files;

import static dev.tickstate.fsm.files.ChartFileKind.placeOf;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateBuilder;
import dev.tickstate.fsm.yaml.Fields;
import dev.tickstate.fsm.yaml.Value;
import dev.tickstate.fsm.yaml.Values;
import java.util.List;

/** Writes one file's states to a builder, and then has its rows written. */
final class StateWriter {
  static final List<String> TIMER_KEYS = List.of("after", "every", "send");

  private final Scope scope;
  private final Ids ids;
  private final ChartBuilder<Object, Object, Object> chart;
  private final TaskReader tasks;

  StateWriter(Scope scope, Ids ids, ChartBuilder<Object, Object, Object> chart) {
    this.scope = scope;
    this.ids = ids;
    this.chart = chart;
    this.tasks = new TaskReader(scope);
  }

  void write() {
    Document document = scope.document;
    chart.named(document.chartName);
    for (Document.Region region : document.regions) {
      List<Object> members = idsOf(region);
      if (region.name().isEmpty()) {
        chart.states(members);
      } else {
        chart.namedRegion(region.name(), members);
      }
      region.states().forEach(this::describe);
    }
    StateNames names = new StateNames(scope.reading.library, document, ids);
    for (Value row : document.fields.list("rows")) {
      new RowWriter(scope, names, row).writeTo(chart);
    }
    tasks.checkUnused();
  }

  private List<Object> idsOf(Document.Region region) {
    chart.at(placeOf(region.states().get(0).key()));
    return region.states().stream().map(this::idOf).toList();
  }

  private Object idOf(Document.State state) {
    return ids.of(state.name(), state.key().place());
  }

  private void describe(Document.State written) {
    scope.reading.spend(1, written.key());
    Fields fields = written.fields();
    StateBuilder<Object, Object, Object> state =
        chart.at(placeOf(written.key())).state(idOf(written)).as(written.kind());
    add(fields, "entry", new Actions(state::onEntry, state::onEntry, state::onEntry, null));
    add(fields, "tick", new Actions(state::onTick, state::onTick, null, null));
    add(fields, "exit", new Actions(state::onExit, state::onExit, null, null));
    fields.list("timers").forEach(timer -> addTimer(state, timer));
    fields.list("defer").forEach(event -> state.defer(scope.heard(event)));
    fields.find("does").ifPresent(task -> state.does(tasks.read(task)));
    for (Document.Region region : written.regions()) {
      List<Object> members = idsOf(region);
      if (region.name().isEmpty()) {
        state.children(members);
      } else {
        state.namedRegion(region.name(), members);
      }
      region.states().forEach(this::describe);
    }
    for (Document.Mount mount : written.mounts()) {
      Scope inner = scope.of(mount);
      state.<Object>mount(
          part -> new StateWriter(inner, Ids.STRINGS, part).write(),
          local -> ids.of(written.name() + "/" + local, mount.written().place()));
    }
  }

  private void add(Fields state, String key, Actions actions) {
    for (Value action : state.texts(key)) {
      chart.at(placeOf(action));
      actions.add(action, scope);
    }
  }

  private void addTimer(StateBuilder<Object, Object, Object> state, Value written) {
    Fields timer = new Fields(written, "a timer", TIMER_KEYS);
    if (timer.find("after").isPresent() == timer.find("every").isPresent()) {
      throw written.place().error("a timer needs either 'after' or 'every'");
    }
    Value name = timer.require("send");
    scope.reading.spend(1, written);
    Object event = scope.reading.events.sendByTimer(Values.name(name), name.place());
    chart.at(placeOf(written));
    if (timer.find("every").isPresent()) {
      state.every(Amount.whole(timer.require("every"), scope, 1), event);
      return;
    }
    Amount delay = Amount.ticks(timer.require("after"), scope, 1);
    if (delay instanceof Amount.Fixed fixed) {
      state.after((int) fixed.value(), event);
    } else {
      Amount.Computed computed = Amount.Computed.of(delay);
      state.after(computed.name(), computed.rounded(), event);
    }
  }
}

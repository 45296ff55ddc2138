package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns what a game shows into rows of an {@link InspectorPanel}. */
record PanelValues(String indent, List<PanelLine> lines, Map<MachineView<?, ?>, String> names)
    implements Inspection {
  PanelValues() {
    this("", new ArrayList<>(), new HashMap<>());
  }

  @Override
  public void value(String name, Object value) {
    lines.add(new PanelLine(indent, name, Role.BODY, String.valueOf(value), Role.ACCENT));
  }

  @Override
  public Inspection group(String name) {
    return open(new PanelLine(indent, name, Role.HEADER));
  }

  @Override
  public Inspection condition(String name, boolean holds) {
    Role verdict = holds ? Role.ACCENT : Role.WARNING;
    return open(new PanelLine(indent, name, Role.BODY, Boolean.toString(holds), verdict));
  }

  @Override
  public void name(MachineView<?, ?> machine, String name) {
    names.put(machine, name);
  }

  @Override
  public void crowd(String name, Crowd<?, ?, ?> crowd) {
    lines.add(new PanelLine(indent, name, Role.HEADER, "size " + crowd.size(), Role.ACCENT));
    count(crowd);
  }

  private <S> void count(Crowd<S, ?, ?> crowd) {
    Chart<S, ?, ?> chart = crowd.chart();
    Map<S, String> indents = new HashMap<>();
    for (S state : chart.states()) {
      String own = chart.parent(state).map(indents::get).orElse(indent) + "  ";
      indents.put(state, own);
      if (crowd.count(state) > 0) {
        String count = Integer.toString(crowd.count(state));
        lines.add(new PanelLine(
            own, chart.definition().state(state).label(), Role.BODY, count, Role.ACCENT));
      }
    }
  }

  String nameOf(MachineView<?, ?> machine, String usual) {
    return names.getOrDefault(machine, usual);
  }

  private Inspection open(PanelLine heading) {
    lines.add(heading);
    return new PanelValues(indent + "  ", lines, names);
  }
}

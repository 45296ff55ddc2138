package dev.tickstate.fsm.tools;

import com.google.common.collect.EvictingQueue;
import com.google.common.collect.ImmutableList;
import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.Explanation;
import dev.tickstate.fsm.MachineListener;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.Subscription;
import dev.tickstate.fsm.text.TextLayout;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** One machine's rows in an {@link InspectorPanel}: its states, transitions and refusals. */
final class PanelMachine<S, E> implements MachineListener<S, E> {
  private static final int KEPT = 8;

  private final MachineView<S, E> machine;
  private final Subscription subscription;
  private final Queue<ChartTransition<S, E>> transitions = EvictingQueue.create(KEPT);
  private final Queue<Explanation<S, E>> refusals = EvictingQueue.create(KEPT);
  private final List<PanelLine> states = new ArrayList<>();

  PanelMachine(MachineView<S, E> machine) {
    this.machine = machine;
    this.subscription = machine.addListener(this);
  }

  @Override
  public void onTransition(ChartTransition<S, E> transition) {
    transitions.add(transition);
  }

  @Override
  public void onIgnored(E event) {
    // An event that is refused on every tick must not push all the others out.
    refusals.removeIf(earlier -> earlier.event().equals(event));
    refusals.add(machine.explain(event));
  }

  void close() {
    subscription.close();
  }

  /** Reads the active states, which {@link #fit} then shows under that name. */
  void read(String name) {
    states.clear();
    states.add(
        new PanelLine("", " " + name, Role.HIGHLIGHT, machine.engine() + " ", Role.HIGHLIGHT));
    List<S> active = machine.activeStates();
    List<Integer> depths = new ArrayList<>();
    for (S state : active) {
      depths.add(machine
          .chart()
          .parent(state)
          .map(up -> depths.get(active.indexOf(up)) + 1)
          .orElse(0));
    }
    for (int i = 0; i < active.size(); i++) {
      states.add(stateLine(active.get(i), depths, i));
    }
  }

  /** Returns the states, and as many transitions and refusals as fit under them, latest first. */
  List<PanelLine> fit(int columns, int rows) {
    List<PanelLine> refused = new ArrayList<>();
    for (Object refusal : ImmutableList.copyOf(refusals).reverse()) {
      List<String> wrapped = TextLayout.wrap(refusal.toString(), columns - 2);
      for (int i = 0; i < wrapped.size(); i++) {
        refused.add(new PanelLine(i == 0 ? "! " : "  ", wrapped.get(i), Role.WARNING));
      }
    }
    List<?> recent = ImmutableList.copyOf(transitions).reverse();
    int spare = Math.max(0, rows - states.size());
    int forRefusals = Math.min(refused.size(), Math.max(spare / 2, spare - recent.size()));
    List<PanelLine> lines = new ArrayList<>(states);
    for (int i = 0; i < Math.min(recent.size(), spare - forRefusals); i++) {
      lines.add(new PanelLine("> ", recent.get(i).toString(), i == 0 ? Role.ACCENT : Role.MUTED));
    }
    lines.addAll(refused.subList(0, forRefusals));
    return lines;
  }

  private PanelLine stateLine(S state, List<Integer> depths, int index) {
    int own = depths.get(index);
    StringBuilder guides = new StringBuilder();
    for (int depth = 1; depth <= own; depth++) {
      boolean goesOn = hasLaterAt(depths, index, depth);
      if (depth == own) {
        guides.append(goesOn ? "├ " : "└ ");
      } else {
        guides.append(goesOn ? "│ " : "  ");
      }
    }
    String label = machine.chart().definition().state(state).label();
    Role role = hasLaterAt(depths, index, own + 1) ? Role.BODY : Role.HEADER;
    if (machine.ticksLeft(state) > 0) {
      return new PanelLine(
          guides.toString(), label, role, machine.ticksLeft(state) + " left", Role.ACCENT);
    }
    // A chart without timers need never be ticked.
    String age = machine.ticksIn(state) == 0 ? "" : "for " + machine.ticksIn(state);
    return new PanelLine(guides.toString(), label, role, age, Role.MUTED);
  }

  /** Returns whether a state of that depth follows before the tree climbs above it. */
  private static boolean hasLaterAt(List<Integer> depths, int index, int depth) {
    for (int later : depths.subList(index + 1, depths.size())) {
      if (later <= depth) {
        return later == depth;
      }
    }
    return false;
  }
}

package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.ChartTransition;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.Explanation;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.internal.machine.ModelChart;
import dev.tickstate.fsm.internal.model.Node;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** One machine at one moment, as an {@link Inspector} found it. It is immutable. */
public final class MachineReport {
  private final String name;
  private final Engine engine;
  private final List<StateReport> states;
  private final List<String> recentTransitions;
  private final List<Explanation<?, ?>> recentRefusals;

  <S> MachineReport(
      MachineView<S, ?> machine,
      Collection<ChartTransition<?, ?>> recent,
      Collection<Explanation<?, ?>> refusals) {
    this.recentRefusals = List.copyOf(refusals);
    this.name = machine.chart().name();
    this.engine = machine.engine();
    this.states = Arrays.stream(ModelChart.modelOf(machine.chart()).nodes)
        .filter(node -> !node.pseudo)
        .map(node -> new StateReport(machine, node))
        .toList();
    this.recentTransitions = recent.stream().map(Object::toString).toList();
  }

  /** Returns the name of the chart. */
  public String name() {
    return name;
  }

  /** Returns the engine that runs the machine. */
  public Engine engine() {
    return engine;
  }

  /** Returns all the chart's states without its pseudostates, each followed by its descendants. */
  public List<StateReport> states() {
    return states;
  }

  /** Returns up to eight transitions taken while the inspector listened, the latest last. */
  public List<String> recentTransitions() {
    return recentTransitions;
  }

  /**
   * Returns why events were refused while the inspector listened: the latest refusal of each of up
   * to eight events, the latest last.
   *
   * @since 0.2.0
   */
  public List<Explanation<?, ?>> recentRefusals() {
    return recentRefusals;
  }

  /** One state of the machine. */
  public static final class StateReport {
    private final String name;
    private final int depth;
    private final boolean active;
    private final long ticksIn;
    private final long ticksLeft;

    @SuppressWarnings("unchecked")
    private <S> StateReport(MachineView<S, ?> machine, Node node) {
      S state = (S) node.id;
      this.name = node.label;
      this.depth = node.depth;
      this.active = machine.isIn(state);
      this.ticksIn = machine.ticksIn(state);
      this.ticksLeft = machine.ticksLeft(state);
    }

    /** Returns its name; inside a fragment, the name that the fragment gives it. */
    public String name() {
      return name;
    }

    /** Returns how many ancestors it has. */
    public int depth() {
      return depth;
    }

    /** Returns whether the machine is in it, itself or through a descendant. */
    public boolean isActive() {
      return active;
    }

    /** Returns the ticks since it was entered, or 0 if it is not active. */
    public long ticksIn() {
      return ticksIn;
    }

    /** Returns the ticks until its next timer fires, or 0 if it has none running. */
    public long ticksLeft() {
      return ticksLeft;
    }
  }
}

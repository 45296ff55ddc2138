package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.MachineView;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An immutable picture of a chart, as Mermaid or PlantUML text. It shows events, the names of
 * conditions and actions, timers, weights, tasks and internal transitions. Names stay text whatever
 * characters they hold, and equal charts give equal text.
 *
 * @param <S> the type of states
 */
public final class Diagram<S> {
  private final ChartDefinition<S, ?> chart;
  private final @Nullable S root;
  private final boolean collapsed;
  private final Set<String> active;

  private Diagram(
      ChartDefinition<S, ?> chart, @Nullable S root, boolean collapsed, Set<String> active) {
    this.chart = chart;
    this.root = root;
    this.collapsed = collapsed;
    this.active = active;
  }

  /** Returns the diagram of the whole chart. */
  public static <S> Diagram<S> of(Chart<S, ?, ?> chart) {
    return new Diagram<>(chart.definition(), null, false, Set.of());
  }

  /**
   * Returns a diagram of one state and its descendants, with every step of its own task. Other
   * states appear only as the ends of its transitions.
   *
   * @throws IllegalArgumentException if the chart has no such state
   */
  public Diagram<S> subtree(S state) {
    return new Diagram<>(chart, chart.state(state).id(), collapsed, active);
  }

  /**
   * Returns a diagram in which each mounted fragment is one box, unless it is the subtree. An arrow
   * from one of the box's exit points bears that point's name, and the box lists the internal
   * transitions that its host declares on the states inside.
   */
  public Diagram<S> collapseFragments() {
    return new Diagram<>(chart, root, true, active);
  }

  /**
   * Returns a diagram that marks the states in which the machine is now.
   *
   * @throws IllegalArgumentException if the chart lacks one of them
   */
  public Diagram<S> highlight(MachineView<? extends S, ?> machine) {
    Set<String> names = new HashSet<>();
    machine.activeStates().forEach(state -> names.add(chart.state(state).name()));
    return new Diagram<>(chart, root, collapsed, names);
  }

  /** Returns a Mermaid {@code stateDiagram-v2}. */
  public String mermaid() {
    return write(new Mermaid());
  }

  /** Returns a PlantUML state diagram. */
  public String plantUml() {
    return write(new PlantUml());
  }

  private String write(Notation notation) {
    return write(chart, notation);
  }

  private <E> String write(ChartDefinition<S, E> typed, Notation notation) {
    return new DiagramWriter<>(typed, root == null ? null : typed.state(root), collapsed, notation)
        .write(active);
  }
}

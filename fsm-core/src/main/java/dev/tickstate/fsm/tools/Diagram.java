package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.internal.machine.ModelChart;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An immutable picture of a chart, as Mermaid or PlantUML text. It shows events, guard names,
 * timers and internal transitions. Names stay text whatever characters they hold, and equal charts
 * give equal text.
 *
 * @param <S> the type of states
 */
public final class Diagram<S> {
  private final Model model;
  private final @Nullable Node root;
  private final boolean collapsed;
  private final Set<String> active;

  private Diagram(Model model, @Nullable Node root, boolean collapsed, Set<String> active) {
    this.model = model;
    this.root = root;
    this.collapsed = collapsed;
    this.active = active;
  }

  /** Returns the diagram of the whole chart. */
  public static <S> Diagram<S> of(Chart<S, ?, ?> chart) {
    return new Diagram<>(ModelChart.modelOf(chart), null, false, Set.of());
  }

  /**
   * Returns a diagram of one state and its descendants. Other states appear only as the ends of its
   * transitions.
   *
   * @throws IllegalArgumentException if the chart has no such state
   */
  public Diagram<S> subtree(S state) {
    return new Diagram<>(model, model.declared(state), collapsed, active);
  }

  /**
   * Returns a diagram in which each mounted fragment is one box, unless it is the subtree. An arrow
   * from one of the box's exit points bears that point's name, and the box lists the internal
   * transitions that its host declares on the states inside.
   */
  public Diagram<S> collapseFragments() {
    return new Diagram<>(model, root, true, active);
  }

  /**
   * Returns a diagram that marks the states in which the machine is now.
   *
   * @throws IllegalArgumentException if the chart lacks one of them
   */
  public Diagram<S> highlight(MachineView<? extends S, ?> machine) {
    Set<String> names = new HashSet<>();
    machine.activeStates().forEach(state -> names.add(model.declared(state).name));
    return new Diagram<>(model, root, collapsed, names);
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
    return new DiagramWriter(model, root, collapsed, notation).write(active);
  }
}

package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.internal.machine.ModelChart;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds design faults in a chart that can run. No guard or action is called: a guard counts as able
 * to give either answer, and any event as able to arrive.
 */
public final class Checks {
  private Checks() {}

  /** What is wrong. Later releases may add constants. */
  public enum Kind {
    /** No run can enter the state. Its descendants are not listed again. */
    UNREACHABLE,
    /** A state that does not end the chart can be entered but never left. */
    DEAD_END,
    /** A transition can never fire, because an unguarded one always goes first. */
    SHADOWED,
    /** Eventless transitions loop, and no answer of any guard lets the machine come to rest. */
    EVENTLESS_CYCLE,
    /**
     * A timer sends an event that no transition can take while the timer's state is active.
     *
     * @since 0.2.0
     */
    UNHEARD_TIMER,
    /**
     * Two timers that can run at once send the same event, so one is mistaken for the other.
     *
     * @since 0.2.0
     */
    CLASHING_TIMERS
  }

  /** One fault at one place. {@code toString()} explains it and suggests a repair. */
  public static final class Finding {
    private final Kind kind;
    private final List<String> states;
    private final String message;

    private Finding(Kind kind, List<Node> nodes, String message) {
      this.kind = kind;
      this.states = nodes.stream().map(node -> node.name).toList();
      this.message = message;
    }

    /** Returns what is wrong. */
    public Kind kind() {
      return kind;
    }

    /** Returns the names of the states concerned; for a transition, that of its source. */
    public List<String> states() {
      return states;
    }

    @Override
    public String toString() {
      return message;
    }
  }

  /** Returns the findings, ordered by kind and then by declaration; none for a clean chart. */
  public static List<Finding> run(Chart<?, ?, ?> chart) {
    Model model = ModelChart.modelOf(chart);
    Reach reach = new Reach(model);
    List<Finding> findings = new ArrayList<>();
    for (Node node : model.nodes) {
      Node parent = node.parent();
      if (!reach.enters(node) && (parent == null || reach.enters(parent))) {
        findings.add(new Finding(
            Kind.UNREACHABLE,
            List.of(node),
            "State " + node + " cannot be reached. Add a transition to it, or remove it."));
      }
    }
    for (Node node : DeadEnds.find(model, reach)) {
      findings.add(new Finding(
          Kind.DEAD_END,
          List.of(node),
          "State " + node + " can never be left. Add a transition from it or an ancestor, or end"
              + " the chart with a top-level final state."));
    }
    for (Edge<?, ?> edge : model.edges) {
      Edge<?, ?> winner = Reach.shadowOf(edge);
      if (winner != null) {
        findings.add(new Finding(
            Kind.SHADOWED,
            List.of(edge.from),
            edge + " can never fire, because " + winner + " has no guard and goes first."
                + " Guard that one, or reorder them."));
      }
    }
    for (List<Node> cycle : new EventlessCycles(model).find()) {
      findings.add(new Finding(
          Kind.EVENTLESS_CYCLE,
          cycle,
          "Eventless transitions loop for ever through " + cycle
              + ". Give one of them an event or a guard."));
    }
    for (TimerFaults.Fault fault : TimerFaults.unheard(model)) {
      findings.add(new Finding(
          Kind.UNHEARD_TIMER,
          List.of(fault.state()),
          "The timer of " + fault.state() + " sends " + fault.event()
              + ", which no transition takes in that state. Check its spelling, or add one."));
    }
    for (TimerFaults.Fault fault : TimerFaults.clashing(model)) {
      findings.add(new Finding(
          Kind.CLASHING_TIMERS,
          List.of(fault.state(), fault.other()),
          "The timers of " + fault.state() + " and " + fault.other()
              + " can run at once and both send " + fault.event()
              + ". Give each its own event, or give the transitions their own timers."));
    }
    return List.copyOf(findings);
  }
}

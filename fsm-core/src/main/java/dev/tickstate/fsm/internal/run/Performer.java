package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import java.util.function.Function;

/**
 * Carries out the transitions that the stepper has chosen. It must call {@link Transitions#act},
 * {@link Transitions#exit} and {@link Transitions#enter} just as the stepper would have.
 */
public interface Performer {
  /** An engine that performs transitions: for one chart, it gives each machine a performer. */
  interface Source {
    Function<Frame, Performer> prepare(Model model);
  }

  /** Runs the actions, exits and entries of a transition. */
  void take(Edge<?, ?> edge);

  /** Enters a node whose area has no active member. */
  void arrive(Node node);

  /** Leaves the active member of an area, and enters nothing. */
  void vacate(Area area);

  /** Ends its work, after the stepper has left every state. */
  void stop();

  /** Returns the other engine's own machine. */
  Object machine();
}

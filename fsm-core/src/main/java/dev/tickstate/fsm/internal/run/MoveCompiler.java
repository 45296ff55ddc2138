package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Arrival;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Timer;
import org.jspecify.annotations.Nullable;

/** Finds out which steps of a transition can have no effect, so that the stepper may skip them. */
final class MoveCompiler {
  private final StateTable[] states;
  /** By node: leaving it or something inside it runs an action or leaves regions. */
  private final boolean[] exitWorkInside;
  /** By node: it or something inside it has an eventless transition. */
  private final boolean[] eventlessInside;

  private final boolean hasRegions;
  private boolean hasEventless;

  MoveCompiler(Model model, StateTable[] states) {
    this.states = states;
    this.exitWorkInside = new boolean[states.length];
    this.eventlessInside = new boolean[states.length];
    this.hasRegions = model.layout.tracks > 1;
    for (int i = states.length - 1; i >= 0; i--) {
      Node node = states[i].node;
      exitWorkInside[i] |= hasExitWork(node);
      eventlessInside[i] |= !node.eventless.isEmpty();
      hasEventless |= !node.pseudo && !node.eventless.isEmpty();
      Node parent = node.parent();
      if (parent != null) {
        exitWorkInside[parent.index] |= exitWorkInside[i];
        eventlessInside[parent.index] |= eventlessInside[i];
      }
    }
  }

  private static boolean hasExitWork(Node node) {
    return node.onExit.length > 0 || node.orthogonal;
  }

  Move move(Edge<?, ?> edge, @Nullable Move next) {
    StateTable innermost =
        isDirect(edge) ? states[edge.arrivals[edge.arrivals.length - 1].node().index] : null;
    return new Move(edge, next, settles(edge), innermost);
  }

  private boolean settles(Edge<?, ?> edge) {
    Node last = edge.from;
    for (Arrival arrival : edge.arrivals) {
      last = arrival.node();
      if (last.pseudo) {
        return false;
      }
    }
    if (hasRegions || !hasEventless) {
      return !hasEventless;
    }
    for (Node node = last.parent(); node != null; node = node.parent()) {
      if (!node.eventless.isEmpty()) {
        return false;
      }
    }
    return !eventlessInside[last.index];
  }

  private boolean isDirect(Edge<?, ?> edge) {
    Area domain = edge.domain;
    if (domain == null || exitWorkInside[edge.from.index]) {
      return false;
    }
    for (Node left = edge.from; left != null && left != domain.owner; left = left.parent()) {
      if (hasExitWork(left)) {
        return false;
      }
    }
    for (Arrival arrival : edge.arrivals) {
      Node node = arrival.node();
      if (node.orthogonal
          || node.area.historySlot != Area.NO_SLOT
          || (arrival.byDefault() && node.area.onInitial.length > 0)
          || !onlyStartsFixedTimers(node)) {
        return false;
      }
    }
    return true;
  }

  private static boolean onlyStartsFixedTimers(Node node) {
    for (Effect effect : node.onEntry) {
      if (!(effect instanceof Timer timer) || timer.delay.computed() != null) {
        return false;
      }
    }
    return true;
  }
}

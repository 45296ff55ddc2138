package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Arrival;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import org.jspecify.annotations.Nullable;

/** Finds out which steps of a transition can have no effect, so that the stepper may skip them. */
final class Shortcuts {
  private final Spot[] spots;
  /** By node: leaving it or something inside it runs an action or leaves regions. */
  private final boolean[] noisyInside;
  /** By node: it or something inside it has an eventless transition. */
  private final boolean[] eventlessInside;

  private final boolean hasRegions;
  private boolean hasEventless;

  Shortcuts(Model model, Spot[] spots) {
    this.spots = spots;
    this.noisyInside = new boolean[spots.length];
    this.eventlessInside = new boolean[spots.length];
    this.hasRegions = model.layout.tracks > 1;
    for (int i = spots.length - 1; i >= 0; i--) {
      Node node = spots[i].node;
      noisyInside[i] |= isNoisy(node);
      eventlessInside[i] |= !node.eventless.isEmpty();
      hasEventless |= !node.pseudo && !node.eventless.isEmpty();
      Node parent = node.parent();
      if (parent != null) {
        noisyInside[parent.index] |= noisyInside[i];
        eventlessInside[parent.index] |= eventlessInside[i];
      }
    }
  }

  private static boolean isNoisy(Node node) {
    return node.onExit.length > 0 || node.orthogonal;
  }

  Move move(Edge<?, ?> edge, @Nullable Move next) {
    return new Move(edge, next, rests(edge), isQuiet(edge));
  }

  private boolean rests(Edge<?, ?> edge) {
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

  private boolean isQuiet(Edge<?, ?> edge) {
    Area domain = edge.domain;
    if (domain == null || edge.arrivals.length > 1 || noisyInside[edge.from.index]) {
      return false;
    }
    for (Node left = edge.from; left != null && left != domain.owner; left = left.parent()) {
      if (isNoisy(left)) {
        return false;
      }
    }
    Node target = edge.arrivals[0].node();
    return target.onEntry.length == 0
        && !spots[target.index].restless
        && !(edge.arrivals[0].byDefault() && domain.onInitial.length > 0)
        && domain.historySlot == Area.NO_SLOT;
  }
}

package dev.tickstate.fsm.internal.run;

import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Timer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What a track needs while one node is its innermost state. It covers the ancestors on that track
 * too.
 */
final class StateTable {
  final Node node;
  final @Nullable StateTable parent;

  /** Outermost first. */
  final Effect[] tickActions;

  /** Innermost first. */
  final Timer[] timers;

  /** Whether every tick has something to do here. */
  final boolean worksEveryTick;

  /** The first transition to try after another has fired, and the first that a tick tries. */
  @Nullable
  Move eventless;

  @Nullable
  Move polled;

  /** The events that the node itself takes or defers, sorted, and the first move for each. */
  int[] events = {};

  Move[] moves = {};

  StateTable(Node node, @Nullable StateTable parent) {
    this.node = node;
    this.parent = parent;
    this.tickActions = parent == null ? node.onTick : joined(parent.tickActions, node.onTick);
    this.timers = parent == null ? node.timers : joined(node.timers, parent.timers);
    boolean polls = false;
    for (Edge<?, ?> edge : node.eventless) {
      polls |= edge.polled;
    }
    this.worksEveryTick =
        polls || node.onTick.length > 0 || (parent != null && parent.worksEveryTick);
  }

  private static <T> T[] joined(T[] first, T[] second) {
    if (first.length == 0 || second.length == 0) {
      return first.length == 0 ? second : first;
    }
    T[] both = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }

  /** Returns the first move for an event, from this node or the nearest ancestor that has one. */
  @Nullable
  Move search(int event) {
    for (StateTable table = this; table != null; table = table.parent) {
      int found = Arrays.binarySearch(table.events, event);
      if (found >= 0) {
        return table.moves[found];
      }
    }
    return null;
  }
}

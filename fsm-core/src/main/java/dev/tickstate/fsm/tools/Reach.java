package dev.tickstate.fsm.tools;

import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Arrival;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Routes;
import dev.tickstate.fsm.internal.model.Timer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The states that some run may enter and the transitions that it may take. */
final class Reach {
  private final BitSet entered = new BitSet();
  private final BitSet taken = new BitSet();
  private final Deque<Node> fresh = new ArrayDeque<>();
  /** What has been reached but waits for more: joins, completions and history pseudostates. */
  private final List<Edge<?, ?>> waiting = new ArrayList<>();

  private final List<Node> histories = new ArrayList<>();

  Reach(Model model) {
    enter(Routes.arrivals(List.of(), model.tops));
    while (!fresh.isEmpty()) {
      while (!fresh.isEmpty()) {
        visit(fresh.remove());
      }
      waiting.removeIf(this::tryTaking);
      histories.forEach(this::resume);
    }
  }

  private void visit(Node node) {
    for (Edge<?, ?> edge : node.edges) {
      if (shadowOf(edge) == null && !tryTaking(edge)) {
        waiting.add(edge);
      }
    }
    if (node.isHistory()) {
      histories.add(node);
    }
  }

  private boolean tryTaking(Edge<?, ?> edge) {
    for (Node[] alternatives : edge.awaited) {
      if (Arrays.stream(alternatives).noneMatch(this::enters)) {
        return false;
      }
    }
    taken.set(edge.index);
    enter(edge.arrivals);
    return true;
  }

  boolean enters(Node node) {
    return entered.get(node.index);
  }

  boolean takes(Edge<?, ?> edge) {
    return taken.get(edge.index);
  }

  private void enter(Arrival[] arrivals) {
    for (Arrival arrival : arrivals) {
      if (!enters(arrival.node())) {
        entered.set(arrival.node().index);
        fresh.add(arrival.node());
      }
    }
  }

  private void resume(Node history) {
    if (firstUnconditional(history, null) == null) {
      enter(history.area.defaultArrivals);
    }
    for (Node remembered : history.area.nodes) {
      if (history.kind == StateKind.SHALLOW_HISTORY && enters(remembered)) {
        for (Area inner : remembered.areas) {
          enter(inner.defaultArrivals);
        }
      }
    }
  }

  /** Returns an unguarded transition that always goes before this one, if there is one. */
  static @Nullable Edge<?, ?> shadowOf(Edge<?, ?> edge) {
    Edge<?, ?> hasty = firstUnconditional(edge.from, null);
    if (edge.timer != null) {
      return hasty != null ? hasty : earlierTimer(edge, edge.timer);
    }
    Edge<?, ?> winner = firstUnconditional(edge.from, edge.trigger);
    if (winner != null && winner.index < edge.index) {
      return winner;
    }
    return hasty != null && edge.trigger != null ? hasty : takenInside(edge.from, edge.trigger);
  }

  /** Returns an unguarded transition whose own timer always takes the machine away first. */
  private static @Nullable Edge<?, ?> earlierTimer(Edge<?, ?> edge, Timer own) {
    for (Timer timer : edge.from.timers) {
      Edge<?, ?> other = timer.row;
      int lead = own.delay.ticks() - timer.delay.ticks();
      if (other != null
          && other.isUnconditional()
          && other.domain != null
          && other.domain.owner != edge.from
          && timer.delay.computed() == null
          && own.delay.computed() == null
          && (lead > 0 || (lead == 0 && other.index < edge.index))) {
        return other;
      }
    }
    return null;
  }

  /** Returns one of the transitions, if every member of an area takes the event for itself. */
  private static @Nullable Edge<?, ?> takenInside(Node composite, @Nullable Object event) {
    for (Area area : composite.areas) {
      Edge<?, ?> winner = null;
      for (Node member : area.nodes) {
        if (!member.pseudo) {
          Edge<?, ?> own = firstUnconditional(member, event);
          winner = own != null ? own : takenInside(member, event);
          if (winner == null) {
            break;
          }
        }
      }
      if (winner != null) {
        return winner;
      }
    }
    return null;
  }

  private static @Nullable Edge<?, ?> firstUnconditional(Node node, @Nullable Object event) {
    for (Edge<?, ?> edge : node.edgesOn(event)) {
      if (edge.isUnconditional()) {
        return edge;
      }
    }
    return null;
  }
}

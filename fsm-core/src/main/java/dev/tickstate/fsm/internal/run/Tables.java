package dev.tickstate.fsm.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Events;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A chart compiled for the stepper, shared by all its machines. Each transition has one move, which
 * links to the next candidate, so the size follows the number of transitions.
 */
public final class Tables {
  /** Up to this many pairs of a state and an event, each has a cell. Larger charts search. */
  private static final int MAX_CELLS = 1 << 18;

  public final Model model;
  public final Events events;
  final StateTable[] states;
  /** The move of each transition that has its own timer, by the index of its edge. */
  final Move[] timed;

  public final TickPlans plans;
  public final PayloadRules payloads;

  final int tracks;
  final boolean hasTickActions;
  final boolean hasPolledRows;
  /** The cells again if there is one track, so that the commonest send needs one test. */
  final @Nullable Move @Nullable [] onlyTrack;

  final int rows;
  private final @Nullable Move @Nullable [] cells;

  public Tables(Model model) {
    this.model = model;
    this.events = model.events;
    this.tracks = model.layout.tracks;
    this.states = new StateTable[model.nodes.length];
    this.timed = new Move[model.edges.size()];
    boolean tickActions = false;
    for (Node node : model.nodes) {
      // A pseudostate is left by its own transitions only.
      Node parent = node.pseudo ? null : node.area.ownerOnTrack();
      states[node.index] = new StateTable(node, parent == null ? null : states[parent.index]);
      tickActions |= node.onTick.length > 0;
    }
    MoveCompiler compiler = new MoveCompiler(model, states);

    boolean polledRows = false;
    for (StateTable table : states) {
      link(table, compiler);
      polledRows |= table.polled != null;
    }
    this.hasTickActions = tickActions;
    this.hasPolledRows = polledRows;
    this.plans = new TickPlans(model, tickActions || polledRows);
    this.payloads = new PayloadRules(model);
    this.rows = states.length;
    this.cells = (long) rows * events.count() > MAX_CELLS ? null : fill(states, events.count());
    this.onlyTrack = tracks == 1 ? cells : null;
  }

  private void link(StateTable table, MoveCompiler compiler) {
    Node node = table.node;
    StateTable parent = table.parent;
    List<Edge<?, ?>> polled = new ArrayList<>();
    for (Edge<?, ?> edge : node.edges) {
      if (edge.polled) {
        polled.add(edge);
      } else if (edge.timer != null) {
        timed[edge.index] = compiler.move(edge, null);
      }
    }
    table.eventless = chain(node.eventless, parent == null ? null : parent.eventless, compiler);
    table.polled = chain(polled, parent == null ? null : parent.polled, compiler);
    Map<Integer, Move> own = new TreeMap<>();
    for (Object event : node.deferred) {
      own.put(events.indexOf(event), Move.DEFER);
    }
    for (Map.Entry<Object, List<Edge<?, ?>>> rivals : node.edgesByEvent.entrySet()) {
      int event = events.indexOf(rivals.getKey());
      Move last = own.getOrDefault(event, parent == null ? null : parent.search(event));
      own.put(event, requireNonNull(chain(rivals.getValue(), last, compiler)));
    }
    table.moves = own.values().toArray(new Move[0]);
    table.events = new int[own.size()];
    int next = 0;
    for (int event : own.keySet()) {
      table.events[next++] = event;
    }
  }

  private static @Nullable Move chain(
      List<Edge<?, ?>> edges, @Nullable Move last, MoveCompiler compiler) {
    Move move = last;
    for (int i = edges.size() - 1; i >= 0; i--) {
      move = compiler.move(edges.get(i), move);
    }
    return move;
  }

  private static @Nullable Move[] fill(StateTable[] states, int columns) {
    @Nullable Move[] cells = new Move[states.length * columns];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = states[i % states.length].search(i / states.length);
    }
    return cells;
  }

  /**
   * Returns the first move to try for an event while a node is the innermost state of its track.
   */
  @Nullable
  Move first(int node, int event) {
    // The event is known first, so multiplying it keeps a run of sends from waiting on the product.
    return cells == null ? states[node].search(event) : cells[event * rows + node];
  }
}

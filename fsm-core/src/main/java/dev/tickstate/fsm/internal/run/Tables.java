package dev.tickstate.fsm.internal.run;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Events;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A chart compiled for the stepper, shared by all its machines. Each transition has one move, which
 * links to the next candidate, so the size follows the number of transitions.
 */
public final class Tables {
  /** Up to this many pairs of a state and an event, each has a cell. Larger charts search. */
  private static final int MAX_CELLS = 1 << 18;

  static final int SEVERAL_TRACKS = -1;

  public final Model model;
  public final Events events;
  final StateTable[] states;
  /** The move of each transition that has its own timer, by the index of its edge. */
  final Move[] timed;

  public final TickPlans plans;
  public final PayloadRules payloads;

  final int tracks;

  final boolean hasPolledRows;
  /** The tracks in the order that timers and eventless rows are tried: inner ones first. */
  final int[] innerFirst;
  /** By event: the one track whose states take or defer it, or {@link #SEVERAL_TRACKS}. */
  final int[] trackOfEvent;

  private final int rows;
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

    this.hasPolledRows = polledRows;
    this.plans = new TickPlans(model, tickActions || polledRows);
    this.payloads = new PayloadRules(model);
    this.rows = states.length;
    this.cells = (long) rows * events.count() > MAX_CELLS ? null : fill(states, events.count());
    this.trackOfEvent = trackOfEachEvent();
    Set<Integer> order = new LinkedHashSet<>();
    addInnerFirst(model.tops, order);
    this.innerFirst = Ints.toArray(order);
  }

  private static void addInnerFirst(Area[] areas, Set<Integer> order) {
    for (Area area : areas) {
      for (Node node : area.nodes) {
        addInnerFirst(node.areas, order);
      }
      if (area.ownerOnTrack() == null) {
        order.add(area.track);
      }
    }
  }

  private int[] trackOfEachEvent() {
    int[] found = new int[events.count()];
    boolean[] seen = new boolean[found.length];
    for (StateTable table : states) {
      int track = table.node.area.track;
      for (int event : table.events) {
        found[event] = seen[event] && found[event] != track ? SEVERAL_TRACKS : track;
        seen[event] = true;
      }
    }
    return found;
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

package dev.tickstate.fsm.internal.read;

import dev.tickstate.fsm.ChartException;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.InState;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Refusal;
import dev.tickstate.fsm.internal.model.Routes;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.plain.Marks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.springframework.statemachine.StateContext;
import org.springframework.statemachine.guard.Guard;

/** Resolves declared transitions into edges, and attaches each to its source. */
final class RowLinker {
  private final Tree tree;
  private final Behaviours behaviours;
  private final EventNames eventNames;
  private final int ticksPerSecond;

  RowLinker(Tree tree, Behaviours behaviours, EventNames eventNames, int ticksPerSecond) {
    this.tree = tree;
    this.behaviours = behaviours;
    this.eventNames = eventNames;
    this.ticksPerSecond = ticksPerSecond;
  }

  List<Edge<?, ?>> link(List<Draft.Link> links) {
    // Forks that hold their own regions go first, since they change what other edges enter.
    List<Draft.Link> rest = new ArrayList<>();
    for (Draft.Link link : links) {
      if (!(link.form == Draft.Form.FORK && linkParentFork(link))) {
        rest.add(link);
      }
    }
    List<Edge<?, ?>> edges = new ArrayList<>();
    for (Draft.Link link : rest) {
      try {
        edges.add(resolve(link, edges.size()));
      } catch (ChartException refusal) {
        throw link.place == null ? refusal : link.place.locate(refusal.getMessage());
      }
    }
    return edges;
  }

  private boolean linkParentFork(Draft.Link link) {
    Node fork = link.sources.size() == 1 ? tree.node(link.sources.get(0)) : null;
    if (fork == null || fork.pseudo || tree.member(fork).kind != StateKind.FORK) {
      return false;
    }
    List<Node> targets = new ArrayList<>(fork.forkTargets);
    for (Node target : declared(link, link.targets)) {
      if (target == fork || !fork.covers(target)) {
        throw Refusal.of(
            "The fork %s has children, so it must lead to them, not to %s.", fork, target);
      }
      targets.add(target);
    }
    fork.forkTargets = targets;
    return true;
  }

  private Edge<?, ?> resolve(Draft.Link link, int index) {
    boolean join = link.form == Draft.Form.JOIN;
    if (link.sources.isEmpty() || (link.sources.size() > 1 && !join)) {
      throw Refusal.of(
          "A transition to %s has the sources %s. Give it exactly one.",
          link.targets, link.sources);
    }
    List<Node> sources = declared(link, link.sources);
    List<Node> targets = declared(link, link.targets);
    Node source = join ? EdgeRules.joinOrigin(sources) : sources.get(0);
    EdgeRules.checkLink(link, source, targets);
    Object event = link.event;
    Edge<?, ?> edge =
        new Edge<>(index, source, targets, event, event == null ? null : eventNames.add(event));
    edge.name = link.name;
    edge.local = link.form == Draft.Form.LOCAL;
    edge.mount = link.scope.parent == null ? null : tree.node(link.scope.parent);
    if (link.period != null) {
      addTimer(edge, inTicks(link.period, source));
    }
    if (link.guard != null) {
      addGuard(edge, link.guard, link);
    }
    edge.polled &= event == null && edge.timer == null && !source.pseudo;
    EdgeRules.checkTrigger(edge);
    edge.effects = behaviours.effects(link.actions, StateContext.Stage.TRANSITION, edge);
    boolean eventless = event == null && edge.timer == null;
    if (sources.size() > 1) {
      edge.joined = sources;
      edge.awaited = sources.stream().map(node -> new Node[] {node}).toArray(Node[][]::new);
    } else if (eventless && !edge.polled) {
      edge.awaited = Routes.finalStates(source);
    }
    edge.domain = Routes.domain(edge);
    if (edge.domain != null) {
      edge.arrivals = Routes.arrivals(targets, edge.domain);
    }
    source.edges.add(edge);
    if (event != null) {
      source.edgesByEvent.putIfAbsent(event, new ArrayList<>(1));
    }
    if (edge.timer == null) {
      source.edgesOn(event).add(edge);
    }
    return edge;
  }

  private Timer.Delay inTicks(Draft.Period period, Node source) {
    if (ticksPerSecond == 0) {
      throw Refusal.of(
          "A transition from %s has a wall-clock timer. State a tick rate, as in"
              + " Chart.of(configuration, 60), or count in ticks with"
              + " ChartConfiguration.after(ticks, event).",
          source);
    }
    double ticks = Math.ceil(period.millis() * (double) ticksPerSecond / 1000);
    if (period.millis() < 0 || ticks > Integer.MAX_VALUE) {
      throw Refusal.of(
          "A transition from %s has a timer of %s ms, which is not from 0 to %s ticks.",
          source, period.millis(), Integer.MAX_VALUE);
    }
    return new Timer.Delay(Math.max(1, (int) ticks), null, period.repeats());
  }

  private void addGuard(Edge<?, ?> edge, Guard<?, ?> guard, Draft.Link link) {
    if (guard instanceof Marks.All<?, ?> all) {
      for (Guard<?, ?> part : all.guards()) {
        addGuard(edge, part, link);
      }
    } else if (guard instanceof Marks.Polled<?, ?> polled) {
      edge.polled = true;
      addGuard(edge, polled.guard(), link);
    } else if (guard instanceof Marks.Named<?, ?> named
        && named.guard() instanceof Marks.Polled<?, ?> polled) {
      edge.polled = true;
      addGuard(edge, new Marks.Named<>(named.name(), polled.guard()), link);
    } else if (guard instanceof Marks.RowTimer<?, ?> timer) {
      addTimer(edge, behaviours.delay(timer.delay()));
    } else if (guard instanceof Marks.WhileIn<?, ?> whileIn) {
      List<Object> ids = new ArrayList<>();
      for (Object state : whileIn.states()) {
        ids.add(link.scope.hostId(state));
      }
      List<Node> states = declared(link, ids);
      EdgeRules.checkWhileIn(edge, states);
      edge.guards = append(edge.guards, new InState(states));
    } else {
      edge.guards = append(edge.guards, behaviours.condition(guard, link.scope));
    }
  }

  /** The timer is named after its target, so that snapshots survive a change of its delay. */
  private static void addTimer(Edge<?, ?> edge, Timer.Delay delay) {
    Node source = edge.from;
    if (edge.timer != null) {
      throw Refusal.of("A transition from %s has two timers. Keep one.", source);
    }
    Set<String> taken = new HashSet<>();
    for (Timer other : source.timers) {
      taken.add(other.name);
    }
    String base = edge.to.isEmpty() ? "stay" : "to " + edge.to.get(0).name;
    String name = base;
    for (int number = 2; taken.contains(name); number++) {
      name = base + " " + number;
    }
    Timer timer = new Timer(name, delay, null, edge);
    edge.timer = timer;
    source.timers = append(source.timers, timer);
    source.onEntry = append(source.onEntry, timer);
  }

  private static <T> T[] append(T[] items, T item) {
    T[] longer = Arrays.copyOf(items, items.length + 1);
    longer[items.length] = item;
    return longer;
  }

  private List<Node> declared(Draft.Link link, List<Object> ids) {
    List<Node> nodes = new ArrayList<>();
    for (Object id : ids) {
      Node node = tree.node(id);
      if (node == null) {
        throw Refusal.of(
            "State %s is not declared, but the transition from %s to %s names it. Declare it %s.",
            id,
            link.sources,
            link.targets,
            link.place == null ? "in withStates()" : "with states(), children() or region()");
      }
      nodes.add(node);
    }
    return nodes;
  }
}

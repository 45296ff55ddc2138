package dev.tickstate.fsm.internal.draft;

import static dev.tickstate.fsm.internal.draft.Calls.append;
import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.ChartDefinition;
import dev.tickstate.fsm.ChartException;
import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.ChartTransition.Trigger;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.internal.model.Condition;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.InState;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Refusal;
import dev.tickstate.fsm.internal.model.Routes;
import dev.tickstate.fsm.internal.model.TaskNode;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.task.Picker;
import dev.tickstate.fsm.internal.task.RatedRows;
import dev.tickstate.fsm.internal.task.TaskParts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Resolves declared transitions into edges, and attaches each to its source. */
final class RowLinker {
  private final Tree tree;
  private final Calls calls;
  private final EventNames eventNames;
  private final List<Edge<?, ?>> edges = new ArrayList<>();
  /** The choices with weighted or scored rows, and the scope whose generator each uses. */
  private final Map<Node, Scope> ratedChoices = new LinkedHashMap<>();

  RowLinker(Tree tree, Calls calls, EventNames eventNames) {
    this.tree = tree;
    this.calls = calls;
    this.eventNames = eventNames;
  }

  List<Edge<?, ?>> link(List<Scope> scopes) {
    tree.nodes.forEach(this::linkAwaitedEvents);
    // Forks that hold their own regions go first, since they change what other edges enter.
    forEachRow(scopes, true, this::linkParentFork);
    forEachRow(scopes, false, this::resolve);
    ratedChoices.forEach((choice, scope) ->
        RatedRows.install(choice, EdgeRules.ratedRows(choice), new Picker(scope.random())));
    return edges;
  }

  private void forEachRow(
      List<Scope> scopes, boolean ofParentForks, BiConsumer<Scope, Draft.Row> step) {
    for (Scope scope : scopes) {
      for (Draft.Row row : scope.draft.rows) {
        try {
          if (leavesParentFork(scope, row) == ofParentForks) {
            step.accept(scope, row);
          }
        } catch (ChartException refusal) {
          throw Refusal.placed(refusal, row.place);
        }
      }
    }
  }

  /** A task takes the events that it waits for through internal rows, ahead of its state's own. */
  private void linkAwaitedEvents(Node state) {
    TaskNode root = state.task;
    for (TaskNode task : root == null ? List.<TaskNode>of() : root.all()) {
      Object event = task.event;
      if (task.kind == ChartTask.Kind.WAIT_FOR && state.edgesOn(event).isEmpty()) {
        Edge<?, ?> edge = new Edge<>(edges.size(), state, List.of(), event, task.eventName);
        edge.firesOn = Trigger.AWAITED_EVENT;
        edge.place = task.place;
        edge.guards =
            new Condition[] {new TaskParts.Awaits(requireNonNull(root), requireNonNull(event))};
        edge.effects = new Effect[] {new TaskParts.Hear(root, event)};
        attach(edge);
      }
    }
  }

  private boolean leavesParentFork(Scope scope, Draft.Row row) {
    Node fork = row.form == Draft.Form.FORK && row.sources.size() == 1
        ? tree.node(scope.hostId(row.sources.get(0)))
        : null;
    return fork != null
        && !fork.pseudo
        && Tree.declaredKind(tree.declarationsOf(fork)) == StateKind.FORK;
  }

  private void linkParentFork(Scope scope, Draft.Row row) {
    Node fork = declared(scope, row, row.sources).get(0);
    List<Node> targets = new ArrayList<>(fork.forkTargets);
    for (Node target : declared(scope, row, row.targets)) {
      if (target == fork || !fork.covers(target)) {
        throw Refusal.of(
            "The fork %s has children, so it must lead to them, not to %s.", fork, target);
      }
      targets.add(target);
    }
    fork.forkTargets = targets;
  }

  private void resolve(Scope scope, Draft.Row row) {
    boolean join = row.form == Draft.Form.JOIN;
    if (row.sources.isEmpty() || (row.sources.size() > 1 && !join)) {
      throw Refusal.of(
          "A transition to %s has the sources %s. Give it exactly one.", row.targets, row.sources);
    }
    List<Node> sources = declared(scope, row, row.sources);
    List<Node> targets = declared(scope, row, row.targets);
    Node source = join ? EdgeRules.joinOrigin(sources) : sources.get(0);
    EdgeRules.checkRow(row, source, targets);
    Object event = row.event;
    Edge<?, ?> edge = new Edge<>(
        edges.size(), source, targets, event, event == null ? null : eventNames.add(event));
    edge.name = row.name;
    edge.place = row.place;
    edge.local = row.form == Draft.Form.LOCAL;
    edge.mount = scope.parent == null ? null : tree.node(scope.parent);
    linkTrigger(edge, scope, row);
    for (Draft.Test test : row.tests) {
      addCondition(edge, scope, row, test);
    }
    linkRating(edge, scope, row);
    EdgeRules.checkTrigger(edge);
    edge.effects =
        calls.effects(row.actions, scope.site(Site.Stage.TRANSITION), edge, edge.actions);
    if (sources.size() > 1) {
      edge.joined = sources;
      edge.awaited = sources.stream().map(node -> new Node[] {node}).toArray(Node[][]::new);
    } else if (edge.firesOn == Trigger.EVENTLESS) {
      edge.awaited = Routes.finalStates(source);
    }
    edge.domain = Routes.domain(edge);
    if (edge.domain != null) {
      edge.arrivals = Routes.arrivals(targets, edge.domain);
    }
    attach(edge);
  }

  private void attach(Edge<?, ?> edge) {
    edges.add(edge);
    edge.from.edges.add(edge);
    if (edge.trigger != null) {
      edge.from.edgesByEvent.putIfAbsent(edge.trigger, new ArrayList<>(1));
    }
    if (edge.timer == null) {
      edge.from.edgesOn(edge.trigger).add(edge);
    }
  }

  private void linkTrigger(Edge<?, ?> edge, Scope scope, Draft.Row row) {
    Draft.Delay delay = row.period == null ? row.delay : inTicks(row.period, scope, edge.from);
    if (delay != null) {
      edge.firesOn = Trigger.TIMER;
      edge.waitsForGuards = row.waitsForTests;
      addTimer(edge, delay);
    } else if (row.event != null) {
      edge.firesOn = Trigger.EVENT;
    } else if (row.trigger == Trigger.SUCCESS || row.trigger == Trigger.FAILURE) {
      edge.firesOn = row.trigger;
      edge.polled = true;
      edge.guards =
          new Condition[] {new TaskParts.Ended(edge.from, row.trigger == Trigger.SUCCESS)};
    } else if (row.trigger == Trigger.POLLED && !edge.from.pseudo) {
      edge.firesOn = Trigger.POLLED;
      edge.polled = true;
    }
  }

  private static Draft.Delay inTicks(Draft.Period period, Scope scope, Node source) {
    if (scope.ticksPerSecond() == 0) {
      throw Refusal.of(
          "A transition from %s has a wall-clock timer. State a tick rate, as in"
              + " Chart.of(configuration, 60), or count in ticks with"
              + " ChartConfiguration.after(ticks, event).",
          source);
    }
    double ticks = Math.ceil(period.millis() * (double) scope.ticksPerSecond() / 1000);
    if (period.millis() < 0 || ticks > Integer.MAX_VALUE) {
      throw Refusal.of(
          "A transition from %s has a timer of %s ms, which is not from 0 to %s ticks.",
          source, period.millis(), Integer.MAX_VALUE);
    }
    return Draft.Delay.of(Math.max(1, (int) ticks), period.repeats());
  }

  private void addCondition(Edge<?, ?> edge, Scope scope, Draft.Row row, Draft.Test test) {
    List<Node> states = List.of();
    Condition condition;
    if (test instanceof Draft.WhileIn whileIn) {
      states = declared(scope, row, whileIn.states());
      EdgeRules.checkWhileIn(edge, states);
      condition = new InState(states);
    } else {
      condition = calls.condition((Draft.Guard) test, scope.site(Site.Stage.TRANSITION));
    }
    edge.guards = append(edge.guards, condition);
    edge.conditions.add(new ChartDefinition.Condition<>(
        condition.name(),
        Optional.ofNullable(condition.payloadType()),
        states.stream().map(node -> node.id).toList()));
  }

  private void linkRating(Edge<?, ?> edge, Scope scope, Draft.Row row) {
    edge.rating = row.rating;
    if (row.rating != null) {
      row.rating.check();
      if (edge.from.kind != StateKind.CHOICE) {
        throw Refusal.of(
            "%s does not leave a choice. Lead to a CHOICE state, and give its rows the %ss.",
            edge, row.rating.score() ? "score" : "weight");
      }
      if (!row.rating.score()) {
        scope.requireRandom("The weighted choice " + edge.from);
      }
      calls.readsContext |= !row.rating.score() || row.rating.computed() != null;
      ratedChoices.putIfAbsent(edge.from, scope);
    }
  }

  /** The timer is named after its target, so that snapshots survive a change of its delay. */
  private void addTimer(Edge<?, ?> edge, Draft.Delay delay) {
    Node source = edge.from;
    Set<String> taken = new HashSet<>();
    for (Timer other : source.timers) {
      taken.add(other.name);
    }
    String base = edge.to.isEmpty() ? "stay" : "to " + edge.to.get(0).name;
    String name = base;
    for (int number = 2; taken.contains(name); number++) {
      name = base + " " + number;
    }
    Timer timer = calls.timer(name, delay, null, edge);
    edge.timer = timer;
    source.timers = append(source.timers, timer);
    source.onEntry = append(source.onEntry, timer);
  }

  private List<Node> declared(Scope scope, Draft.Row row, List<?> ids) {
    List<Node> nodes = new ArrayList<>();
    for (Object id : scope.hostIds(ids)) {
      Node node = tree.node(id);
      if (node == null) {
        throw Refusal.of(
            "State %s is not declared, but the transition from %s to %s names it. Declare it %s.",
            id,
            row.sources,
            row.targets,
            row.fromBuilder ? "with states(), children() or region()" : "in withStates()");
      }
      nodes.add(node);
    }
    return nodes;
  }
}

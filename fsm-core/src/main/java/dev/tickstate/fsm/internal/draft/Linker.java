package dev.tickstate.fsm.internal.draft;

import static dev.tickstate.fsm.internal.draft.Calls.append;

import dev.tickstate.fsm.ChartException;
import dev.tickstate.fsm.ChartTask;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Refusal;
import dev.tickstate.fsm.internal.model.Routes;
import dev.tickstate.fsm.internal.model.StoredType;
import dev.tickstate.fsm.internal.model.TaskNode;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.task.Picker;
import dev.tickstate.fsm.internal.task.TaskParts;
import dev.tickstate.fsm.internal.task.TaskRunner;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Turns a draft into a model: gives the states their actions, and resolves the transitions. */
public final class Linker {
  private final Draft draft;
  private final List<Scope> scopes;
  private final Tree tree;
  private final EventNames eventNames;
  private final Calls calls = new Calls();

  private Linker(Draft draft) {
    this.draft = draft;
    this.scopes = Scope.allOf(draft);
    this.tree = new Tree(scopes);
    this.eventNames = new EventNames(draft.eventNamer);
  }

  /**
   * Checks a draft and returns its model.
   *
   * @param contextMayBeVoid whether code that takes the context may be given null
   */
  public static Model link(Draft draft, boolean contextMayBeVoid) {
    return new Linker(draft).link(contextMayBeVoid);
  }

  private Model link(boolean contextMayBeVoid) {
    forEachNode(this::linkState);
    List<Edge<?, ?>> edges = new RowLinker(tree, calls, eventNames).link(scopes);
    for (Area area : tree.areas) {
      Tree.Block block = tree.initialBlock(area);
      area.onInitial = calls.effects(
          block.level().onInitial,
          block.scope().site(Site.Stage.TRANSITION),
          area,
          area.described.onInitial);
      area.defaultArrivals =
          Routes.arrivals(area.owner == null ? List.of() : area.owner.forkTargets, area);
    }
    forEachNode(EdgeRules::checkWayOut);
    return new Model(
        Scope.nameOf(draft),
        tree.nodes,
        tree.areas,
        edges,
        eventNames.events(),
        calls.readsContext && !contextMayBeVoid,
        draft.observers,
        storedTypes());
  }

  /** A fragment that is mounted twice registers its types twice. */
  private List<StoredType<?>> storedTypes() {
    Map<String, StoredType<?>> byName = new LinkedHashMap<>();
    for (Scope scope : scopes) {
      for (StoredType<?> type : scope.draft.storedTypes) {
        StoredType<?> earlier = byName.putIfAbsent(type.name(), type);
        if (earlier != null && earlier.type() != type.type()) {
          throw Refusal.of(
              "Both %s and %s are stored as %s. Give each a name of its own.",
              earlier.type().getSimpleName(), type.type().getSimpleName(), type.name());
        }
      }
    }
    return new ArrayList<>(byName.values());
  }

  private void forEachNode(Consumer<Node> step) {
    for (Node node : tree.nodes) {
      try {
        step.accept(node);
      } catch (ChartException refusal) {
        throw Refusal.placed(refusal, node.described.place);
      }
    }
  }

  private void linkState(Node node) {
    List<Tree.Declaration> all = tree.declarationsOf(node);
    List<Object> deferred = new ArrayList<>();
    for (Tree.Declaration each : all) {
      Draft.State state = each.state();
      Scope scope = each.scope();
      linkEntry(node, state.onEntry, scope);
      Site ticking = scope.site(Site.Stage.STATE_CHANGED);
      Site leaving = scope.site(Site.Stage.STATE_EXIT);
      node.onTick =
          append(node.onTick, calls.effects(state.onTick, ticking, node, node.described.onTick));
      node.onExit =
          append(node.onExit, calls.effects(state.onExit, leaving, node, node.described.onExit));
      deferred.addAll(state.deferred);
    }
    for (Tree.Declaration each : all) {
      linkEntry(node, each.state().afterEntry, each.scope());
      if (each.state().task != null) {
        linkTask(node, each.state().task, each.scope());
      }
    }
    if (node.pseudo && (node.onTick.length > 0 || !deferred.isEmpty())) {
      throw Refusal.of(
          "State %s is a %s, which is left at once, so it can neither tick nor defer events.",
          node, Node.words(node.kind));
    }
    for (Object event : deferred) {
      node.described.deferredNames.add(eventNames.add(event));
    }
    node.deferred = List.copyOf(deferred);
  }

  private void linkEntry(Node node, List<Draft.Action> actions, Scope scope) {
    Site site = scope.site(Site.Stage.STATE_ENTRY);
    for (Draft.Action action : actions) {
      if (action.code() instanceof Draft.StateTimer declared) {
        Timer timer = timer(node, declared);
        node.timers = append(node.timers, timer);
        node.onEntry = append(node.onEntry, timer);
      } else {
        node.onEntry = append(
            node.onEntry, calls.effects(List.of(action), site, node, node.described.onEntry));
      }
    }
  }

  private Timer timer(Node node, Draft.StateTimer declared) {
    Object event = declared.event();
    if (node.pseudo) {
      throw Refusal.of(
          "State %s is left at once, so its timer for %s would never fire. Move the timer.",
          node, event);
    }
    for (Timer other : node.timers) {
      if (event.equals(other.event)) {
        throw Refusal.of(
            "State %s has two timers for %s. Give each an event of its own.", node, event);
      }
    }
    return calls.timer(eventNames.add(event), declared.delay(), event, null);
  }

  private void linkTask(Node node, TaskDraft<?> declared, Scope scope) {
    if (node.kind != StateKind.STATE) {
      throw Refusal.of(
          "State %s is a %s, so it cannot run a task. Give the task to an ordinary state.",
          node, Node.words(node.kind));
    }
    TaskLinker linker = new TaskLinker(node, scope, eventNames);
    TaskNode root = linker.link(declared, null, 1);
    calls.readsContext |= linker.readsContext;
    TaskRunner runner = new TaskRunner(new Picker(scope.random()));
    node.task = root;
    node.cooldowns = root.all().stream()
        .filter(task -> task.kind == ChartTask.Kind.COOLDOWN)
        .toArray(TaskNode[]::new);
    node.onTick = append(node.onTick, new TaskParts.Step(node, root, runner));
    node.onExit = append(new Effect[] {new TaskParts.Leave(root, runner)}, node.onExit);
  }
}

package dev.tickstate.fsm.internal.read;

import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Edge;
import dev.tickstate.fsm.internal.model.Effect;
import dev.tickstate.fsm.internal.model.Model;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Refusal;
import dev.tickstate.fsm.internal.model.Routes;
import dev.tickstate.fsm.internal.model.Timer;
import dev.tickstate.fsm.internal.plain.Marks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.StateContext;

/** Turns a draft into a model: gives the states their actions, and resolves the transitions. */
final class Linker {
  private final Draft draft;
  private final Tree tree;
  private final EventNames eventNames;
  private final Behaviours behaviours = new Behaviours();

  Linker(Draft draft, Function<Object, @Nullable String> eventNamer) {
    this.draft = draft;
    this.tree = new Tree(draft);
    this.eventNames = new EventNames(eventNamer);
  }

  Model link(String name) {
    for (Node node : tree.nodes) {
      linkActions(node, tree.member(node));
    }
    RowLinker rows = new RowLinker(tree, behaviours, eventNames, draft.ticksPerSecond);
    List<Edge<?, ?>> edges = rows.link(draft.links);
    for (Area area : tree.areas) {
      area.onInitial =
          behaviours.effects(tree.initialActions(area), StateContext.Stage.TRANSITION, area);
      area.defaultArrivals =
          Routes.arrivals(area.owner == null ? List.of() : area.owner.forkTargets, area);
    }
    for (Node node : tree.nodes) {
      EdgeRules.checkWayOut(node);
    }
    return new Model(
        name,
        tree.nodes,
        tree.areas,
        edges,
        eventNames.events(),
        behaviours.needsContext(),
        draft.observers);
  }

  private void linkActions(Node node, Draft.Member member) {
    List<Draft.Act> acts = new ArrayList<>(member.onEntry);
    acts.addAll(member.doActions);
    List<Effect> onEntry = new ArrayList<>();
    List<Effect> onTick = new ArrayList<>();
    List<Timer> timers = new ArrayList<>();
    for (Draft.Act act : acts) {
      if (act.action() instanceof Marks.StateTimer<?, ?> mark) {
        Timer timer = timer(node, mark, timers);
        timers.add(timer);
        onEntry.add(timer);
      } else if (act.action() instanceof Marks.EachTick<?, ?> mark) {
        Draft.Act inner = new Draft.Act(act.scope(), mark.action(), act.onError());
        onTick.add(behaviours.effect(inner, StateContext.Stage.STATE_CHANGED, node));
      } else {
        onEntry.add(behaviours.effect(act, StateContext.Stage.STATE_ENTRY, node));
      }
    }
    if (node.pseudo && !(onTick.isEmpty() && member.deferred.isEmpty())) {
      throw Refusal.of(
          "State %s is a %s, which is left at once, so it can neither tick nor defer events.",
          node, Node.words(node.kind));
    }
    for (Object event : member.deferred) {
      eventNames.add(event);
    }
    node.deferred = List.copyOf(member.deferred);
    node.onEntry = onEntry.toArray(new Effect[0]);
    node.onTick = onTick.toArray(new Effect[0]);
    node.onExit = behaviours.effects(member.onExit, StateContext.Stage.STATE_EXIT, node);
    node.timers = timers.toArray(new Timer[0]);
  }

  private Timer timer(Node node, Marks.StateTimer<?, ?> mark, List<Timer> earlier) {
    Object event = mark.event();
    if (node.pseudo) {
      throw Refusal.of(
          "State %s is left at once, so its timer for %s would never fire. Move the timer.",
          node, event);
    }
    for (Timer other : earlier) {
      if (event.equals(other.event)) {
        throw Refusal.of(
            "State %s has two timers for %s. Give each an event of its own.", node, event);
      }
    }
    return new Timer(eventNames.add(event), behaviours.delay(mark.delay()), event, null);
  }
}
